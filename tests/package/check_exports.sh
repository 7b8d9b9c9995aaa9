#!/usr/bin/env bash
# Every export starts with blas1_, is declared in a header, and is called by some test.
# Usage: check_exports.sh LIBRARY INCLUDE_FOLDER TEST_PROGRAM...
set -euo pipefail
library=$1 headers=$2
shift 2

symbols() { nm --dynamic --format=just-symbols "$@" | sed 's/@.*//' | sort -u; }
exported=$(symbols --defined-only "$library" | grep -vE '^(BLAS1_[0-9]*$|blas1_private_)')
declared=$(find "$headers" -name '*.h' ! -name mpi.h ! -name sundials.h -exec cat {} + | tr '\n' ' ' | grep -oE 'BLAS1_API [a-z0-9_ *]*\(' | grep -oE 'blas1_[a-z0-9_]*\($' | tr -d '(' | sort -u)
called=$(symbols --undefined-only "$@")

failed=0
report() {
    if [ -n "$2" ]; then
        printf '%s:\n%s\n' "$1" "$2"
        failed=1
    fi
}
report "exported or declared, but not both" "$(comm -3 <(echo "$exported") <(echo "$declared"))"
report "called by no test" "$(comm -23 <(echo "$exported") <(echo "$called"))"
report "linked against a vendor's library" "$(readelf --dynamic "$library" | grep -E 'NEEDED.*(cuda|hip|blas\.)' || true)"
echo "$(wc -l <<<"$exported") exports"
exit "$failed"
