#!/bin/sh
# Runs the benchmark with the JDK in JAVA_HOME, or else on PATH, and prints the
# results under a description of the machine.
#   sh tests/bench/run.sh FOLDER ROUNDS|quick COMPILER
set -eu
here=$(dirname "$0")
bin=${JAVA_HOME:+$JAVA_HOME/bin/}

if ! command -v "${bin}javac" >/dev/null; then
  sed -n 's/^bench.needs-jdk = //p' "$here/../../trace/messages/${STPE_LANG:-en}/bench.txt" >&2
  exit 2
fi
"${bin}javac" -d "$1" "$here"/*.java

load() {
  cut -d' ' -f1 /proc/loadavg
}

before=$(load)
results=$("${bin}java" -cp "$1" Bench "$here/rows.tsv" "$1" "$2")
echo "# $(sed -n 's/^model name.*: //p' /proc/cpuinfo | head -n 1)," \
  "$(nproc) cores, $(uname -sm), load $before before and $(load) after"
echo "# $3, $(getconf GNU_LIBC_VERSION)"
echo "$results"
