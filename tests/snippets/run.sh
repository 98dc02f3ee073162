#!/bin/sh
# Compiles each Java block of the pages inside the test that it names, for
# JDK 8 unless that says otherwise, and runs it. test-editions holds the Chinese
# blocks to the same code.
#   sh tests/snippets/run.sh FOLDER PAGE...
set -eu
here=$(dirname "$0")
work=$1
shift
bin=${JAVA_HOME:+$JAVA_HOME/bin/}
rm -rf "$work"
mkdir -p "$work"

awk -v work="$work" '
  /^```/ && file { close(file); file = ""; next }
  file { print > file }
  /^``` *(java|\{\.java)/ {
    if (match($0, /test=[A-Za-z]+/)) {
      file = work "/" substr($0, RSTART + 5, RLENGTH - 5) ".block"
    } else {
      print FILENAME ":" FNR ": open this block with ```{.java test=NAME}," \
        " and try it in tests/snippets/NAME.java"
      failed = 1
    }
  }
  END { exit failed }' "$@" >&2

for block in "$work"/*.block; do
  name=$(basename "$block" .block)
  {
    echo 'import java.time.*; import java.util.concurrent.*;'
    echo 'import static java.util.concurrent.TimeUnit.*;'
    sed "/^ *\/\/ The book's block\.$/r $block" "$here/$name.java"
  } > "$work/$name.java"
  # A whole program is compiled as it stands.
  program=$(sed -n 's/^public class \([A-Za-z]*\).*/\1/p' "$block")
  [ -z "$program" ] || cp "$block" "$work/$program.java"
done

# compile RELEASE, of the files named on standard input
compile() {
  xargs "${bin}javac" --release "$1" -encoding UTF-8 -Xlint:all,-options -Werror -d "$work"
}
grep -L 'Needs JDK 17' "$work"/*.java | compile 8
grep -l 'Needs JDK 17' "$work"/*.java | compile 17

for test in "$here"/*.java; do
  name=$(basename "$test" .java)
  [ -f "$work/$name.block" ] || { echo "$test: no page has a block with test=$name" >&2; exit 1; }
  timeout 60 "${bin}java" -ea -cp "$work" "$name" || { echo "$test failed" >&2; exit 1; }
done
echo "The book's Java compiles and runs."
