#!/bin/sh
# Checks a file that make epub, make pdf or make book-zip wrote.
#   carried.sh FILE BOOK-WORK
set -eu
file=$1
edition=$(basename "${file%.*}" | cut -d- -f2)

fail() {
  echo "$file: $*" >&2
  exit 1
}

# These are lines of ThreadPoolExecutor and of the scheduled one.
check_has_no_java() {
  ! grep -F -e 'mainLock.lock()' -e 'setIndex(key, k)' > /dev/null ||
    fail "holds the JDK's source"
}

check_epub() {
  # Debian's epubcheck is a jar, which not every kernel knows how to start.
  java -XX:TieredStopAtLevel=1 -jar "$(command -v epubcheck)" --quiet --failonwarnings "$file"
  unzip -p "$file" '*.xhtml' | check_has_no_java
  unzip -p "$file" '*.xhtml' | grep 'class="answered"' > /dev/null || fail 'has no answers'
  unzip -l "$file" | grep '\.svg$' > /dev/null || fail 'has no figures'
}

check_pdf() {
  pdftotext -layout "$file" "$work/paper.txt"
  check_has_no_java < "$work/paper.txt"
  grep -aq '/Outlines' "$file" || fail 'has no outline'
  # Each anchor that a link names must be on the page that the first printing gave.
  pdfinfo -dests "$file" | sed -n 's/^ *\([0-9]*\) .*"\(.*\)"$/\2 \1/p' | sort > "$work/pages.txt"
  sed -n 's/^a\[href="#\(.*\)"\] { --page: "\(.*\)" }$/\1 \2/p' "$work/paper.css" | sort |
    diff - "$work/pages.txt" || fail 'gives wrong page numbers'
  [ "$(grep -o 'href="#[^"]*"' "$work/paper.html" | sort -u | wc -l)" -eq \
    "$(wc -l < "$work/pages.txt")" ] || fail 'has a link that leads nowhere'
}

check_zip() {
  unzip -p "$file" '*.html' '*/search.js' '*/book.js' | check_has_no_java
  for page in index.html en/06-leader.html zh/index.html zh/playground.html playground/correct.js \
    zh/workbench.html workbench/licences.txt stpe-agent.jar ASM-LICENSE.txt; do
    unzip -l "$file" "stpe-book/$page" > /dev/null || fail "lacks $page"
  done
  [ "$(wc -c < "$file")" -lt 50000000 ] || fail 'is over 50 MB'
}

work=$2/$edition
"check_${file##*.}"
echo "$file is sound"
