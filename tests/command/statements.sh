#!/bin/sh
# usage: statements.sh STEPS_JSON...
# Fails if a step marks a hook, a comment or a brace, and not a statement.
sed -n 's/.*"key":"\([^"]*\)".*"file":"\([^"]*\)","line":\([0-9]*\).*/\2 \3 \1/p' "$@" |
  sort -u | awk '
    $1 != file { file = $1; for (n = 0; (getline lines[n + 1] <file) > 0; n++) continue }
    $2 > n || lines[$2] ~ /TRACE\(|^ *(\/\/|[{}]*$)|^[a-z]/ {
      print "FAILED: " $3 " marks " file ":" $2 ": " lines[$2]
      failed = 1
    }
    END { exit failed || !NR }'
