#!/bin/sh
# Installs each folder's npm packages, unless its lock is the one last installed.
set -eu

for folder in "$@"; do
  cmp -s "$folder/package-lock.json" "$folder/node_modules/installed.json" && continue
  echo "Fetching the npm packages of $folder" >&2
  (cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
  cp "$folder/package-lock.json" "$folder/node_modules/installed.json"
done
