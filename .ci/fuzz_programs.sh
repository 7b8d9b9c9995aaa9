#!/usr/bin/env bash
# Fuzzes programs under the address and undefined-behaviour sanitizers, starting from the recipes
# and from random programs. Only the programs' own code is instrumented; the rest comes from a
# static library that is already built.
# Usage: fuzz_programs.sh LIBBLAS1.A SECONDS
set -euo pipefail
library=$(readlink -f "$1")
cd "$(dirname "$0")/.."
work=${FUZZ_FOLDER:-$(mktemp -d)}
mkdir -p "$work/corpus"
flags=(-O1 -g -Iinclude -Isrc -D_POSIX_C_SOURCE=200809L -ffp-contract=off -DBLAS1_ISO_C
    "-fsanitize=fuzzer-no-link,address,undefined" -fno-sanitize-recover=all)
for bits in 32 64; do
    clang-22 -std=c99 "${flags[@]}" -DBLAS1_LANE_BITS=$bits -DBLAS1_SYMBOL=blas1_baseline_p$bits \
        -c src/backend_host/kernels/program_kernels.c -o "$work/lanes$bits.o" &
done
wait
clang-22 -std=c23 "${flags[@]}" -fsanitize=fuzzer tests/programs/fuzz_programs.c src/program/*.c \
    src/program/api/*.c src/backend_host/program/*.c "$work"/lanes*.o "$library" -lmvec -lm -o "$work/fuzz"

awk -v to="$work/corpus/recipe" '/^```text/ { n++; on = 1; next } /^```/ { on = 0 } on { print > (to n) }' docs/recipes.md
(cd tests/programs && python3 -B -c '
import sys
from pathlib import Path
from generator import Case
for seed in range(100):
    Path(f"{sys.argv[1]}/case{seed}").write_text(Case(seed, 100).text)' "$work/corpus")
BLAS1_ISA=baseline "$work/fuzz" -max_total_time="$2" -max_len=2000 -timeout=20 -artifact_prefix="$work/" \
    -verbosity=0 -print_final_stats=1 "$work/corpus"
