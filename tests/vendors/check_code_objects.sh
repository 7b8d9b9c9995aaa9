#!/usr/bin/env bash
# AMD code objects spill nothing to memory, lack no symbol, and load 16 bytes at a time.
# Usage: check_code_objects.sh COMPILER CODE_OBJECT...
set -euo pipefail
tools=$(dirname "$(readlink -f "$1")")
shift
if [ ! -x "$tools/llvm-readelf" ] || [ ! -x "$tools/llvm-objdump" ]; then
    echo "skipped: llvm-readelf and llvm-objdump are not in $tools"
    exit 77
fi

failed=0
complain() {
    echo "$object: $1"
    failed=1
}
for object; do
    notes=$("$tools/llvm-readelf" --notes "$object")
    grep -q 'vgpr_spill_count' <<<"$notes" || complain "no kernel is described"
    # A program's kernel calls functions, whose return addresses take a few bytes of stack.
    [[ $object == *.p[0-9][0-9].hsaco ]] && stack='[0-9]{3}' || stack='[1-9]'
    grep -E "vgpr_spill_count: +[1-9]|private_segment_fixed_size: +$stack" <<<"$notes" && complain "a kernel uses scratch memory"
    "$tools/llvm-readelf" --dyn-syms "$object" | grep -E ' UND +[^ ]' && complain "a symbol is undefined"
    narrow=$("$tools/llvm-objdump" --disassemble "$object" | awk '
        /^[0-9a-f]+ <.*>:$/ { kernel = $2; if (kernel ~ /_wide_/) lacking[kernel] = 1 }
        /global_load_(dwordx4|b128)/ || (kernel ~ /fill/ && /global_store_(dwordx4|b128)/) { delete lacking[kernel] }
        END { for (kernel in lacking) print kernel }')
    [ -z "$narrow" ] || complain "no 16-byte access in $narrow"
done
echo "$# code objects checked"
exit "$failed"
