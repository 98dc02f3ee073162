#!/bin/sh
# The map from Java may name only C that exists, and the manual's reference must
# list every public function.
map=book/en/java-to-c.md manual=book/en/library.md
status=0

# The names of the functions declared or defined at the left margin.
functions_in() {
  grep -h '^[a-z]' "$@" | grep -o '[a-z_]*(' | tr -d '('
}

# Prints the words on standard input that are not among the words in $1.
missing_from() {
  grep -vxF -e "$1" | sort -u
}

report() {
  for name in $2; do
    echo "$1 $name"
    status=1
  done
}

# A table's C column names functions or callbacks, up to its first full stop.
named=$(sed -n '/^| Java | C |/,/^$/p' "$map" | cut -d'|' -f3 | cut -d. -f1 | tr '`' '\n' |
  grep -x '[a-z_][a-z_]*')
callbacks=$(grep -oh '(\*[a-z_]*)(' src/stpe*.h | tr -d '(*)')
report "$map: there is no function" "$(echo "$named" |
  missing_from "$(functions_in src/*.[ch] src/*/*.[ch]; echo "$callbacks")")"

report "the manual names an unknown" "$(grep -ohi 'stpe_[a-z][a-z_]*' "$map" "$manual" |
  missing_from "$(grep -ohi 'stpe_[a-z_]*' src/*.[ch] src/*/*.[ch] trace/public/stpe_trace.h)")"

report "$manual: the reference lacks" "$(functions_in src/stpe.h src/stpe_delay_scheduler.h \
  trace/public/stpe_trace.h | grep ^stpe_ |
  missing_from "$(grep -o 'stpe_[a-z_]*' "$manual")")"

[ -n "$named" ] && exit "$status"
