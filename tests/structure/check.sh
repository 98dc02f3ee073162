#!/bin/sh
# Holds trace/ to what the architecture page says of it.
page=book/en/architecture.md
status=0

# The page's table lists the folders from the top down.
order=$(sed -n '/{#pipeline}/,/^#.*{#events}/s/^| .\([a-z]*\)\/. |.*/\1/p' "$page")
if [ "$(echo "$order" | sort)" != "$(cd trace && for folder in */; do echo "${folder%/}"; done | sort)" ]; then
  echo "FAILED: $page must list each folder of trace/ once"
  status=1
fi

# Reads "FILE:#include ..." lines, and prints those that reach upwards. Unless it
# names its folder, a header could be anywhere.
upward_includes() {
  awk -F '[:"<>]' -v order="$(echo "$order" | tr '\n' ' ')" '
    BEGIN { for (n = split(order, names, " "); n; n--) depth[names[n]] = n }
    { split($1, from, "/"); split($3, to, "/") }
    to[1] == ".." || (to[1] in depth && depth[to[1]] < depth[from[2]]) {
      print "FAILED: " $1 " includes " $3 ", which is not below it"
    }'
}

if grep -r '^# *include' trace --include='*.[ch]' --include='*.def' | upward_includes | grep .; then
  status=1
fi
if [ -z "$(echo 'trace/steps/x.c:#include "run/run.h"' | upward_includes)" ]; then
  echo "FAILED: the check lets steps/ include run/"
  status=1
fi

sed -n 's/^\(EVENT\|HOOK\)([A-Z_]*, "\([^"]*\)".*/\2/p' trace/events/kinds.def | while read -r kind; do
  grep -q "^|[^|]*\`$kind\`" book/en/command.md || echo "FAILED: book/en/command.md lacks the event $kind"
done | grep . && status=1

if grep -n '^[^ #]*_[^ ]* = ' trace/messages/en/*.txt trace/messages/zh/*.txt; then
  echo "FAILED: the words of a catalogue key are joined by -, never by _"
  status=1
fi

[ "$status" = 0 ] && echo "structure: each folder of trace/ uses only those below it"
