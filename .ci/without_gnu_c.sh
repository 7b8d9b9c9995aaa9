#!/usr/bin/env bash
# Builds the host backend with tcc, which has no vector extensions, and solves a problem with it.
# Usage: without_gnu_c.sh BUILD_FOLDER   (of a host-only build with -Dsimd=false, for its units and config.h)
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
flags=(-std=c99 -Werror -DBLAS1_NO_COMPLEX -Iinclude -Isrc "-I$1/src")

# The kernel units and their macros come from the build, so that none can be left out here.
ninja -C "$1" -t commands | grep -e -DBLAS1_UNIT_NAME= | while read -r command; do
    mapfile -t macros < <(grep -oE -e '-DBLAS1_(UNIT|UNIT_NAME|WORK)=\w+' <<<"$command")
    tcc "${flags[@]}" "${macros[@]}" -c "$1/${command##* }" -o "$(mktemp -p "$work" --suffix .o)"
done
tcc "${flags[@]}" examples/gmres.c src/core/*.c src/core/*/*.c src/backend_host/*.c "$work"/*.o -lm -o "$work/gmres"
"$work/gmres" 12
