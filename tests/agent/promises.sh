#!/bin/sh
# Holds the agent to what the manual promises: sh tests/agent/promises.sh BUILD ASM_JAR
set -eu
here=$(dirname "$0")
asm=$2
# shellcheck source=tests/agent/common.sh
. "$here/common.sh"
out=$work/out
classes=$work/classes
compile -cp "$asm" "$here"/programs/*.java
printf 'Premain-Class: Earlier\nCan-Retransform-Classes: true\n' >"$work/manifest"
"${JAVA_HOME:+$JAVA_HOME/bin/}jar" cfm "$work/earlier.jar" "$work/manifest"

java() {
  timeout 120 "$home/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$classes" "$@"
}

record() {
  java "-javaagent:$agent=$events" "$@" </dev/null >"$out" 2>&1 || { cat "$out"; fail "$* failed"; }
  read_recording "$events"
  has "$events" '^[0-9]+ end$'
}

changes_nothing() {
  java Tour >"$work/plain" 2>&1
  record -Xverify:all Tour
  diff "$work/plain" "$out" || fail "the output differs"
  for kind in grow insert fill-hole sift-up sift-down end-up end-down take remove clear leader await signal \
    wake interrupt await-termination signal-termination schedule state run run-end skip get-wait get-end \
    next-run cannot-run reject cancel cancel-failed give-up read-failure run-state add-worker worker-failed \
    worker-begin no-more-work not-needed worker-exit sizes shutdown; do
    has "$events" "^[0-9]+ $kind .*place="
  done
  has "$events" 'run-end .*failure=1 "java.lang.ArithmeticException"' 'wake .*cause=interrupt' \
    'line=[0-9]+ "(java.base/)?java/util/concurrent/ScheduledThreadPoolExecutor.java" "take" "DelayedWorkQueue.take"'
  lacks "$events" 'ordinary| (note|dropped|join) '
}

calls_none_of_its_code() {
  record Watchful
  has "$out" '^watched: true, by the agent: 0$'
  has "$events" ' decorate ' ' next-run ' 'failure=1 "Watchful.Failure"'
  [ "$(grep -c ' run ' "$events")" = 12 ] || fail "a wrapped task's runs are miscounted"
}

keeps_nothing_alive() {
  record Garbage
  has "$out" '^while the pool lives: \[\]$' '^afterwards: \[\]$'
}

gives_names() {
  record Names
  sed -n 's/^[0-9]* task .*"\(.*\)"$/\1/p' "$events" | diff "$out" - || fail "the tasks' names differ"
  has "$work/run" '心跳 "a\\b" -thread-1 +starts Names.Sweep'
  has "$events" 'pool pool=1 .*"心跳 \\"a\\\\b\\" "$' 'pool pool=2 .*"guard"$'
}

is_whole_after_exit() {
  status=0
  java "-javaagent:$agent=$events" Ending exit || status=$?
  [ "$status" = 7 ] || fail "the exit status is $status"
  has "$events" ' run-state=shutdown' '^[0-9]+ end$'
}

joins_a_busy_pool() {
  java "-javaagent:$work/earlier.jar" "-javaagent:$agent=$events" Earlier
  read_recording "$events"
  has "$work/run" 'tasks in the queue: [12]' 'starts run 2 of Earlier.Export' 'starts Earlier.java:'
}

# stands_aside MESSAGE FLAG...: in one line, and the program runs as ever.
stands_aside() {
  message=$1
  shift
  java "$@" Names >"$out" 2>"$work/said" || fail "the program failed with $*"
  has "$work/said" "^stpe-agent: .*$message"
  [ "$(wc -l <"$work/said")" = 1 ] || fail "it said more than one line"
  has "$out" '^Names.java:'
}

# Sets $patch to the flag by which the classes in $work/patch replace the JDK's.
begin_patch() {
  rm -rf "$work/patch"
  patch=--patch-module=java.base=$work/patch
  [ "$version" != 8 ] || patch=-Xbootclasspath/p:$work/patch
}

leaves_an_unknown_jdk_alone() {
  begin_patch
  for renamed in leader finishPoll; do
    java OtherJdk "$work/patch" "$renamed" "$(echo "$renamed" | tr l x)"
    stands_aside "is not one that this agent understands.*$renamed" "$patch" "-javaagent:$agent=$work/none.events"
  done
  [ ! -e "$work/none.events" ] || fail "it made a file"
}

# This ASM cannot read the classes of newer JDKs.
works_beside_a_debugger() {
  [ "$version" -le 17 ] || return 0
  begin_patch
  java -cp "$classes:$asm" Debugger "$work/patch"
  record "$patch" Names
  [ "$(grep -c ' run-end ' "$events")" = "$(wc -l <"$out")" ] || fail "runs are miscounted"
  lacks "$events" ' skip |capture'
}

follows_newer_threads() {
  if [ "$version" = 17 ]; then
    record Modern delayer
    has "$work/run" 'CompletableFutureDelayScheduler +starts Modern.java:'
    lacks "$work/explain" 'never called shutdown' # Its thread is a daemon.
  elif [ "$version" -ge 21 ]; then
    record Modern virtual
    has "$out" '^1000$'
    [ "$(grep -c ' run-end ' "$events")" = 1000 ] || fail "runs on virtual threads are missing"
  fi
}

depends_on_the_jdk() {
  changes_nothing
  calls_none_of_its_code
  keeps_nothing_alive
  gives_names
  is_whole_after_exit
  joins_a_busy_pool
  leaves_an_unknown_jdk_alone
  works_beside_a_debugger
  follows_newer_threads
}

# ---- The rest need only one JDK.

is_readable_after_a_kill() {
  rm "$events"
  "$home/bin/java" -cp "$classes" "-javaagent:$agent=$events" Ending hang &
  hung=$!
  trap 'kill -9 $hung' EXIT
  wait_for "$events" '^[0-9]{10,} real-time'
  stands_aside 'another program is recording' "-javaagent:$agent=$events"
  kill -9 $hung
  trap - EXIT
  wait $hung 2>/dev/null || true
  read_recording "$events"
  lacks "$events" ' end$'
  has "$work/explain" 'Ending.java:[0-9]+ .*run 1'
}

# A background job ignores Ctrl-C's signal, and the JVM treats this one alike.
is_whole_after_a_signal() {
  rm "$events"
  "$home/bin/java" -cp "$classes" "-javaagent:$agent=$events" Ending hang &
  wait_for "$events" ' run '
  kill -TERM $!
  wait $! || true
  read_recording "$events"
  has "$events" ' end$'
  has "$work/explain" 'never called shutdown'
}

bounds_the_file() {
  record -Dstpe.agent.megabytes=1 Flood 20000
  has "$out" '^main wrote: false, worker syscw: 0$'
  [ "$(wc -c <"$events")" -le 1000000 ] || fail "the file is over its limit"
  has "$work/run" 'reached its limit of 1 MB' 'dropped here.*: [0-9]{6}'
}

# Nothing reads the pipe until 100 MB of events have come, in a heap of 32 MB.
outlives_a_stuck_disk() {
  mkfifo "$work/pipe" "$work/input"
  : >"$out"
  java -Xmx32m "-javaagent:$agent=$work/pipe" Flood 100000 <"$work/input" >"$out" &
  exec 3>"$work/input" 4<"$work/pipe"
  wait_for "$out" '^main wrote'
  cat <&4 >"$events" 3>&- &
  wait_for "$events" ' dropped count='
  exec 3>&- 4<&-
  wait
  read_recording "$events"
  has "$work/run" 'dropped here.*: [0-9]{6}' 'tasks in the queue: 5$'
  has "$work/explain" 'NumberFormatException'
}

keeps_its_own_failure() {
  record Ending break
  has "$out" '^unharmed$'
  has "$work/run" 'The agent met a java.lang.NullPointerException'
}

takes_real_paths() {
  mkdir "$work/我的 文件"
  cp "$agent" "$work/我的 文件/stpe-agent (1).jar"
  java "-javaagent:$work/我的 文件/stpe-agent (1).jar=$work/我的 文件/a,b=c.events" Names >"$out" 2>&1
  lacks "$out" 'stpe-agent|warning'
  has "$work/我的 文件/a,b=c.events" ' end$'
  (cd "$work/我的 文件" && java "-javaagent:$agent" Names >"$out" && has run.events ' end$')
}

refuses_clearly() {
  stands_aside 'cannot be written.*No such file' "-javaagent:$agent=$work/absent/run.events"
  stands_aside 'cannot be written.*No space' "-javaagent:$agent=/dev/full"
  STPE_LANG=zh stands_aside '无法写入' "-javaagent:$agent=$work"
  stands_aside 'is not a recording' "-javaagent:$agent=$work/manifest"
  has "$work/manifest" '^Premain-Class'
  stands_aside 'must be a whole number' -Dstpe.agent.megabytes=1g "-javaagent:$agent=$events"
  stands_aside 'given twice' "-javaagent:$agent=$events" "-javaagent:$agent=$events"
  has "$events" '"Names.Sweep"' ' end$'
}

# The program's ASM is here once as it should be, and once as no class at all.
shares_no_asm() {
  mkdir -p "$work/broken/org/objectweb/asm"
  echo broken >"$work/broken/org/objectweb/asm/ClassWriter.class"
  classes=$work/broken:$asm:$classes
  changes_nothing
}

on_each_jdk depends_on_the_jdk
home=${JAVA_HOME:-/usr/lib/jvm/default-java}
is_readable_after_a_kill
is_whole_after_a_signal
bounds_the_file
outlives_a_stuck_disk
keeps_its_own_failure
takes_real_paths
refuses_clearly
shares_no_asm
echo "agent: it keeps its promises on JDK$versions"
