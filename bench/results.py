"""Samples, their file, their table, and the figures that are drawn from them."""

import csv
import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, fields
from itertools import pairwise
from pathlib import Path

from libraries import OURS


@dataclass(frozen=True)
class Sample:
    library: str
    row: str
    size: int
    placement: str
    value: float


# By row, size and placement: each library's median. Only samples of one placement are ever compared.
Medians = dict[tuple[str, int, str], dict[str, float]]


def save(path: Path, samples: list[Sample]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([[column.name for column in fields(Sample)], *map(astuple, samples)])


def load(path: Path) -> list[Sample]:
    with path.open(newline="") as file:
        lines = list(csv.reader(file))[1:]
    return [Sample(library, row, int(size), placement, float(value)) for library, row, size, placement, value in lines]


def medians(samples: list[Sample]) -> Medians:
    values: defaultdict[tuple[str, int, str], defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for sample in samples:
        values[sample.row, sample.size, sample.placement][sample.library].append(sample.value)
    rows = list(dict.fromkeys(sample.row for sample in samples))
    keys = sorted(values, key=lambda key: (rows.index(key[0]), key))
    return {key: {library: statistics.median(found) for library, found in values[key].items()} for key in keys}


def over_best_peer(cells: dict[str, float]) -> float | None:
    peers = [value for library, value in cells.items() if library != OURS]
    return cells[OURS] / min(peers) if peers and OURS in cells else None


def table(results: Medians, unit: str) -> Iterator[str]:
    libraries = list(dict.fromkeys(library for cells in results.values() for library in cells))
    yield f"{unit:38}" + "".join(f"{library:>13}" for library in libraries) + "  ours/best"
    for (row, size, placement), cells in results.items():
        numbers = "".join(f"{cells[library]:13.2f}" if library in cells else f"{'-':>13}" for library in libraries)
        ratio = over_best_peer(cells)
        yield f"{f'{row}_{size}':33} {placement:4}{numbers}" + (f"{ratio:11.2f}" if ratio else "")


def ratio(results: Medians, above: tuple[str, int], below: tuple[str, int]) -> float | None:
    """One of our rows over another, across the placements in which both were seen."""
    ours = {key: cells[OURS] for key, cells in results.items() if OURS in cells}
    found = [
        value / ours[*below, key[2]] for key, value in ours.items() if key[:2] == above and (*below, key[2]) in ours
    ]
    return statistics.geometric_mean(found) if found else None


def figure(label: str, values: Iterable[float | None], goal: float) -> str:
    """The worst of the values, beside the most that it should be."""
    known = [value for value in values if value is not None]
    if not known:
        return f"{label}: no comparable samples"
    return f"{label}: {max(known):.2f} (goal: at most {goal}{'' if max(known) <= goal else '; MISSED'})"


def against_peers(results: Medians, goal: float) -> Iterator[str]:
    ratios = [found for found in map(over_best_peer, results.values()) if found]
    if ratios:
        yield f"ours over the best peer, geometric mean: {statistics.geometric_mean(ratios):.2f}"
        yield figure("ours over the best peer, worst row", ratios, goal)


def rows_named(results: Medians, start: str) -> list[tuple[str, int]]:
    return list(dict.fromkeys(key[:2] for key in results if key[0].startswith(start)))


def steps(results: Medians, row: str) -> Iterator[tuple[float, float]]:
    """From each size of a row to the next: the factor in size, and the factor in our time."""
    for smaller, larger in pairwise(key for key in rows_named(results, row) if key[0] == row):
        if growth := ratio(results, larger, smaller):
            yield larger[1] / smaller[1], growth
