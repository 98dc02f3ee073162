#!/bin/sh
# `stpe java` as a reader uses it.  sh check.sh STPE SCRATCH [JDK/bin/]
stpe=$1
bin=${3:-}
here=$(cd "$(dirname "$0")" && pwd)
cd "$2" || exit 2
status=0

fail() {
  echo "FAILED: $1"
  status=1
}

# As on Chinese Windows, where both javac and java take GBK for granted.
"$stpe" java "$here/names.scn" >Scenario.java
"${bin}javac" -encoding GBK Scenario.java || fail "names.scn does not compile"
"${bin}java" -Dfile.encoding=GBK -Dstdout.encoding=GBK Scenario | iconv -f GBK -t UTF-8 >printed.txt
for name in '"quoted"' "back\\slash\\" '\u0022+\u000a' '*/class/*{' '报表\心跳'; do
  grep -qF -- "  $name starts" printed.txt || fail "$name was not printed as it is"
done

says() {
  printf '%b' "$1" | "$stpe" java - 2>&1 >Scenario.java | grep -qF "$2" || fail "no note: $2"
  grep -qF "$3" Scenario.java || fail "the program does not say: $3"
}
says '0ms show\n1s pause for=1s' 'Line 2: Java cannot stop every thread' 'pause is left out'
says 'timer\n1s clock jump=1s' "Line 2: Java cannot set the computer's clock" 'clock is left out'
says 'timer\n1s show' 'hides its queue' 'show is left out'
says 'wheel\n0ms schedule a' 'The JDK has no timing wheel' 'The JDK has no timing wheel'
says 'delay-scheduler\n0ms schedule a' 'needs JDK 25' 'needs JDK 25'
says 'delay-scheduler\n0ms schedule a short=yes' 'Line 2: Only the JDK itself' 'Only the JDK itself'
says '0ms schedule a after=90s' 'runs for 2 minutes' 'advance(90, SECONDS)'

# The longest lines that there are, up to the limit and one past it.
longest() {
  echo '0ms shutdown'
  seq "$1" | sed 's/.*/&ms schedule a& count=3 spread=1s waits-for=a1-1/'
}
longest 499 | "$stpe" java - >Scenario.java
"${bin}javac" Scenario.java || fail "a scenario at the limit does not compile"
longest 500 | "$stpe" java - 2>&1 | grep -q 'has 501 lines.*room for 500' || fail "no refusal past the limit"

exit $status
