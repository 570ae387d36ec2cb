#!/usr/bin/env python3
"""Draws each row of a samples file against message size, as SVG. Usage: plot.py SAMPLES.csv DIRECTORY"""

import math
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path

import results
from libraries import OURS

WIDTH, HEIGHT = 640, 380
LEFT, RIGHT, TOP, BOTTOM = 70, 610, 40, 330
COLOURS = {OURS: "#d55e00", "openmpi": "#0072b2", "openmpi-ucx": "#56b4e9", "mpich": "#009e73", "intel": "#7a68a6"}

Curves = dict[str, list[tuple[int, float]]]


def size_label(size: int) -> str:
    unit = min(int(math.log2(size)) // 10, 2)
    return f"{size >> 10 * unit} {('B', 'KiB', 'MiB')[unit]}"


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def draw(title: str, curves: Curves) -> Iterator[str]:
    sizes, times = zip(*(point for curve in curves.values() for point in curve), strict=True)
    first, last = int(math.log2(min(sizes))), math.ceil(math.log2(max(sizes) + 1))
    lowest, highest = math.floor(math.log10(min(times))), math.floor(math.log10(max(times))) + 1

    def x(size: float) -> float:
        return LEFT + (RIGHT - LEFT) * (math.log2(size) - first) / (last - first)

    def y(time: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * (math.log10(time) - lowest) / (highest - lowest)

    yield f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" style="font: 12px sans-serif">'
    yield f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>'
    yield text(WIDTH / 2, 22, title)
    yield text(WIDTH / 2, HEIGHT - 10, "message size")
    for size in (1 << power for power in range(first, last + 1, 3)):
        yield f'<path d="M{x(size):.0f} {TOP}V{BOTTOM}" stroke="#ddd"/>' + text(x(size), BOTTOM + 18, size_label(size))
    for time in (10.0**power for power in range(lowest, highest + 1)):
        yield f'<path d="M{LEFT} {y(time):.0f}H{RIGHT}" stroke="#ddd"/>' + text(
            LEFT - 8, y(time) + 4, f"{time:g}", "end"
        )
    for place, (library, curve) in reversed(list(enumerate(curves.items()))):
        pen = f'fill="none" stroke="{COLOURS[library]}" stroke-width="{3 if library == OURS else 1.5}"'
        points = " ".join(f"{x(size):.1f},{y(time):.1f}" for size, time in curve)
        key = TOP + 16 * (place + 1)
        yield f'<polyline points="{points}" {pen}/><path d="M{LEFT + 12} {key - 4}h24" {pen}/>'
        yield text(LEFT + 42, key, library, "start")
    yield "</svg>"


def draw_all(samples_file: Path, directory: Path) -> None:
    medians = results.medians(results.load(samples_file))
    plots: dict[tuple[str, str], Curves] = {}
    for (row, size, placement), cells in medians.items():
        for library, time in cells.items():
            if size:
                plots.setdefault((row, placement), {}).setdefault(library, []).append((size, time))
    for (row, placement), curves in plots.items():
        title = f"{row}, in microseconds" + ("" if placement == "any" else f" ({placement} cores)")
        in_order = {library: curves[library] for library in sorted(curves, key=list(COLOURS).index)}
        (directory / f"{row}-{placement}.svg").write_text("\n".join(draw(title, in_order)) + "\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    draw_all(Path(sys.argv[1]), Path(sys.argv[2]))
