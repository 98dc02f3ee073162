# shellcheck shell=sh
# Part of check.sh: an ordinary installed copy under its users' tools.
programs=hidden/tests/install/programs

# reports PATTERN COMMAND...
reports() {
  pattern=$1
  shift
  if "$@" >report.txt 2>&1; then fail "$* succeeds"; fi
  grep -q "$pattern" report.txt || fail "$* does not report $pattern: $(cat report.txt)"
}

is_clean() {
  if ! "$@" >report.txt 2>&1 || [ -s report.txt ]; then fail "$*: $(cat report.txt)"; fi
}

export LD_LIBRARY_PATH="${prefix:?}/lib"
build stpe cc -g $programs/handles.c -o handles
is_clean valgrind -q --error-exitcode=1 --leak-check=full ./handles none
reports 'Invalid read' valgrind -q --error-exitcode=1 ./handles stale
build stpe cc -fsanitize=address $programs/handles.c -o handles
is_clean ./handles none
reports double-free ./handles twice
reports 'detected memory leaks' ./handles leak

build stpe cc -fsanitize=thread $programs/visibility.c -o visibility
is_clean ./visibility
reports 'data race' ./visibility race

for sanitizer in address thread undefined; do
  build stpe-trace cc -fsanitize=$sanitizer $programs/simulation.c -o simulation
  is_clean ./simulation 128 0
done
reports 'worker-1: .* overflowed its stack of 8192 KiB' ./simulation 9000 0
is_clean ./simulation 9000 10000

build stpe cc $programs/real_time.c -o real_time
./real_time || fail "a real-time worker spins"
unset LD_LIBRARY_PATH

for library in stpe stpe-trace; do
  cc -shared -Wl,--whole-archive "$prefix/lib/lib$library.a" -Wl,--no-whole-archive \
    -Wl,-z,defs -pthread -o plugin.so || fail "lib$library.a cannot go into a shared object"
done
