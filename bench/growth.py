"""What many objects of one kind cost, beside ten times as many. Each figure comes from a job of its own."""

from collections.abc import Iterator

from libraries import OUTPUT, ROOT, Library
from results import Medians, Sample, figure, steps

RANKS_KIND = "page_table_kib_by_ranks"
# The smaller count of each kind of growth/objects.c.
COUNTS = {
    **dict.fromkeys(("receives", "synchronous_sends", "buffered_sends", "exchanges", "partitions"), 20_000),
    **dict.fromkeys(("partitioned_requests", "collectives", "inter_collectives", "datatypes"), 10_000),
    **dict.fromkeys(("attributes", "info_keys", "allocations", "attached_regions"), 10_000),
    **dict.fromkeys(("communicators", "file_accesses", "windows", "mappings_by_windows"), 1000),
    "address_kib_by_spawns": 10,
    RANKS_KIND: 16,
}


def sample(library: Library) -> Iterator[Sample]:
    program = OUTPUT / f"growth-{library.name}"
    library.compile([ROOT / "bench/growth/objects.c"], program)
    for kind, fewer in COUNTS.items():
        for count in (fewer, 10 * fewer):
            cost = library.run(count if kind == RANKS_KIND else 2, [str(program), kind, str(count)], {})
            yield Sample(library.name, kind, count, "any", float(cost))


def judge(found: Medians) -> Iterator[str]:
    for kind in COUNTS:
        yield figure(f"{kind}, ten times as many", (factor for _, factor in steps(found, kind)), 15)
