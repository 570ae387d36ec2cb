/* Random groups, against the standard's definitions worked out on arrays of world ranks. */
// ranks: 1 7 34
// tags: once
#include "../comm/communicators.h"

typedef struct {
    int size, members[MOST_RANKS];
} Model;

static MPI_Group world;

static int position(const Model *model, int member) {
    for (int rank = 0; rank < model->size; rank++)
        if (model->members[rank] == member) return rank;
    return MPI_UNDEFINED;
}

static Model random_model(Random *random) {
    Model model = {.size = random_in(random, 0, 1) ? world_size : (int)random_in(random, 0, world_size)};
    for (int rank = 0; rank < world_size; rank++) {
        int other = (int)random_in(random, 0, rank);
        model.members[rank] = model.members[other];
        model.members[other] = rank;
    }
    return model;
}

/* Appends to `start` the members of `a` that are, or are not, in `b`. */
static Model filter(Model start, const Model *a, const Model *b, int wanted) {
    for (int rank = 0; rank < a->size; rank++)
        if ((position(b, a->members[rank]) != MPI_UNDEFINED) == wanted) start.members[start.size++] = a->members[rank];
    return start;
}

static void check_group(MPI_Group group, Model want) {
    int size, rank;
    MPI_Group_size(group, &size);
    MPI_Group_rank(group, &rank);
    CHECK_EQ(size, want.size);
    CHECK_EQ(rank, position(&want, world_rank));
    CHECK_EQ(group == MPI_GROUP_EMPTY, size == 0);
    for (int member = 0; member < world_size; member++) {
        MPI_Group_translate_ranks(world, 1, &member, group, &rank);
        CHECK_EQ(rank, position(&want, member));
    }
    MPI_Group_free(&group);
    CHECK(group == MPI_GROUP_NULL);
}

static void check_pair(Random *random, const Model *everyone) {
    Model a = random_model(random), b = random_model(random), none = {0};
    MPI_Group first, second, made;
    MPI_Group_incl(world, a.size, a.members, &first);
    MPI_Group_incl(world, b.size, b.members, &second);
    MPI_Group_union(first, second, &made);
    check_group(made, filter(a, &b, &a, 0));
    MPI_Group_intersection(first, second, &made);
    check_group(made, filter(none, &a, &b, 1));
    MPI_Group_difference(first, second, &made);
    check_group(made, filter(none, &a, &b, 0));
    MPI_Group_excl(world, a.size, a.members, &made);
    check_group(made, filter(none, everyone, &a, 0));
    int result, same_members = a.size == b.size && filter(none, &a, &b, 0).size == 0;
    int same_order = same_members && !memcmp(a.members, b.members, a.size * sizeof(int));
    MPI_Group_compare(first, second, &result);
    CHECK_EQ(result, same_order ? MPI_IDENT : same_members ? MPI_SIMILAR : MPI_UNEQUAL);
    check_group(first, a);
    check_group(second, b);
}

static void check_range(Random *random, const Model *everyone) {
    int first = (int)random_in(random, 0, world_size - 1), last = (int)random_in(random, 0, world_size - 1);
    int step = (int)random_in(random, 1, 4) * (last < first ? -1 : 1), range[][3] = {{first, last, step}};
    Model named = {0};
    for (int rank = first; step > 0 ? rank <= last : rank >= last; rank += step) named.members[named.size++] = rank;
    MPI_Group made;
    MPI_Group_range_incl(world, 1, range, &made);
    check_group(made, named);
    MPI_Group_range_excl(world, 1, range, &made);
    check_group(made, filter((Model){0}, everyone, &named, 0));
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_group(MPI_COMM_WORLD, &world);
    Model everyone = {.size = world_size};
    for (int rank = 0; rank < world_size; rank++) everyone.members[rank] = rank;
    Random random = {(uint64_t)world_rank};
    for (int round = 0; round < 10; round++) {
        check_pair(&random, &everyone);
        check_range(&random, &everyone);
    }
    int translated;
    MPI_Group_translate_ranks(world, 1, &(int){MPI_PROC_NULL}, MPI_GROUP_EMPTY, &translated);
    CHECK_EQ(translated, MPI_PROC_NULL);
    MPI_Group_free(&world);
    return MPI_Finalize();
}
