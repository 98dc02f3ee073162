#!/bin/sh
# A translated file differs only in its comments, and a demo only in its words.
# The catalogue's check says what to mend.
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

# Each line's long numbers, in any order. Chinese may spell out a small one.
numbers() {
  awk '{ sum = 0; count = split($0, parts, /[^0-9]+/)
    for (i = 1; i <= count; i++) if (parts[i] > 100) sum += parts[i]
    print sum }' "$1"
}

for expected in chapters/*/*demo.expected; do
  STPE_LANG=zh "$build/${expected%.expected}" > "$scratch/zh"
  [ "$(numbers "$scratch/zh")" = "$(numbers "$expected")" ] ||
    fail "${expected%.expected} prints other lines or numbers in Chinese"
done
STPE_LANG=zh "$build/chapters/04-waiting/if_demo" | grep -qF 'retry 开始，早了 70ms' ||
  fail "a demo's format and its strings should be translated"
STPE_LANG=zh "$build/chapters/03-heap/cost_demo" | grep -qxF '  任务数   无序数组   有序数组         堆' ||
  fail "a demo's table should keep its columns"

echo '0ms schedule a after=1s' | "$build/stpe" view - --lang zh -o "$scratch/view.html" > /dev/null
grep -qF '// leader 是按旧队首' "$scratch/view.html" || fail 'stpe view should translate its source'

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
