#!/bin/sh
# Debian's nginx, unpacked into .venv, since installing it would start a web server on port 80.
# Where there is no apt and no nginx, the tests that need it skip.
set -eu
command -v nginx && exit 0
command -v apt-get >/dev/null || exit 0
cd "$(dirname "$0")/../../.venv"
[ "$(id -u)" != 0 ] || apt-get update -qq
apt-get download -qq nginx
dpkg-deb --extract nginx_*.deb nginx
rm nginx_*.deb
ln -sf ../nginx/usr/sbin/nginx bin/nginx
