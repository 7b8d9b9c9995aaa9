#!/usr/bin/env python3
"""Runs clang-tidy on every C file, and checks the library as strict C99 under other compilers.

Usage: tidy.py BUILD_FOLDER [FILE...]   (default: every C file in git)
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# A kernel template is compiled some thirty times. These take every branch of it between them.
CHOSEN_KERNELS = re.compile(
    r"blas1_(avx2_(z|ts|ti|p32|p64)|avx512_h|baseline_s)\.a|emulated_(c|h|td|p32|p64)\.a"
)
KEPT_FLAGS = ("-I", "-D", "-m", "-std", "-isystem", "-fopenmp", "/")
STRICT_C99 = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only"]
C99_COMPILERS = ("gcc-12", "clang-22")


def choose_compilations(build: Path, source: Path) -> list[list[str]]:
    """The flags of each compilation of a file that is worth checking."""
    entries = json.loads((build / "compile_commands.json").read_text())
    own = [entry for entry in entries if (build / entry["file"]).resolve() == source]
    chosen = [entry for entry in own if CHOSEN_KERNELS.search(entry["output"])] or own[:1]
    commands = [shlex.split(entry["command"])[1:-1] for entry in chosen]
    flags = [[word for word in command if word.startswith(KEPT_FLAGS)] for command in commands]
    # A file outside the build, such as a consumer of the installed library, has the public headers.
    return flags or [[f"-I{ROOT}/include"]]


def list_commands(build: Path, source: Path) -> list[list[str]]:
    commands = []
    for flags in choose_compilations(build, source):
        commands.append(["clang-tidy-22", "--quiet", str(source), "--", *flags])
        if source.is_relative_to(ROOT / "src"):
            commands += [[compiler, *flags, *STRICT_C99, str(source)] for compiler in C99_COMPILERS]
    return commands


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    names = sys.argv[2:] or subprocess.check_output(["git", "ls-files", "*.c"], text=True).split()
    commands = [command for name in names for command in list_commands(build, Path(name).resolve())]

    def complaints_of(command: list[str]) -> str:
        done = subprocess.run(command, cwd=build, capture_output=True, text=True, check=False)
        if done.returncode == 0:
            return ""
        return done.stdout or done.stderr or f"{shlex.join(command)} failed\n"

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = "".join(pool.map(complaints_of, commands))
    print(complaints or f"{len(names)} files are tidy")
    sys.exit(bool(complaints))


if __name__ == "__main__":
    main()
