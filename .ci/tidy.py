#!/usr/bin/env python3
"""Runs clang-tidy on every C file of a build. Usage: tidy.py BUILD_FOLDER"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

build = Path(sys.argv[1]).resolve()
root = Path(__file__).resolve().parents[1]
# A template is compiled some thirty times. These take every branch of it between them.
UNITS = re.compile(r"blas1_(avx2_(z|ts|ti)|avx512_h|baseline_s)\.a|emulated_(c|h|td)\.a")
KEPT_FLAGS = ("-I", "-D", "-m", "-std", "-isystem", "-fopenmp", "/")


def check(entry: dict[str, str]) -> str:
    flags = [word for word in shlex.split(entry["command"])[1:-1] if word.startswith(KEPT_FLAGS)]
    done = subprocess.run(
        ["clang-tidy", "--quiet", entry["file"], "--", *flags],
        cwd=build, capture_output=True, text=True, check=False,
    )  # fmt: skip
    return (done.stdout or done.stderr) if done.returncode else ""


chosen: dict[str, dict[str, str]] = {}
for entry in json.loads((build / "compile_commands.json").read_text()):
    path = (build / entry["file"]).resolve()
    is_ours = path.is_relative_to(root) and not path.relative_to(root).parts[0].startswith("build")
    if is_ours and not path.name.endswith("unit.c"):
        chosen[entry["file"]] = entry
    elif is_ours and UNITS.search(entry["output"]):
        chosen[entry["output"]] = entry

with ThreadPoolExecutor(os.cpu_count()) as pool:
    complaints = "".join(pool.map(check, chosen.values()))
print(complaints or f"{len(chosen)} compilations are tidy")
sys.exit(bool(complaints))
