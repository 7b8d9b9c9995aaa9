#!/usr/bin/env bash
# Runs Netlib's and LAPACK's own testers on the reference libraries with ours preloaded. They exit 0
# when they fail, so their output is read.
# Usage: preloaded.sh LIBRARY netlib | variables | PROGRAM INPUT   (such as xlintstd dtest.in)
set -euo pipefail
library=$(readlink -f "$1")
system=/usr/lib/$(uname -m)-linux-gnu
export LD_LIBRARY_PATH=$system/blas:$system/lapack
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "failed: $*"
    exit 1
}

need() {
    [ -x "$1" ] && return
    echo "skipped: $1 is missing; it is in Debian's $2"
    exit 77
}

# Writes the program's output to `ours`, and checks that no symbol we export was bound elsewhere.
run_preloaded() {
    rm -f bindings.*
    LD_PRELOAD=$library LD_DEBUG=bindings LD_DEBUG_OUTPUT=bindings "$1" >ours 2>&1 || fail "$1 crashed: $(tail ours)"
    nm --dynamic --defined-only --format=just-symbols "$library" | sed "s/.*/\`&'/" >exported
    grep -hFf exported bindings.* >level1 || fail "$1 bound no Level-1 symbol"
    ! grep -vF "to $library" level1 || fail "$1 bound those symbols to another library"
    echo "$(basename "$1"): $(wc -l <level1) bindings to our symbols"
}

count_failures() {
    grep -ciE 'fail|error|illegal value' <(grep -viE 'passed|error exits' "$1") || true
}

case $2 in
netlib)
    for program in "$system"/blas/x{blat1{s,d,c,z},{s,d,c,z}cblat1}; do
        need "$program" libblas-test
        run_preloaded "$program" </dev/null
        subprograms=$(grep -ci 'test of subprogram' ours)
        [ "$(grep -c -- '-- PASS --' ours)" = "$subprograms" ] || fail "$(cat ours)"
    done
    ;;
variables)
    need "$system/blas/xblat1d" libblas-test
    BLAS1_NUM_THREADS=many BLAS1_ISA=fast run_preloaded "$system/blas/xblat1d" </dev/null
    for variable in BLAS1_NUM_THREADS BLAS1_ISA; do
        [ "$(grep -c "libblas1_cblas: $variable is" ours)" = 1 ] || fail "$variable was not reported once"
    done
    ! grep FAIL ours || fail "the defaults were not used"
    ;;
*)
    need "$system/lapack/$2" liblapack-test
    ulimit -s unlimited || true
    run_preloaded "$system/lapack/$2" <"$system/lapack/$3"
    grep -qi 'end of tests' ours || fail "$2 did not finish: $(tail ours)"
    failures=$(count_failures ours)
    echo "$(grep -ci 'passed' ours) groups passed, with $failures lines about failures"
    if [ "$failures" -gt 0 ]; then
        "$system/lapack/$2" <"$system/lapack/$3" >reference 2>&1
        echo "the reference BLAS gives $(count_failures reference)"
        [ "$failures" -le "$(count_failures reference)" ] || fail "$(grep -iE -B3 'fail' ours)"
    fi
    ;;
esac
