#!/usr/bin/env bash
# Builds the library with tcc, which has no vector extensions, and solves a problem with it.
# Usage: without_gnu_c.sh BUILD_FOLDER   (of a host-only build with -Dsimd=false, for its sources and config.h)
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
flags=(-std=c99 -Werror -DBLAS1_NO_COMPLEX -Iinclude -Isrc "-I$1/src")

# The files and their macros come from the build, so that none can be left out here.
ninja -C "$1" -t commands src/libblas1.a | grep -e ' -c ' | while read -r command; do
    mapfile -t macros < <(grep -oE -e '-DBLAS1_\w+=\w+' <<<"$command")
    source=$(cd "$1" && realpath "${command##* }")
    tcc "${flags[@]}" "${macros[@]}" -c "$source" -o "$(mktemp -p "$work" --suffix .o)"
done
# The example is C23, which tcc does not know.
cc -std=c23 -DBLAS1_NO_COMPLEX -Iinclude -c examples/gmres.c -o "$work/gmres.o"
tcc "$work"/*.o -lm -o "$work/gmres"
"$work/gmres" 12
