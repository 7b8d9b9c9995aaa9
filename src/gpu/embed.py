#!/usr/bin/env python3
"""Write the C file that embeds compiled GPU kernels, each named ARCHITECTURE.MODULE.SUFFIX."""

import argparse
import json
import zlib
from pathlib import Path


def image_source(symbol: str, path: Path) -> str:
    # The assembler reads megabytes at once, where a compiler would crawl through an array of them.
    assembly = (
        f".pushsection .rodata\n.balign 64\n.hidden {symbol}\n.globl {symbol}\n{symbol}:\n"
        f".incbin {json.dumps(str(path), ensure_ascii=False)}\n.popsection"
    )
    return (
        f"__asm__({json.dumps(assembly, ensure_ascii=False)});\n"
        f"extern const unsigned char {symbol}[];\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", help="the name of the table of images")
    parser.add_argument("output", type=Path)
    parser.add_argument("images", type=Path, nargs="+")
    parser.add_argument("--compress", action="store_true", help="embed them in zlib's format")
    options = parser.parse_args()

    images, entries = "", ""
    for number, path in enumerate(options.images):
        symbol = f"{options.table}_{number}"
        architecture, module, _ = path.name.split(".")
        stored = path
        if options.compress:
            stored = options.output.parent / f"{path.name}.z"
            stored.write_bytes(zlib.compress(path.read_bytes()))
        images += image_source(symbol, stored)
        sizes = f"{stored.stat().st_size}, {path.stat().st_size}"
        entries += f'    {{"{architecture}", "{module}", {symbol}, {sizes}}},\n'
    options.output.write_text(
        f'#include "gpu/runtime.h"\n\n{images}\n'
        f"const gpu_image {options.table}[] = {{\n{entries}    {{NULL, NULL, NULL, 0, 0}}}};\n"
    )


if __name__ == "__main__":
    main()
