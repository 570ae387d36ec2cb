/* Random interleaved views, memory layouts, hints and forms of access, against a model of the file. */
// ranks: 1 2 4
// tags: once
// case: 60
// case: 3000
// tags: once soak
// timeout: 300
#include "random_type.h"
#include "scratch_file.h"

enum { MOST_BLOCKS = 24, GAP = -1, OLD = 0x11111111 };

typedef struct {
    int period, header, tiles; /* in ints */
    int *owner;                /* of each int of a tile, or GAP */
} Tiling;

static MPI_Datatype random_tiling(Random *random, Tiling *t) {
    int lengths[MOST_BLOCKS], places[MOST_BLOCKS], own = 0, longest = random_in(random, 0, 5) ? 5 : 6000;
    int lowest = (int)random_in(random, GAP, 0);
    *t = (Tiling){0, (int)random_in(random, 0, 9), (int)random_in(random, 1, longest > 5 ? 4 : 200), allocate(sizeof(int) * MOST_BLOCKS * longest)};
    for (long left = random_in(random, 1, MOST_BLOCKS); left > 0; left--) {
        int owner = (int)random_in(random, lowest, world_size - 1), length = (int)random_in(random, 1, longest);
        if (owner == world_rank) lengths[own] = length, places[own++] = t->period;
        while (length--) t->owner[t->period++] = owner;
    }
    MPI_Datatype blocks, tile;
    MPI_Type_indexed(own, lengths, places, MPI_INT, &blocks);
    MPI_Type_create_resized(blocks, 0, t->period * (MPI_Aint)sizeof(int), &tile);
    MPI_Type_commit(&tile);
    MPI_Type_free(&blocks);
    return tile;
}

static MPI_Info random_hints(Random *random) {
    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, "cb_buffer_size", (const char *[]){"1001", "16384", "4194304"}[random_in(random, 0, 2)]);
    MPI_Info_set(info, "cb_nodes", (const char *[]){"1", "2", "9"}[random_in(random, 0, 2)]);
    MPI_Info_set(info, "romio_ds_write", random_in(random, 0, 2) ? "enable" : "disable");
    return info;
}

/* Gives the number of ints that were moved. */
static int move(MPI_File file, int writes, int form, int skip, void *data, int count, MPI_Datatype type) {
    MPI_Status status;
    MPI_Request request = MPI_REQUEST_NULL;
    MPI_File_seek(file, skip, MPI_SEEK_SET);
    switch (form * 2 + writes) {
    case 0: MPI_File_read_at(file, skip, data, count, type, &status); break;
    case 1: MPI_File_write(file, data, count, type, &status); break;
    case 2: MPI_File_read_all(file, data, count, type, &status); break;
    case 3: MPI_File_write_at_all(file, skip, data, count, type, &status); break;
    case 4: MPI_File_iread_at_all(file, skip, data, count, type, &request); break;
    case 5: MPI_File_iwrite_all(file, data, count, type, &request); break;
    case 6: MPI_File_read_all_begin(file, data, count, type), MPI_File_read_all_end(file, data, &status); break;
    case 7: MPI_File_write_all_begin(file, data, count, type), MPI_File_write_all_end(file, data, &status); break;
    }
    if (request != MPI_REQUEST_NULL) MPI_Wait(&request, &status);
    return count_of(&status, MPI_INT);
}

static void check_seed(int seed) {
    Random random = {seed}, own = {seed * 64 + world_rank};
    Tiling t;
    MPI_Datatype tile = random_tiling(&random, &t);
    MPI_Info info = random_hints(&random);
    const char *name = scratch_name();
    MPI_File file = open_scratch(name, info);
    int total = t.header + t.tiles * t.period, skip = (int)random_in(&random, 0, 3), n = 0;
    int *want = allocate(total * sizeof(int)), *got = allocate(total * sizeof(int)), *mine = allocate(total * sizeof(int));
    int *seen = allocate(world_size * sizeof(int));
    for (int at = 0; at < total; at++) got[at] = want[at] = OLD;
    MPI_File_write_at(file, 0, got, world_rank == 0 ? total : 0, MPI_INT, MPI_STATUS_IGNORE);
    for (int at = t.header; at < total; at++) {
        int owner = t.owner[(at - t.header) % t.period];
        if (owner == GAP || seen[owner]++ < skip) continue;
        want[at] = at;
        if (owner == world_rank) mine[n++] = at;
    }

    RandomType layout = random_type(&own, MPI_INT, n ? n : 1, (int)random_in(&own, 0, 2));
    TypedMemory memory = typed_memory(&layout, 1, 0), expected = typed_memory(&layout, 1, 0);
    naive_unpack(&layout, n, memory.base, mine);
    MPI_File_set_view(file, t.header * sizeof(int), MPI_INT, tile, "native", MPI_INFO_NULL);
    CHECK_EQ(move(file, 1, (int)random_in(&random, 0, 3), skip, memory.base, n > 0, layout.type), n);
    CHECK_EQ(read_plainly(name, got, total * sizeof(int)), total * sizeof(int));
    CHECK_MSG(memcmp(got, want, total * sizeof(int)) == 0, "wrong file for seed %d", seed);

    int end = random_in(&random, 0, 1) ? total : (int)random_in(&random, 0, total), present = 0;
    while (present < n && mine[present] < end) present++;
    MPI_File_set_size(file, end * sizeof(int));
    memset(memory.memory, 0, memory.bytes);
    naive_unpack(&layout, present, expected.base, mine);
    CHECK_EQ(move(file, 0, (int)random_in(&random, 0, 3), skip, memory.base, n > 0, layout.type), present);
    CHECK_MSG(memcmp(memory.memory, expected.memory, memory.bytes) == 0, "wrong data for seed %d", seed);
    if (present > 0) {
        MPI_Offset offset;
        MPI_File_seek(file, -1, MPI_SEEK_END);
        MPI_File_get_position(file, &offset);
        MPI_File_get_byte_offset(file, offset, &offset);
        CHECK_EQ(offset, mine[present - 1] * sizeof(int));
    }
    MPI_File_close(&file);
    MPI_Info_free(&info), MPI_Type_free(&tile), random_type_free(&layout);
    free(want), free(got), free(mine), free(seen), free(t.owner), free(memory.memory), free(expected.memory);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int seed = 0, seeds = repetitions(atoi(argv[1])); seed < seeds; seed++) check_seed(seed);
    return MPI_Finalize();
}
