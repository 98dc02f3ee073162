#!/bin/sh
# Draws the scenarios beside this file, and has plain dot render every figure.
# Usage: render.sh STPE PACK-PICTURES SCRATCH-FOLDER
set -eu

stpe=$1
pack=$2
out=$3

fail() {
  echo "figures: $*" >&2
  exit 1
}

rm -rf "$out"
mkdir -p "$out"
for scenario in "$(dirname "$0")"/*.scn; do
  "$stpe" draw "$scenario" -o "$out/$(basename "$scenario" .scn)" >/dev/null
done

dot -Tsvg -O "$out"/*/*.dot 2>"$out/warnings" || fail "$(cat "$out/warnings")"
[ ! -s "$out/warnings" ] || fail "$(cat "$out/warnings")"

# Words that overflowed the sheet would make their frame larger than the others.
for run in "$out"/*/; do
  sizes=$(grep -h '^<svg width' "$run"frame-*.svg | sort -u | wc -l)
  [ "$sizes" -eq 1 ] || fail "the frames in $run have $sizes sizes"
done

# Frames that are put together from shapes are those that dot draws whole.
for run in "$out"/*/; do
  # shellcheck disable=SC2046 # The paths have no spaces.
  set -- "$run"timeline.dot $(printf '%s\n' "$run"frame-*.dot | tail -n 20)
  cat "$@" >"$run"all.graphs
  "$pack" "$run"all.graphs >"$run"whole.json
  "$pack" "$@" | cmp -s - "$run"whole.json || fail "the frames in $run differ when batched"
done

# Each argument after the first must be the end of some <text> in that SVG.
expect_text() {
  svg=$1
  shift
  for words; do
    grep -qF -- "$words</text>" "$svg" || fail "$svg lacks the text $words"
  done
}

cat "$out"/names/frame-*.svg >"$out/names.svgs"
expect_text "$out/names.svgs" '>a&quot;b\N' '>&lt;b&gt;&amp;amp;' '>对账' \
  ">]]&gt;\\" '们甲' 'WW7' 'held by &lt;main&gt;'
expect_text "$out/names/timeline.dot.svg" '>a&quot;b\N' '>&lt;main&gt;' \
  '>&lt;b&gt;&amp;amp; fails' '>对账 #1'
expect_text "$out/stalled/timeline.dot.svg" '>every thread is paused' \
  '>child: waited 400 ms, never started'

echo "figures: $(find "$out" -name '*.svg' | wc -l) rendered without a warning"
