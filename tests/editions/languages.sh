#!/bin/sh
# How stpe chooses its language, and what must not depend on it.
set -eu
stpe=$1
unset STPE_LANG LC_ALL LC_MESSAGES LANG

fail() {
  echo "$0: $*" >&2
  exit 1
}

# Usage: says WORDS COMMAND...
says() {
  words=$1
  shift
  echo '0ms end' | env "$@" 2>&1 | grep -qF -- "$words" || fail "$* should say $words"
}

says 'ends the run' "$stpe" run -
says 'ends the run' LANG=fr_FR.UTF-8 "$stpe" run -
says '结束运行' LC_ALL= LANG=zh_CN.UTF-8 "$stpe" run -
says '结束运行' LC_MESSAGES=zh_CN LANG=en_GB "$stpe" run -
says 'ends the run' LC_ALL=C LC_MESSAGES=zh_CN "$stpe" run -
says '结束运行' STPE_LANG=zh LC_ALL=C "$stpe" run -
says 'ends the run' STPE_LANG=zh "$stpe" run - --lang en
says '结束运行' "$stpe" --lang=zh run -
says '不接受选项' "$stpe" run --wrong --lang zh
says '退出码' "$stpe" --help --lang zh
says 'takes en or zh, not "fr"' "$stpe" run - --lang fr
says 'takes en or zh' "$stpe" run - --lang
says '没有这个文件或目录' "$stpe" run no-such.scn --lang zh
says 'No such file or directory' "$stpe" run no-such.scn

# The book picks a Chinese step by the number of the English one.
for scenario in tests/conformance/*.scn; do
  in_english=$("$stpe" run "$scenario" --lang en 2>&1 | awk '{ print $1 }')
  [ "$("$stpe" run "$scenario" --lang zh 2>&1 | awk '{ print $1 }')" = "$in_english" ] ||
    fail "$scenario has other steps in Chinese"
  "$stpe" run --summary "$scenario" --lang zh 2> /dev/null | cmp -s - "${scenario%.scn}.expected" ||
    fail "$scenario has another summary in Chinese"
done

echo 'languages: stpe follows --lang and the locale'
