/* The senders to one rank outnumber its rings and take turns to be busy, so the rings change hands again and
 * again. Every message must arrive once and in order, and so must the answers, which use the rings' fastboxes. */
// ranks: 5
// tags: once one-host
// env: STRIDE_RINGS=2
// variant: STRIDE_RINGS=1 STRIDE_SPIN_MICROSECONDS=0
#include "check.h"

enum { TURNS = 12, BUSY = 1800, QUIET = 20, ANSWER_EVERY = 7, LONGEST = 3000 };

static int length_of(int number) { return number % 50 ? 1 + number % 20 : LONGEST; }
static int messages_in(int turn, int sender) { return turn % (world_size - 1) == sender - 1 ? BUSY : QUIET; }

static void send_numbered(int number, int to) {
    static int message[LONGEST];
    message[0] = message[length_of(number) - 1] = number;
    MPI_Send(message, length_of(number), MPI_INT, to, 0, MPI_COMM_WORLD);
}

/* `next` has the number that each sender's next message must bear. Gives the sender. */
static int receive_numbered(int *next) {
    static int message[LONGEST];
    MPI_Status status;
    int count;
    MPI_Recv(message, LONGEST, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &status);
    MPI_Get_count(&status, MPI_INT, &count);
    int number = next[status.MPI_SOURCE]++;
    CHECK_EQ(message[0], number);
    CHECK_EQ(count, length_of(number));
    CHECK_EQ(message[count - 1], number);
    return status.MPI_SOURCE;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int *next = allocate(world_size * sizeof *next), sent = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        for (int sender = 1; sender < world_size && world_rank == 0; sender++)
            for (int i = 0; i < messages_in(turn, sender); i++) {
                int from = receive_numbered(next);
                if (next[from] % ANSWER_EVERY == 0) send_numbered(next[from] / ANSWER_EVERY - 1, from);
            }
        for (int i = 0; world_rank > 0 && i < messages_in(turn, world_rank); i++) {
            send_numbered(sent++, 0);
            if (sent % ANSWER_EVERY == 0) receive_numbered(next);
        }
        MPI_Barrier(MPI_COMM_WORLD);
    }
    free(next);
    return MPI_Finalize();
}
