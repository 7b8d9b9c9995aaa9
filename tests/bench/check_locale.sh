#!/usr/bin/env bash
# blas1-bench reads and writes decimal points, whatever locale another library has set.
# Usage: check_locale.sh BLAS1_BENCH LIBRARY_THAT_SETS_THE_LOCALE
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
if ! localedef -i de_DE -f ISO-8859-1 "$work/de_DE"; then
    echo "skipped: glibc's locale sources are not installed"
    exit 77
fi

env LOCPATH="$work" LC_ALL=de_DE LD_PRELOAD="$(realpath "$2")" "$1" --backend host --routine daxpy --n 100 \
    --alpha 2.5 --sample 0.01 --ceiling 9.5 --peer none --csv 2>&1 | tee "$work/output"
grep -qx 'decimal point: ,' "$work/output"
grep -qE '^daxpy,,100,1,1,host,[^,]+,[^,]+,[0-9]+\.[0-9]{4},,,,0\.[0-9]{3}$' "$work/output"
