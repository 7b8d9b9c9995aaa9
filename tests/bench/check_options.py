#!/usr/bin/env python3
"""Gives blas1-bench each option at its edges. Usage: check_options.py BLAS1_BENCH"""

import csv
import shlex
import subprocess
import sys
import unittest

BENCH = sys.argv.pop(1)
QUICK = shlex.split("--backend host --threads 1 --peer none --sample 0.001 --ceiling 9 --csv")
TRANSFORM = "--routine scalar_transform"
IN_PLACE = [
    "*rot",
    "*rot_*",
    "*rotm",
    "*rotm_*",
    "daxpy",
    "zcopy",
    "dswap",
    "sdot",
    "dwaxpby",
    "daxpy_dot",
    "dcg_update",
]

# Options, and what the message says of them.
REFUSED = {
    "--routine ''": "--routine",
    "--routine ' '": "--routine",
    "--routine ,": "--routine",
    "--routine , --list": "--routine",
    "--routine dgemm": "dgemm",
    "--types ''": "--types",
    "--types qqq": "qqq",
    "--n ''": "--n",
    "--n K": "--n",
    "--n B": "--n",
    "--n 0B": "--n",
    "--n 2^": "--n",
    "--n 2^-1": "--n",
    "--n 1.5": "--n",
    "--n 1,": "--n",
    "--n nan": "--n",
    "--n inf": "--n",
    "--n 2^63": "--n",
    "--n 2^62 --odd": "--n",
    "--n 0..4": "--n",
    "--n 8..4": "--n",
    "--n 1KB..4K": "--n",
    "--n " + ",".join(["1"] * 65): "--n",
    "--n 8 --host-grid": "--host-grid",
    "--routine zdotc --n 2^48 --odd": "limit",
    "--routine ddot --n 2^48 --inc 0": "limit",
    "--routine ddot --n 2^48 --inc 2^48": "limit",
    "--routine cg --n 2^48": "limit",
    "--routine cg --n -1": "--n",
    "--count 2^61": "--count",
    "--count -1B": "--count",
    "--count 1,2": "--count",
    "--routine saxpy_batched --count 2^61": "--count",
    "--routine saxpy_batched --count 2^48": "limit",
    "--routine saxpy_batched --count 2^48B": "limit",
    "--routine srotg_batched --count 2^40": "limit",
    "--routine sdot_batched --n 0 --count 2^40": "limit",
    "--inc -2^63": "--inc",
    "--inc 1,1,1,1,1": "--inc",
    "--routine ddot --inc 2^48": "limit",
    "--stride 2^62": "--stride",
    "--routine sdot_strided_batched --stride -2^48": "limit",
    "--routine saxpy_strided_batched --stride 0": "stride_y",
    "--routine saxpy_batched --stride 0": "--stride",
    "--routine saxpy_batched --n 8 --inc 2 --stride 3": "--stride",
    "--offset -1": "--offset",
    "--offset 256": "--offset",
    "--pointer-mode hos": "host, device, both",
    "--alpha 2,5": "--alpha",
    "--alpha 1e999": "--alpha",
    "--backend gpu": "auto, host, cuda, hip",
    "--device -1": "--device",
    "--device 1": "device",
    "--threads 0": "--threads",
    "--threads 2^32": "--threads",
    "--peer ''": "--peer",
    "--peer libm.so.6": "--peer",
    "--library ''": "--library",
    "--library libm.so.6": "libm.so.6",
    "--library libm.so.6 --backend cuda": "--library",
    "--data random": "uniform, integers",
    "--seed -1": "--seed",
    "--seed 18446744073709551616": "--seed",
    "--check-limit 0": "--check-limit",
    **{f"--sample {value}": "--sample" for value in ("nan", "inf", "1e300", "0", "-1")},
    **{f"--ceiling {value}": "--ceiling" for value in ("nan", "inf", "1e300", "0", "-1")},
    "--op 9999": "--op",
    "--op plus": "--op",
    "--x-type c32": "--x-type",
    "--x-shape 2,-3": "--x-shape",
    "--x-shape " + ",".join(["1"] * 33): "--x-shape",
    "--z-shape 4": "--x-shape",
    "--x-strides 4": "--x-shape",
    f"{TRANSFORM} --n -1": "--n",
    f"{TRANSFORM} --n 2^48": "limit",
    f"{TRANSFORM} --x-shape 2^32,2^32": "limit",
    f"{TRANSFORM} --x-shape 0,2^32,2^32": "limit",
    f"{TRANSFORM} --x-shape 2^20 --x-strides 2^48": "limit",
    f"{TRANSFORM} --x-shape 2,3 --x-strides 1": "--x-strides",
    f"{TRANSFORM} --x-shape 6 --z-shape 5": "blas1_scalar_transform",
    f"{TRANSFORM} --x-shape 6 --z-strides 0": "blas1_scalar_transform",
    f"{TRANSFORM} --x-shape 6 --z-type f64 --in-place": "--in-place",
    f"{TRANSFORM} --x-shape 6 --z-strides -9 --in-place": "--in-place",
    f"{TRANSFORM} --s-type i32 --alpha nan": "--alpha",
    "--nonsense": "--help",
    "--count": "--help",
    "stray": "stray",
}

