#!/usr/bin/env bash
# Builds the host backend with tcc, which has no vector extensions, and solves a problem with it.
# Usage: without_gnu_c.sh BUILD_FOLDER   (of a host-only build with -Dsimd=false, for its config.h)
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
flags=(-std=c99 -Werror -DBLAS1_NO_COMPLEX -Iinclude -Isrc "-I$1/src")

for unit in h b s d c z sd; do
    tcc "${flags[@]}" "-DBLAS1_UNIT=$unit" "-DBLAS1_UNIT_NAME=blas1_baseline_$unit" \
        -c src/backend_host/kernels/unit.c -o "$work/$unit.o"
done
for unit in s d i; do
    tcc "${flags[@]}" "-DBLAS1_WORK=$unit" "-DBLAS1_UNIT_NAME=blas1_baseline_t$unit" \
        -c src/backend_host/kernels/transform_unit.c -o "$work/t$unit.o"
done
tcc "${flags[@]}" examples/gmres.c src/core/*.c src/core/*/*.c src/backend_host/*.c "$work"/*.o -lm -o "$work/gmres"
"$work/gmres" 12
