#!/bin/sh
# Builds the replayer with the JDK in JAVA_HOME, or else on PATH, and runs it.
#   sh tests/jdk/replay.sh BUILD Compare|Recorder FILE
#   sh tests/jdk/replay.sh BUILD Conformance FILE...
#   sh tests/jdk/replay.sh BUILD RandomReplays FOLDER SEED COUNT
set -eu
here=$(dirname "$0")
build=$1
shift
bin=${JAVA_HOME:+$JAVA_HOME/bin/}
messages=$here/../../trace/messages/${STPE_LANG:-en}/jdk.txt

if ! command -v "${bin}javac" >/dev/null; then
  sed -n 's/^jdk.missing = //p' "$messages" >&2
  exit 2
fi

# Two replays may not share a clock.
scratch=$(mktemp -d "$build/jdk/run.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
: >"$scratch/offset"

# Make cannot tell that the JDK has changed, so the folder's name does.
classes=$build/jdk/classes-$("${bin}java" -version 2>&1 |
  cat - "$here"/*.java | cksum | tr ' ' -)
if [ ! -d "$classes" ]; then
  mkdir "$scratch/classes"
  "${bin}javac" -d "$scratch/classes" "$here"/*.java
  mv "$scratch/classes" "$classes"
fi

# JDK 8 has no --add-opens, and needs none. The other flags keep pauses short.
LC_ALL=C.UTF-8 STPE_CLOCK_OFFSET=$scratch/offset \
  LD_PRELOAD=$build/jdk/wall_clock.so "${bin}java" -cp "$classes" \
  -XX:+IgnoreUnrecognizedVMOptions --add-opens=java.base/java.util=ALL-UNNAMED \
  --add-opens=java.base/java.util.concurrent=ALL-UNNAMED \
  -XX:+UseSerialGC -Xmn128m -XX:TieredStopAtLevel=1 \
  -Dstpe.command="$build/stpe" -Dstpe.messages="$messages" "$@"
