#!/bin/sh
# Chromium from the path, or else from the system's packages, or else Playwright's own.
command -v chromium || command -v chromium-browser || command -v google-chrome && exit 0
if command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
  apt-get update -qq && apt-get install -y -qq chromium >/dev/null && exit 0
fi
playwright install chromium
