#!/usr/bin/env python3
"""Plots the speedups in blas1-bench's CSV files, a panel for each, against the bytes that a call moves."""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plt
from matplotlib.axes import Axes

FAMILIES = ("asum", "nrm2", "amax", "dot", "axpy", "scal", "copy", "swap", "rot")
TICKS = (0.5, 1, 2, 4, 8)


def draw(axes: Axes, path: Path) -> None:
    points: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with path.open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["speedup"]:
                family = next((name for name in FAMILIES if name in row["routine"]), "other")
                moved = float(row["gb_per_s"]) * float(row["us"]) * 1e3
                points[family].append((moved, min(float(row["speedup"]), TICKS[-1])))
    for family, pairs in points.items():
        color = f"C{(*FAMILIES, 'other').index(family)}"
        axes.plot([x for x, _ in pairs], [y for _, y in pairs], ".", color=color, label=family)
    axes.axhline(1, color="gray", linewidth=0.8)
    axes.set(title=path.stem, xscale="log", yscale="log", xlabel="bytes moved")
    axes.set_yticks(TICKS, [f"{tick}x" for tick in TICKS[:-1]] + [f"≥{TICKS[-1]}x"])
    axes.minorticks_off()
    axes.legend(fontsize="small", ncols=2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the picture to write")
    parser.add_argument("tables", type=Path, nargs="+", help="from blas1-bench --csv")
    options = parser.parse_args()
    rows = (len(options.tables) + 1) // 2
    figure = plt.figure(figsize=(10, 3.6 * rows), layout="constrained")
    for place, path in enumerate(options.tables, 1):
        draw(figure.add_subplot(rows, 2, place), path)
    figure.supylabel("speedup over the fastest peer")
    figure.savefig(options.output, dpi=90)


if __name__ == "__main__":
    main()
