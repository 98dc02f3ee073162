#!/bin/sh
# Builds a book of one small page, again and again, and checks what comes out.
# shellcheck disable=SC2016 # Pages hold backquotes.
set -eu

# A page spells the build folder "build", whatever BUILD is.
here=build/test-book
work=$BUILD/test-book
html=$work/site/en/index.html
checks=0

rm -rf "$work"
mkdir -p "$work/en"

# Usage: build LINE...
build() {
  printf '%s\n' '# Title' '' "$@" > "$work/en/index.md"
  rm -f "$html"
  rebuild
}

rebuild() {
  "$MAKE" --no-print-directory book V= PAGE= PLAYGROUND=no \
    BOOK_TEXT="$work" SITE="$work/site" "$@" > "$work/log" 2>&1
}

fail() {
  echo "tests/book/run.sh: $1" >&2
  cat "$work/en/index.md" "$work/log" >&2
  exit 1
}

# Usage: refuses MESSAGE LINE...
refuses() {
  message=$1
  shift
  checks=$((checks + 1))
  if build "$@"; then fail 'this page should not build'; fi
  grep -qF -- "$message" "$work/log" || fail "the build should say: $message"
}

builds() { build "$@" || fail 'this page should build'; }

# What the page shows, without its tags.
page_says() { sed 's/<[^>]*>//g' "$html" | grep -qF -- "$1"; }
shows() { checks=$((checks + 1)); page_says "$1" || fail "the page lacks: $1"; }
omits() { checks=$((checks + 1)); ! page_says "$1" || fail "the page has: $1"; }
counts() {
  checks=$((checks + 1))
  [ "$(grep -o "$2" "$html" | wc -l)" -eq "$1" ] || fail "expected $1 of $2"
}

cat > "$work/code.c" <<'END'
typedef struct tag {
  int field;
} record;

static int twice(int number);

// Java: DelayedWorkQueue.poll(long,
// TimeUnit). The comment above.
static int twice(int number) {
  TRACE(WRAPPED,
        number);
  return 2 * number;
}

static int unlisted(void) {
  return 0;
}
END

printf '#!/bin/sh\necho "ending with $1"\nexit "$1"\n' > "$work/demo"
chmod +x "$work/demo"

echo '0ms schedule <b>心跳 after=100ms' > "$work/once.scn"
echo 'task <b>心跳 starts=100ms state=done' > "$work/once.expected"
cp "$work/once.scn" "$work/changed.scn"
cp "$work/once.scn" "$work/unpinned.scn"
echo 'task <b>心跳 starts=200ms state=done' > "$work/changed.expected"

# Listings.
builds "@listing $here/code.c record twice mark='2 * number'" '' '[up](#twice)'
shows 'int field;'
shows 'The comment above.'
omits 'unlisted'
omits 'twice(int number);'
counts 2 'line hook'
counts 1 'line marked'
counts 1 'data-twins="DelayedWorkQueue.poll(long, TimeUnit)"'
counts 1 'jdk25u/.*/ScheduledThreadPoolExecutor.java#L[0-9]*-L[0-9]'

# The EPUB and the PDF are bound from this note.
grep -q WRAPPED "$work/site-work/en/index.paper" || fail 'paper should have the C'

rebuild JAVA_SOURCE=no || fail 'a released variable should still be accepted'

builds "@listing $here/code.c twice java=no" '  from="static" before="return"'
shows 'Java: DelayedWorkQueue.poll(long, TimeUnit)'
counts 0 'data-twins'
shows 'WRAPPED'
omits 'The comment above.'
omits '2 * number'

refuses "index.md:3: $here/code.c does not define thrice" "@listing $here/code.c thrice"
refuses 'nothing here matches "unlisted"' "@listing $here/code.c twice to=unlisted"
refuses 'has no DelayedWorkQueue.pol' "@listing $here/code.c twice java=DelayedWorkQueue.pol"
refuses 'takes no form=' "@listing $here/code.c twice form=static"
refuses 'there is no directive @lisitng' "@lisitng $here/code.c"

# Prose, links and boxes.
builds '虚假' '唤醒 and' 'Future<V>'
shows '虚假唤醒 and Future&lt;V&gt;'
refuses 'dead link: 99-none.md' '[a page](99-none.md)'
refuses 'dead link: index.md#nowhere' '[a section](#nowhere)'
refuses 'a prediction has no @answer' '::: predict' 'Well?' ':::'
refuses 'index.md:3: a box is not closed' '::: aside' 'Never closed.'

