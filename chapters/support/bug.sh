#!/bin/sh
# The work behind `make break`.
#
#   bug.sh plant PATCH FOLDER        copies and patches the files that it names
#   bug.sh catch PATCH FOLDER STPE   prints what its catcher finds, or fails
#   bug.sh show PATCH FOLDER         tells the whole story
#   bug.sh list WANTED PATCH...      lists them; fails if one was WANTED
set -eu
language=${STPE_LANG:-en}

# say KEY [BLANK VALUE]...
say() {
  awk -v catalogue="trace/messages/$language/bugs.txt" 'BEGIN {
    while ((getline line < catalogue) > 0)
      if (index(line, ARGV[1] " = ") == 1) said = substr(line, length(ARGV[1]) + 4)
    for (i = 2; i < ARGC; i += 2)
      if ((at = index(said, "{" ARGV[i] "}")))
        said = substr(said, 1, at - 1) ARGV[i + 1] substr(said, at + length(ARGV[i]) + 2)
    print said
  }' "$@"
}

fail() {
  say "$@" >&2
  exit 1
}

# field NAME PATCH: a field of the header, with its indented lines joined to it.
field() {
  awk -v name="$1:" '
    /^--- / { exit }
    /^[^ ]/ { inside = $1 == name; $1 = "" }
    inside && NF { sub(/^ +/, ""); value = value (value ? " " : "") $0 }
    END { print value }' "$2"
}

# told NAME PATCH: that field in the reader's language, such as Lesson-zh.
told() {
  translated=$(field "$1-$language" "$2")
  printf '%s\n' "${translated:-$(field "$1" "$2")}"
}

# fold would cut a Chinese character in two. A terminal breaks such lines well.
wrap() {
  if [ "$language" = en ]; then fold -s -w 78; else cat; fi | sed "s/ *\$//; s/^/${1:-}/"
}

plant() {
  rm -rf "$folder"
  sed -n 's|^+++ b/||p' "$patch" | while read -r file; do
    mkdir -p "$folder/${file%/*}" && cp "$file" "$folder/$file"
  done
  patch -s -f -p1 -F0 -d "$folder" < "$patch" >&2 ||
    fail bug.does-not-apply patch "$patch"
}

# Leaves the frames, the narration and the summary of the run that shows it.
keep_run() {
  echo "$@" > "$folder/flags"
  for command in "draw -o $folder:drawn.txt" run:narration.txt 'run --summary:summary.txt'; do
    # shellcheck disable=SC2086 # The command is several words.
    "$folder/stpe" ${command%:*} "$scenario" "$@" > "$folder/${command##*:}" \
      2> "$folder/errors.txt" || [ $? = 1 ]
  done
}

catch_by_invariant() {
  "$folder/stpe" explore "$scenario" > "$folder/explored.txt" || [ $? = 1 ]
  tail -n 2 "$folder/explored.txt" | grep -qF -e "($1)" -e "（$1）" ||
    fail bug.escaped patch "$patch" catcher "$catcher"
  keep_run --replay "$(sed -n '$s/.*--replay //p' "$folder/explored.txt")"
  cat "$folder/explored.txt"
}

catch_by_summary() {
  keep_run
  "$correct" run --summary "$scenario" > "$folder/correct.txt"
  if [ ! -s "$folder/summary.txt" ] || cmp -s "$folder/correct.txt" "$folder/summary.txt"; then
    fail bug.escaped patch "$patch" catcher "$catcher"
  fi
  say bug.summary-correct
  sed 's/^/  /' "$folder/correct.txt"
  say bug.summary-planted
  sed 's/^/  /' "$folder/summary.txt"
}

catch_nothing() {
  "$folder/stpe" explore "$scenario" || fail bug.caught patch "$patch"
  keep_run
}

count_wake_ups() { grep -c '"key":"wake\.' "$1/steps.json"; }

catch_by_wake_ups() {
  keep_run
  "$correct" draw "$scenario" -o "$folder/correct" > /dev/null
  before=$(count_wake_ups "$folder/correct") after=$(count_wake_ups "$folder")
  [ "$after" -gt "$before" ] || fail bug.escaped patch "$patch" catcher "$catcher"
  say bug.wake-ups-correct count "$before"
  say bug.wake-ups-planted count "$after"
}

catch() {
  catcher=$(field Catcher "$patch")
  case $catcher in
    'invariant '*) catch_by_invariant "${catcher#* }" ;;
    summary) catch_by_summary ;;
    wake-ups) catch_by_wake_ups ;;
    none) catch_nothing ;;
    *) fail bug.no-catcher patch "$patch" ;;
  esac
}

show() {
  say bug.symptom symptom "$(told Symptom "$patch")" | wrap
  printf '\n%s\n\n' "$(say bug.change patch "$patch")"
  sed -n '/^--- /,$s/^/  /p' "$patch"
  printf '\n%s\n\n' "$(say bug.scenario scenario "$scenario")"
  sed 's/^/  /' "$scenario"
  printf '\n%s\n\n' "$(cat "$folder/output.txt")"
  say bug.lesson lesson "$(told Lesson "$patch")" | wrap
  printf '\n%s\n' "$(say bug.view)"
  echo "  $folder/stpe view $scenario -o $folder/run.html $(cat "$folder/flags")"
}

list() {
  wanted=$1
  shift
  [ $# != 0 ] || say bug.none
  for patch; do
    chapter=${patch#chapters/}
    chapter=${chapter%%-*}
    echo "make break CH=${chapter#0} BUG=$(basename "$patch" .patch)"
    told Symptom "$patch" | wrap '  '
  done
  [ -z "$wanted" ] || fail bug.unknown name "$wanted"
}

verb=$1
shift
if [ "$verb" = list ]; then
  list "$@"
else
  patch=$1 folder=$2 correct=${3:-}
  scenario=$(dirname "$patch")/$(field Scenario "$patch")
  "$verb"
fi
