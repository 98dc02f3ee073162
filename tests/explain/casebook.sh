#!/bin/sh
# usage: casebook.sh STPE
# Each incident has a finding that its cure lacks, and a recording of it is
# explained as the scenario is.
set -eu
stpe=$1

fail() {
  echo "$1: $2" >&2
  exit 1
}

for cured in chapters/casebook/*-cured.scn; do
  incident=${cured%-cured.scn}.scn
  found=$("$stpe" explain "$incident")
  case $found in "1. "*) ;; *) fail "$incident" "nothing is found" ;; esac
  [ "$("$stpe" record "$incident" -o - | "$stpe" explain -)" = "$found" ] ||
    fail "$incident" "its recording is explained differently"
  left=$("$stpe" explain "$cured")
  case $cured:$left in
    */burst-cured.scn:*"caught up"*) fail "$cured" "$left" ;;
    */burst-cured.scn:* | *:"Nothing went wrong"*) ;; # A pause has no cure.
    *) fail "$cured" "$left" ;;
  esac
done
echo "casebook: each incident is found, and each cure works"