# Options, and the length of the first row. Every row must be checked, and right.
ACCEPTED = {
    "--routine ' DDot , blas1_sasum ' --n ' 1KiB '": 128,
    "--routine all --n 0": 0,
    "--routine core --n -2^2": -4,
    "--routine core --n -2^48": -(2**48),
    "--routine ddot --n 1..16": 1,
    "--routine core --n 1 --inc -2^48": 1,
    "--routine '*_batched' --n 3 --count 0": 3,
    "--routine '*_batched' --n 3 --count -2^48": 3,
    "--routine '*_batched' --n 3 --count 1B": 3,
    "--routine '*_batched' --n 3 --count 1 --stride 2^48": 3,
    "--routine '*_batched' --n 3 --count 4 --inc 4 --stride -1": 3,
    "--routine sdot_batched --n 3 --count 3 --stride 2^22": 3,
    "--routine '?rot,?axpby' --n 3000 --inc 0": 3000,
    "--routine core --n 9 --offset 255 --pointer-mode both": 9,
    "--routine core --n 99 --check-limit 1": 99,
    "--routine core --n 99 --check-limit 2^48": 99,
    "--routine core --n 9 --seed 18446744073709551615": 9,
    **{f"--routine '?axpy,?scal' --n 9 --alpha {a}": 9 for a in ("nan", "-inf", "1e300", "1e-320")},
    f"--routine {','.join(IN_PLACE)} --n 37 --in-place": 37,
    f"{TRANSFORM} --n 0": 0,
    f"{TRANSFORM} --n 1KB --x-type i16": 512,
    f"{TRANSFORM} --n 99 --in-place": 99,
    f"{TRANSFORM} --x-shape 2,0": 0,
    f"{TRANSFORM} --x-shape 2,3 --x-strides -9,2 --z-type i32 --in-place": 6,
    f"{TRANSFORM} --x-shape 2,3 --z-shape 6 --in-place": 6,
    f"{TRANSFORM} --x-shape 5 --s-type u64 --alpha 1.8446744073709552e+19": 5,
}


def run(options, stdout=subprocess.PIPE):
    command = [BENCH, *QUICK, *shlex.split(options)]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False)


class Options(unittest.TestCase):
    def rows_of(self, options):
        done = run(options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return list(csv.DictReader(done.stdout.splitlines()))

    def test_bad_options_get_a_message(self):
        for options, words in REFUSED.items():
            with self.subTest(options):
                done = run(options)
                self.assertEqual(done.returncode, 2, done.stderr)
                self.assertIn(words, done.stderr.splitlines()[-1])
                self.assertNotIn("WRONG", done.stdout)

    def test_options_at_their_edges_get_a_right_verdict(self):
        solver_steps = {"cg", "gram-schmidt", "mdot-gemv", "maxpy-gemv"}
        for options, length in ACCEPTED.items():
            with self.subTest(options):
                rows = self.rows_of(options)
                self.assertEqual(int(rows[0]["n"]), length)
                for row in rows:
                    if row["routine"] not in solver_steps:
                        self.assertLessEqual(float(row["error"]), 1)

    def test_what_the_oracle_cannot_judge_gets_no_verdict(self):
        for options in ("drotm --alpha nan", "srotg --alpha 1e300", "drotmg --alpha -1"):
            with self.subTest(options):
                rows = self.rows_of(f"--n 9 --routine {options}")
                self.assertEqual([row["error"] for row in rows], [""])

    def test_results_that_cannot_be_written_are_an_error(self):
        with open("/dev/full", "wb") as full:
            self.assertEqual(run("--routine ddot --n 9", stdout=full).returncode, 2)


unittest.main()
