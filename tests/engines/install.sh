#!/bin/sh
# Firefox and WebKitGTK from Debian, and geckodriver, which Debian lacks, from conda-forge.
set -eu
cd "$(dirname "$0")/../.."
if ! { command -v firefox-esr || command -v firefox; } || ! command -v WebKitWebDriver ||
  ! command -v xvfb-run; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends firefox-esr webkit2gtk-driver xvfb xauth >/dev/null
fi
command -v geckodriver && exit 0
micromamba create -y -q -p ./.venv/geckodriver -c conda-forge geckodriver
ln -sf ../geckodriver/bin/geckodriver .venv/bin/geckodriver
