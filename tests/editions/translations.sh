#!/bin/sh
# A translated file differs only in its comments, and the catalogue's check
# says what to mend.
#   sh tests/editions/translations.sh BUILD FILE...
set -eu
build=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "$0: $*" >&2
  exit 1
}

for file; do
  case $file in
    *.scn) comment='#.*' ;;
    *) comment='//.*' ;;
  esac
  "$build/translate" zh "$file" > "$scratch/zh"
  sed "s|$comment||" "$file" > "$scratch/code"
  sed "s|$comment||" "$scratch/zh" | cmp -s - "$scratch/code" ||
    fail "$file has other code, or other lines, in Chinese"
done

cat > "$scratch/new_demo.c" <<'END'
// Java: Timer.cancel. Holds the lock.
// Nobody has
// translated this.
const char *url = "http://example"; // Holds the lock.
void demo(void) { demo_log("has %d new words", 3); }
END
"$build/translate" zh "$scratch/new_demo.c" > "$scratch/zh"
grep -qF '"http://example"; // 持有锁。' "$scratch/zh" || fail 'a comment was not translated'
grep -qF '// Nobody has' "$scratch/zh" || fail 'a comment with no entry should stay'

! "$build/check-translations" "$scratch/new_demo.c" > "$scratch/report" ||
  fail 'the check passed a file with no entries'
for line in 'new_demo.c:1: add this to trace/messages/zh-source/chapters.txt' \
  'en: Holds the lock. Nobody has translated this.' 'en: has {1} new words' \
  'delete this entry'; do
  grep -qF "$line" "$scratch/report" || fail "the check should say: $line"
done