# Programs and runs.
refuses 'ended with status 3, not 0' "@demo $here/demo 3"
refuses '+task <b>心跳 starts=100ms' "@summary $here/changed.scn"
refuses 'unpinned.expected' "@summary $here/unpinned.scn"
refuses 'needs a caption' "@timeline $here/once.scn"
refuses 'nothing here matches "never"' "@still $here/once.scn at=never" 'Caption.'

builds "@demo $here/demo 3 status=3" "@summary $here/once.scn" \
  "@narration $here/once.scn from='100ms worker-1' lines=1" \
  "@still $here/once.scn at='100ms worker'" 'A *caption*.' "@stepper $here/once.scn" 'Steps.'
shows 'ending with 3'
counts 1 'class="told"'
shows 'task &lt;b&gt;心跳 starts=100ms state=done'
shows 'Figure 1 A caption.'
counts 1 'aria-label="The queue and the threads at this step: 100ms'

# A run has one stepper, whether or not the page asks for it.
counts 1 'class="stepper-run"'
builds "@scenario $here/once.scn" "@scenario $here/once.scn"
counts 1 'class="stepper-run"'
builds "@scenario $here/once.scn" "@stepper $here/once.scn" 'Steps.'
counts 1 'class="stepper-run"'

# What other targets make.
"$BUILD/stpe" draw "$work/once.scn" -o "$work/drawn" > /dev/null
echo 'digraph { charted }' > "$work/chart.dot"
printf '%s\n' 'Why.' '--- a/x.c' '+++ b/x.c' '@@ -1,2 +1,2 @@' ' same' '-old' '+new' \
  > "$work/bug.patch"
builds "@patch $here/bug.patch" "@output $here/changed.expected" \
  "@stpe run $here/absent.scn status=2" "@figure $here/chart.dot alt=Chart" 'One.' \
  "@stepper $here/drawn key=main key=worker command='make it'" 'Two.'
counts 1 'line added'
counts 1 'line removed'
omits 'Why.'
shows 'starts=200ms'
shows 'No such file'
shows 'charted'
shows 'make it'
counts 2 '<img'

# A translation keeps the English snippets and anchors, and shows its own run.
builds '## First part' '' "@narration $here/once.scn from='its alarm' lines=1" \
  "@still $here/once.scn at='is due'" 'Caption.' \
  "@stpe run $here/once.scn from='finishes'"
mkdir "$work/zh"
echo '# Other' > "$work/en/01-other.md"
sed 's/First part/第一部分/; s/^Caption./[未译](01-other.md)/' "$work/en/index.md" > "$work/zh/index.md"
rebuild || fail 'a translation should build'
html=$work/site/zh/index.html
shows '醒来：闹钟响了'
shows '瞬间执行完'
omits '准时开始'
counts 1 'aria-label="这一步的队列和线程：0ms worker-1 睡到 100ms'
counts 1 '<h2 id="first-part">第一部分'
counts 1 'href="../en/01-other.html"'
html=$work/site/en/index.html
rm -r "$work/zh"

# An edit rebuilds that page alone.
echo '# Other' > "$work/en/01-other.md"
rebuild || fail 'a second page should build'
touch -t 200001010000 "$work/site/en/01-other.html"
rebuild || fail 'it should build again'
[ "$(grep -c '^  [A-Z]' "$work/log")" -eq 1 ] || fail 'only one page should be made again'
rm "$work/en/01-other.md"
rebuild || fail 'it should build without the second page'
[ ! -e "$work/site/en/01-other.html" ] || fail 'a removed page should leave the site'

checks=$((checks + 1))
[ "$(grep -c 'make setup book' "$work/log")" -eq 1 ] || fail 'one line should say how to get the playground'

# Usage: has_playground yes|no. Makes the script and the styles alone.
has_playground() {
  checks=$((checks + 1))
  "$MAKE" --no-print-directory "$work/site/book.js" "$work/site/book.css" PLAYGROUND="$1" \
    BOOK_TEXT="$work" SITE="$work/site" > "$work/log" 2>&1 || fail 'they should build'
  for file in book.js book.css; do
    if grep -q '\.playground\b' "$work/site/$file"; then has=yes; else has=no; fi
    [ "$has" = "$1" ] || fail "$file should follow PLAYGROUND=$1"
  done
}

# A reader may install the playground's tools after a first build.
has_playground yes
has_playground no

echo "The book's build: $checks checks passed."
