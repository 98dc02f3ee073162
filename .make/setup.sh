#!/bin/sh
# Installs what is missing for the groups named, such as reader or contributor.
# .make/packages lists each need, how to test for it, and who packages it.
set -eu
cd "$(dirname "$0")"

has() { command -v "$1" >/dev/null 2>&1; }

# The installer, and its column in the list.
if has apt-get; then
  install='apt-get install -y --no-install-recommends' column=3
elif has dnf; then
  install='dnf install -y' column=4
elif has pacman; then
  install='pacman -S --needed --noconfirm' column=5
else
  install='' column=3
fi

missing=$(for group in "$@"; do
  grep "^$group " packages | while IFS= read -r row; do
    sh -c "$(echo "$row" | cut -d';' -f2)" </dev/null >/dev/null 2>&1 ||
      echo "$row" | cut -d';' -f"$column"
  done
done | xargs)

if [ -z "$missing" ]; then
  echo "Everything is installed ($*)."
  exit
fi
if [ -z "$install" ]; then
  echo "Please install these (as Debian names them): $missing" >&2
  exit 1
fi

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    echo "Please run this as root: $install $missing" >&2
    exit 1
  fi
}

echo "Installing $missing"
if has apt-get; then as_root apt-get update -qq; fi
# shellcheck disable=SC2086 # Both are lists of words.
as_root env DEBIAN_FRONTEND=noninteractive $install $missing
