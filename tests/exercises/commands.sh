#!/bin/sh
# Tries make exercise and its kin as a reader would. The work is kept under $EXERCISE_WORK, which
# is in the build folder, so a real reader's work is never near.
set -eu
command=$1
work=$EXERCISE_WORK/03-heap/work
file=$work/sift-up.c
out=$EXERCISE_WORK/out.txt
rm -rf "$EXERCISE_WORK"
mkdir -p "$EXERCISE_WORK"
export LC_ALL=C STPE_LANG=en

fail() {
  echo "commands.sh: $1" >&2
  cat "$out" >&2
  exit 1
}

# ask STATUS GOAL CH EX
ask() {
  status=0
  "$command" "$2" "$3" "$4" > "$out" 2>&1 || status=$?
  [ "$status" = "$1" ] || fail "$2 $3 $4 ended with $status, and not $1"
}

says() {
  grep -qF -- "$1" "$out" || fail "it does not say: $1"
}

# answer BODY: tries a sift_up whose body starts on line 2.
answer() {
  printf 'void sift_up(stpe_heap *heap, int k, stpe_slot key) {\n%s\n}\n' \
    "$1" > "$file"
  ask 1 exercise '' sift-up
}

ask 1 exercise 3 ''
says "Created $file"
ask 1 exercise 03-heap sift_up
says 'not written yet'
ask 2 exercise 3 take
says 'sift-down'
ask 2 exercise 99 ''
ask 2 reset '' ''

answer 'place(heap, k, key)'
says 'does not compile'
says 'semicolon is probably missing'
! grep -q 'NULL' "$out" || fail 'a tip that does not fit was given'
says "$file:2:"
while IFS='|' read -r body tip; do
  answer "$body"
  says "$tip"
done <<'END'
if (key.task == null) return;|NULL, in capitals
final int parent = k / 2;|no final
k = (k - 1) >>> 1;|no >>>
k = heap.size;|with an arrow
k = key->time;|with a dot
siftDown(heap, k, key);|written like sift_up
place(heap, k, &key);|only by a pointer
if (key == heap->slots[0]) return;|as a whole
place(heap, k, key)；|full-width
END
answer 'heap->slots[k + 100000000] = key;'
says 'crashed'
says "$file:2"
answer 'for (;;) puts("again");'
says 'never ends'
says 'again'
answer 'sift_up(heap, k, key);'
says 'calling itself'
answer 'place(heap, k, key); if (!malloc(1)) return;'
says 'leaks'
answer 'place(heap, k, key);'
says 'insert a (200ms), b (100ms).'
grep -qF 'place(heap, k, key);' "$EXERCISE_SCRATCH/sift-up/run.html" ||
  fail "the page lacks the reader's source"

echo 'void siftUp(void) {}' > "$file"
ask 1 exercise '' sift-up
says 'must define sift_up'
printf '\377\376v\0o\0' > "$file"
ask 1 exercise '' sift-up
says 'UTF-16'

# With no name, a hint is for the exercise in hand, and each brings one more.
ask 0 hint 3 ''
says '(sift-up)'
! grep -q 'Hint 2' "$out" || fail 'the first hint came with the second'
ask 0 hint 3 ''
says 'Hint 2'
ask 0 solution '' sift-up
says 'int parent ='

# A right answer as Notepad would save it, which nothing may then touch.
saved=$EXERCISE_WORK/saved.c
printf '\357\273\277' > "$saved"
awk '{ printf "%s\r\n", $0 }' tests/exercises/answers/sift-up.answer >> "$saved"
cp "$saved" "$file"
ask 0 exercise 3 sift-up
ask 1 exercise 3 ''
says '[x] sift-up'
ask 0 progress 3 ''
says 'Done: 1 of'
cmp "$saved" "$file"

# A starter whose opening comment differs is not begun, but it is backed up.
{ echo '// A note.'; cat "$work/grow.c"; } > "$EXERCISE_WORK/noted.c"
cp "$EXERCISE_WORK/noted.c" "$work/grow.c"
ask 0 progress '' grow
says '[ ] grow'
ask 0 reset '' grow
cmp "$EXERCISE_WORK/noted.c" "$work/grow.c.1.bak"

ask 0 reset '' sift-up
echo '// a second try' >> "$file"
ask 0 reset 3 ''
cmp "$saved" "$file.1.bak"
grep -q 'a second try' "$file.2.bak" || fail 'the second backup is wrong'
! grep -q 'a second try' "$file" || fail 'reset left the work in place'

# in_chinese STATUS GOAL CH EX: the locale alone chooses the language.
in_chinese() (
  unset STPE_LANG LC_ALL LC_MESSAGES LANGUAGE
  export LANG=zh_CN.UTF-8
  ask "$@"
)

# A starter that was laid out in English is still not begun.
in_chinese 0 progress 3 ''
says '上浮（写一写）'
in_chinese 0 hint '' sift-up
says '空缺的父节点'
in_chinese 0 solution '' sift-up
says '插入排序'
rm "$file"
in_chinese 1 exercise '' sift-up
says 'sift_up 还没有写'
grep -q '^// 实现 .sift_up' "$file" || fail 'the starter is not in Chinese'

# make clean, in a stand-in for the project that has work in the usual place.
project=$EXERCISE_WORK/project
mkdir -p "$project/chapters/03-heap/work" "$project/build"
cp -R Makefile .make "$project"
cp --parents trace/*/rules.mk "$project"
cp "$saved" "$project/chapters/03-heap/work/sift-up.c"
MAKEFLAGS='' make -C "$project" BUILD=build clean > "$out" 2>&1
[ ! -e "$project/build" ] || fail 'make clean left build/'
cmp "$saved" "$project/chapters/03-heap/work/sift-up.c"

# The narration credits a wrong answer with no reason that is untrue.
mkdir -p "$EXERCISE_WORK/06-leader/work"
cat > "$EXERCISE_WORK/06-leader/work/lead.c" <<'END'
static stpe_status lead(stpe_queue *queue, const stpe_delayed *first) {
  queue->leader = stpe_current_thread();
  stpe_status status = stpe_await_until(&queue->available, stpe_deadline_at(first->time));
  queue->leader = NULL;
  return status;
}
END
ask 1 exercise '' lead
says 'though worker-2 holds the post'

echo 'The exercise commands passed their tests.'
