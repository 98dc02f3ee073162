#!/bin/sh
# Prints yes if the playground can be built. The arguments are the compiler.

has_tools() {
  command -v npm && node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)' &&
    command -v wasm-opt && command -v base64 &&
    printf '#include <stdio.h>\nint main(void) { return puts(""); }\n' |
    "$@" -x c - -o /dev/null
}

if has_tools "$@" > /dev/null 2>&1; then echo yes; else echo no; fi
