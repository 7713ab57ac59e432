#!/bin/sh
# The headless shell is much the lightest Chromium. Failing that, any on the path, or Playwright's.
command -v chromium-headless-shell && exit 0
if command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
  apt-get update -qq && apt-get install -y -qq chromium-headless-shell >/dev/null && exit 0
fi
command -v chromium || command -v chromium-browser || command -v google-chrome && exit 0
playwright install chromium
