#!/bin/sh
# What the agent adds to a task: sh tests/agent/bench.sh BUILD
set -eu
here=$(dirname "$0")
# shellcheck source=tests/agent/common.sh
. "$here/common.sh"
# --release 8 hides com.sun.management.
"${JAVA_HOME:+$JAVA_HOME/bin/}javac" -source 8 -target 8 -Xlint:-options -d "$work/classes" "$here/Cost.java"
trap 'rm -f "$events"' EXIT

measure() {
  "$home/bin/java" -cp "$work/classes" Cost >"$work/plain"
  "$home/bin/java" -cp "$work/classes" -Dstpe.agent.megabytes=4000 "-javaagent:$agent=$events" Cost >"$work/recorded"
  # A dropped event would have cost less.
  lacks "$events" '^[0-9]+ (dropped|note) '
  paste "$work/plain" "$work/recorded" |
    awk -v jdk="$version" '{ printf "%-4s %-9s %7.1f %7.1f %9.1f %7.1f\n", jdk, $1, $2, $5 - $2, $3, $6 - $3 }'
}

echo 'Microseconds for a task without the agent, and added by it: the median of 5 rounds of 25,000.'
echo 'JDK  workload  elapsed   added processor   added'
on_each_jdk measure
