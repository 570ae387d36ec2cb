/* Nobody leaves a barrier before the last rank has entered it, also when the others have gone to sleep. */
// ranks: 2 5
// variant: STRIDE_SPIN_MICROSECONDS=0
// tags: once
// case:
// case: wide
// ranks: 34
// case: inter
// ranks: 4
#include "forms.h"
#include <unistd.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    if (argc > 1 && !strcmp(argv[1], "inter")) use_inter();
    else use_world();
    for (int turn = 0; turn < 2 * FORMS; turn++) {
        char witness[32];
        int late = turn * 3 % world_size;
        form = turn % FORMS;
        sprintf(witness, "entered-%d", turn);
        if (world_rank == late) sleep_ms(10), CHECK(!fclose(fopen(witness, "w")));
        CHECK_OK(CALL(Barrier, Ibarrier, comm));
        CHECK(!is_peer(late) || !access(witness, F_OK));
    }
    return finalize();
}
