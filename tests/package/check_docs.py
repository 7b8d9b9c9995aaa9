#!/usr/bin/env python3
"""Checks the code in the README and the manual. C is compiled, and run if it has a main; shell is parsed.

Usage: check_docs.py SOURCE_FOLDER LIBRARY_FOLDER [COMPILER_FLAG...]
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

source, libraries, *flags = sys.argv[1:]
pages = sorted([*Path(source).glob("*.md"), *Path(source, "docs").glob("*.md")])
warnings = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{source}/include", *flags]
linking = [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lblas1", "-lm"]


def is_installed(header):
    probe = f"#include <{header}>\nint x;\n"
    command = ["cc", *warnings, "-fsyntax-only", "-xc", "-"]
    return (
        subprocess.run(command, input=probe, text=True, capture_output=True, check=False).returncode
        == 0
    )


def check_c(code, folder):
    missing = [
        name
        for name in re.findall(r"<(blas1/(?:mpi|sundials|dlpack)\.h)>", code)
        if not is_installed(name)
    ]
    if missing:
        print(f"  skipped: what {missing[0]} needs is not installed")
        return ""
    file, program = Path(folder, "block.c"), Path(folder, "block")
    file.write_text(code, encoding="utf-8")
    if "int main(" not in code:
        subprocess.run(["cc", *warnings, "-fsyntax-only", file], check=True)
        return ""
    subprocess.run(["cc", *warnings, file, "-o", program, *linking], check=True)
    return subprocess.run([program], check=True, stdout=subprocess.PIPE, text=True).stdout


def check_page(page, folder):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", text):
        assert (page.parent / target).exists(), f"{page} links to {target}, which is missing"
    programs, printed = 0, ""
    for language, code in re.findall(r"^```(\w*)\n(.*?)^```$", text, re.DOTALL | re.MULTILINE):
        print(f"{page.name}: {language} block")
        if language == "c":
            printed = check_c(code, folder)
            programs += "int main(" in code
        elif language == "sh":
            subprocess.run(["bash", "-n"], input=code, text=True, check=True)
        elif language == "output":
            assert printed == code, f"{page} shows\n{code}but the program prints\n{printed}"
        else:
            assert language == "text", f"{page} has a block in '{language}', which nothing checks"
    return programs


def check_reference():
    """The reference names every export, apart from the forms that it describes by their suffixes."""
    manual = "".join(page.read_text(encoding="utf-8") for page in Path(source, "docs").glob("*.md"))
    for header in Path(source, "include/blas1").glob("*.h"):
        for name in re.findall(
            r"BLAS1_API[^;(]*?\bblas1_(\w+)\(", header.read_text(encoding="utf-8")
        ):
            stem = re.sub(r"^mpi_|_strided|_batched|_ratio", "", name)
            assert re.search(rf"(\b|_){stem}(_ratio)?\b", manual), (
                f"the manual does not mention blas1_{name}"
            )


with tempfile.TemporaryDirectory() as work:
    os.chdir(work)
    counts = {page.name: check_page(page, work) for page in pages}
assert counts["README.md"] == 1, "the README should show one complete program"
check_reference()
