#!/bin/sh
# Records the book's Java programs on each JDK. What the book says must hold of
# each fresh recording, and of the one that it shows. With `save`, those are made anew.
#   sh tests/agent/examples.sh BUILD [save]
set -eu
here=$(dirname "$0")
save=${2:-}
# shellcheck source=tests/agent/common.sh
. "$here/common.sh"
periodic=chapters/08-periodic/java
production=chapters/13-production/java
classes=$work/classes:/usr/share/java/commons-logging.jar
for part in core beans context aop expression; do
  classes=$classes:/usr/share/java/spring3-$part.jar
done
compile -Xlint:-classfile -cp "$classes" $periodic/*.java $production/*.java

record() {
  timeout 60 "$home/bin/java" -cp "$classes" "-javaagent:$agent=$events" "$@" >"$work/out" 2>&1 ||
    { cat "$work/out"; fail "$* failed"; }
}

task_names() {
  sed -n 's/^[0-9]* task .*"\(.*\)"$/\1/p' "$1" | sort
}

# finds CLASS SHOWN FINDING...
finds() {
  program=$1 shown=$2
  shift 2
  record "$program"
  [ -z "$save" ] || cp "$events" "$shown"
  for recording in "$events" "$shown"; do
    read_recording "$recording"
    has "$work/explain" "$@"
  done
  [ "$(task_names "$events")" = "$(task_names "$shown")" ] || fail "$shown is stale: make record-examples"
}

# Like finds, for a program that has a cure.
finds_until_cured() {
  finds "$@"
  record "$1" cured
  read_recording "$events"
  shift 2
  for finding; do
    lacks "$work/explain" "$finding"
  done
}

check_spring() {
  finds Shop $production/shop.events \
    'pool 1 \(scheduling\): Shop.heartbeat .* late, because no worker was free' \
    'scheduling-1 was held by Shop.salesReport' 'Shop.heartbeat caught up in a burst' \
    'pool 2 \(pool-1\): The periodic task Shop.java:[0-9]+ stopped for good .* run 3 failed' \
    'It threw java.lang.NumberFormatException'
}

# Each worker's part, by the frames that the chapter tells the reader to look for.
parts_in() {
  awk -v RS= '/^"pool-1/ {
    if (/FutureTask.runAndReset/ && /Stuck.syncStock/ && /: WAITING/) print "stuck"
    else if (/DelayedWorkQueue.take/ && /ConditionObject.awaitNanos/ && /: TIMED_WAITING/) print "leader"
    else if (/DelayedWorkQueue.take/ && /ConditionObject.await\n/ && /: WAITING/) print "follower"
  }' "$1" | sort | xargs
}

# Keeps the workers, without packages, long outer classes, the JDK's own lines, or what follows a thread's name.
shorten() {
  awk -v RS= -v ORS='\n\n' '/^"pool-1/' | sed -E -e 's/^("[^"]*").*/\1/' -e 's/\t/   /' \
    -e '/at (java|jdk|sun)\./s/\(.*//' -e 's/(java|jdk|sun)\.([a-z]+\.)+//' -e 's/ +\(a .*[$]/ (a /' \
    -e 's/at (AbstractQueuedSynchronizer|ScheduledThreadPoolExecutor)[$]/at /'
}

parts='follower leader stuck'

check_dump() {
  : >"$work/out"
  "$home/bin/java" -cp "$classes" Stuck >"$work/out" &
  stuck=$!
  trap 'kill -9 $stuck' EXIT
  wait_for "$work/out" warehouse
  for _ in 1 2 3 4 5; do
    "$home/bin/jstack" $stuck | shorten >"$work/dump"
    [ "$(parts_in "$work/dump")" != "$parts" ] || break
  done
  kill $stuck
  trap - EXIT
  [ -z "$save" ] || [ "$version" != 17 ] || cp "$work/dump" $production/stuck.txt
  [ "$(parts_in "$work/dump")" = "$parts" ] || fail "$work/dump is not as the book says"
}

on_each_jdk check_spring
on_each_jdk check_dump
[ "$(parts_in $production/stuck.txt)" = "$parts" ] || fail "stuck.txt is not as the book says"
home=${JAVA_HOME:-/usr/lib/jvm/default-java}
finds_until_cured Periodic $periodic/periodic.events 'pool 1 .* stopped for good' 'pool 2 .* in a burst' \
  'pool 3 .*its own'
finds_until_cured Service $production/service.events 'pool 1 .*ancelled' 'pool 2 .*eadlock' 'pool 3 .*shutdown.*wait'
has "$work/explain" 'pool 3 .*dropped Service.java'
echo "agent: Spring's scheduler and the thread dump are as the book says on JDK$versions"
