# shellcheck shell=sh disable=SC2034 # Its variables are for the scripts that read it.
# What the agent's tests share. They are run as: sh SCRIPT BUILD
build=$(cd "$1" && pwd)
stpe=$build/stpe
agent=$build/stpe-agent.jar
work=$build/agent-tests/$(basename "$0" .sh)
events=$work/run.events
rm -rf "$work"
mkdir -p "$work/classes"
export LC_ALL=C.UTF-8 STPE_LANG=en

fail() {
  echo "FAILED on JDK ${version:-}: $*" >&2
  exit 1
}

# has FILE PATTERN...
has() {
  file=$1
  shift
  for pattern; do
    grep -qE -e "$pattern" "$file" || { tail -n 20 "$file" >&2; fail "$file lacks: $pattern"; }
  done
}

lacks() {
  ! grep -E -e "$2" "$1" >&2 || fail "$1 has: $2"
}

# wait_for FILE PATTERN
wait_for() {
  for _ in $(seq 600); do
    ! grep -qsE -e "$2" "$1" || return 0
    sleep 0.1
  done
  has "$@"
}

# Leaves what stpe makes of a recording in $work/run and $work/explain.
read_recording() {
  "$stpe" run "$1" --from 0 >"$work/run" || fail "stpe run refuses $1"
  "$stpe" explain "$1" >"$work/explain" || fail "stpe explain refuses $1"
}

# Runs a function with $home and $version set, for each JDK that there is.
on_each_jdk() {
  versions=
  for home in "${JDK8_HOME:-}" /usr/lib/jvm/default-java "${JAVA_HOME:-}"; do
    [ -x "$home/bin/java" ] || continue
    version=$("$home/bin/java" -version 2>&1 | sed -n 's/.*version "\(1\.\)\{0,1\}\([0-9]*\).*/\2/p')
    "$1"
    versions="$versions $version"
  done
  [ -n "$versions" ] || fail "there is no JDK: set JAVA_HOME"
}

compile() {
  "${JAVA_HOME:+$JAVA_HOME/bin/}javac" --release 8 -encoding UTF-8 -Xlint:all,-options,-path -Werror \
    -d "$work/classes" "$@"
}
