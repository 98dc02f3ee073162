#!/bin/sh
# Does what a user does with the tarball, in a folder outside the checkout.
#   sh tests/install/check.sh TARBALL
set -eu
export LC_ALL=C
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
tar -xzf "$1" -C "$scratch"
source=$scratch/$(basename "$1" .tar.gz)
prefix="$scratch/my tools"
cd "$scratch"

fail() {
  echo "install: $*" >&2
  exit 1
}

make_in_source() {
  $MAKE -C "$source" BUILD=build "$@" >make.log 2>&1 || { cat make.log; return 1; }
}

# A clone holds the same files as the tarball, so one build tries both.
git init -q --bare origin
(cd "$checkout" && export GIT_DIR="$scratch/origin" GIT_WORK_TREE=. &&
  git add -A && git -c user.name=test -c user.email=test commit -q -m Test)
git clone -q origin clone
diff -r -x .git clone "$source" || fail "the tarball differs from a clone"

# Root must leave the build to the checkout's owner.
if [ "$(id -u)" = 0 ]; then chmod 755 . && chown -R nobody "$source"; fi
make_in_source install PREFIX="$prefix"
if [ "$(id -u)" = 0 ] && find "$source" -user 0 | grep .; then
  fail "make install leaves files of root's"
fi
make_in_source book
test -s "$source/build/book/en/library.html" || fail "there is no book"

make_in_source install PREFIX=/opt/stpe DESTDIR="$scratch/staging area"
(cd "$prefix" && find . | sort) >installed
(cd "staging area/opt/stpe" && find . | sort) | diff installed - ||
  fail "DESTDIR changes what is installed"
grep -qx prefix=/opt/stpe "staging area/opt/stpe/lib/pkgconfig/stpe.pc" ||
  fail "DESTDIR has got into stpe.pc"
if make_in_source install PREFIX=relative >/dev/null; then
  fail "a relative PREFIX is accepted"
fi

# From here on, nothing may need the source.
mv "$source" hidden
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"

# build PACKAGE COMMAND...: only eval reads pkg-config's escaped spaces.
build() {
  flags=$(pkg-config --cflags --libs "$1")
  shift
  eval "\"\$@\" -Wall -Wextra -Wpedantic -Werror $flags"
}

defined_in() {
  nm -g --defined-only "$@" | awk 'NF == 3 { print $3 }' | sort
}

defined_in -D "$prefix/lib/libstpe.so" | diff hidden/build/install/libstpe.names - ||
  fail "the shared library's names are not its headers'"
defined_in "$prefix/lib/libstpe-trace.a" | diff hidden/build/install/libstpe-trace.names - ||
  fail "the trace library's names are not its headers'"
if defined_in "$prefix/lib/libstpe.a" | grep -v '^stpe_'; then
  fail "the static library has a name without the prefix"
fi

# Each header stands alone in C++, and gives its functions C's linkage.
for header in "$prefix"/include/*.h; do
  name=$(sed 's|//.*||' "$header" | grep -o 'stpe_[a-z_]*(' | tail -n 1 | tr -d '(')
  printf '#include <%s>\nauto used = &%s;\nint main() {}\n' "${header##*/}" "$name" >use.cc
  build stpe-trace c++ -std=c++11 use.cc -o use
done

awk '/^```$/ && inside { exit } inside; /^```c$/ { inside = 1 }' hidden/README.md >readme.c
build stpe cc readme.c -o shared
build stpe cc -static readme.c -o static
readelf -d shared | grep -q 'NEEDED.*\[libstpe\.so\.[0-9]*\]' || fail "there is no soname"
LD_LIBRARY_PATH=$prefix/lib ./shared >shared.txt
./static | diff shared.txt -
grep -q Hello shared.txt || fail "the README's example is silent"

build stpe-trace cc hidden/book/examples/traced_program.c -o traced
./traced traced.html
grep -q 'client-1' traced.html || fail "the traced program's page lacks its client"

printf 'executor workers=2\n0ms schedule report after=250ms\n' >my.scn
"$prefix/bin/stpe" run my.scn | grep -q 'starts report' || fail "stpe run"
"$prefix/bin/stpe" draw my.scn -o figures >/dev/null
dot -Tsvg figures/frame-0001.dot figures/leader.dot figures/timeline.dot >/dev/null
"$prefix/bin/stpe" view my.scn -o my.html >/dev/null
grep -q 'stpe_queue_offer' my.html || fail "the page lacks the source"

groff -man -Tascii -ww -P-cbou -rHY=0 "$prefix/share/man/man1/stpe.1" >man.txt 2>warnings
if grep . warnings; then fail "groff dislikes the man page"; fi
for word in $("$prefix/bin/stpe" --help | grep -o -e '--[a-z-]*'); do
  grep -qe "$word" man.txt || fail "the man page lacks $word"
done

# shellcheck source=tests/install/tools.sh
. "$checkout/tests/install/tools.sh"

mv hidden "$source"
make_in_source build/libstpe.a SANITIZE=address
nm "$source/build/libstpe.a" | grep -q __asan_report || fail "SANITIZE does not rebuild"

mkdir precious && touch precious/work
BUILD=$scratch/precious MAKEFLAGS='' $MAKE -s -C "$source" clean
if make_in_source clean BUILD="$scratch/precious" >/dev/null; then
  fail "make clean accepts a folder that is not its own"
fi
test -f precious/work || fail "make clean removes a folder that is not its own"

make_in_source uninstall PREFIX="$prefix"
make_in_source uninstall PREFIX=/opt/stpe DESTDIR="$scratch/staging area"
if find "$prefix" "staging area" ! -type d | grep .; then
  fail "uninstall leaves files behind"
fi
echo 'install: the tarball builds, installs, works and uninstalls'
