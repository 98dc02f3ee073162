#!/bin/sh
# Installs or uninstalls, from one list. install.mk sets the environment.
#   sh .make/install.sh install|uninstall HEADER...
set -eu
action=$1
shift
stage=$BUILD/install

for folder in "$PREFIX/" "$LIBDIR"; do
  case $folder in
  /*) ;;
  *)
    echo "PREFIX and LIBDIR must start with /, and $folder does not. For ~, write \$HOME." >&2
    exit 2
    ;;
  esac
done

# place PATH COMMAND...: the command gets the path as its last argument.
place() {
  path=$DESTDIR$1
  shift
  if [ "$action" = uninstall ]; then
    rm -f "$path"
  else
    (umask 022 && mkdir -p "$(dirname "$path")" && "$@" "$path")
  fi
  echo "  $action $path"
}

# pkg-config splits at any space that has no backslash.
escaped() {
  printf '%s\n' "$1" | sed 's/[ #"'\''\\]/\\&/g'
}

# describe NAME DESCRIPTION PATH
describe() {
  cat >"$3" <<END
prefix=$(escaped "$PREFIX")
libdir=$(escaped "$LIBDIR")

Name: $1
Description: $2
Version: $VERSION
Cflags: -I\${prefix}/include
Libs: -L\${libdir} -l$1 -pthread${SANITIZE:+ -fsanitize=$SANITIZE}
END
}

place "$PREFIX/bin/stpe" install -m 755 "$BUILD/stpe"
place "$PREFIX/share/man/man1/stpe.1" install -m 644 "$stage/stpe.1"
for header; do
  place "$PREFIX/include/${header##*/}" install -m 644 "$header"
done
place "$LIBDIR/libstpe.a" install -m 644 "$stage/libstpe.a"
place "$LIBDIR/libstpe-trace.a" install -m 644 "$stage/libstpe-trace.a"
place "$LIBDIR/libstpe.so.$VERSION" install -m 755 "$stage/libstpe.so"
place "$LIBDIR/$SONAME" ln -sf "libstpe.so.$VERSION"
place "$LIBDIR/libstpe.so" ln -sf "$SONAME"
place "$LIBDIR/pkgconfig/stpe.pc" describe stpe \
  "Java's ScheduledThreadPoolExecutor, in C"
place "$LIBDIR/pkgconfig/stpe-trace.pc" describe stpe-trace \
  "stpe, with its tracer and its simulator"
