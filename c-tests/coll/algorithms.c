/* Each numbered algorithm on two hosts of two sockets: it runs as itself, in every form, and is right. */
// ranks: 8
// tags: once
// env: STRIDE_COLL_TRACE=1 "HWLOC_SYNTHETIC=package:2 core:2 pu:1"
// env: UCX_BUILTIN_DEGREE_INTER_FANOUT=7 UCX_BUILTIN_DEGREE_INTRA_FANOUT=3 UCX_BUILTIN_DEGREE_INTRA_FANIN=8
// mpirun: -launcher fork -hosts a:4,b:4 --bind-to core
// reject: [Ss]witch|in place of
// case: 1
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=1 UCX_BUILTIN_BARRIER_ALGORITHM=1
// expect: ^stride: allreduce requested=1 ran=1 ranks=8 nodes=2 reason=requested$
// expect: ^stride: barrier requested=1 ran=1 ranks=8 nodes=2 reason=requested$
// case: 2
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=2 UCX_BUILTIN_BARRIER_ALGORITHM=2
// expect: ^stride: allreduce requested=2 ran=2 ranks=8 nodes=2 reason=requested$
// expect: ^stride: barrier requested=2 ran=2 ranks=8 nodes=2 reason=requested$
// case: 3
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=3 UCX_BUILTIN_BARRIER_ALGORITHM=3
// expect: ^stride: allreduce requested=3 ran=3 ranks=8 nodes=2 reason=requested$
// expect: ^stride: barrier requested=3 ran=3 ranks=8 nodes=2 reason=requested$
// case: 4
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=4 UCX_BUILTIN_BARRIER_ALGORITHM=4
// expect: ^stride: allreduce requested=4 ran=4 ranks=8 nodes=2 reason=requested$
// expect: ^stride: barrier requested=4 ran=4 ranks=8 nodes=2 reason=requested$
// case: 5
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=5 UCX_BUILTIN_BARRIER_ALGORITHM=5
// expect: ^stride: allreduce requested=5 ran=5 ranks=8 nodes=2 reason=requested$
// expect: ^stride: barrier requested=5 ran=5 ranks=8 nodes=2 reason=requested$
// case: 6
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=6 UCX_BUILTIN_BARRIER_ALGORITHM=6
// expect: ^stride: allreduce requested=6 ran=6 ranks=8 nodes=2 reason=requested$
// expect: ^stride: barrier requested=6 ran=6 ranks=8 nodes=2 reason=requested$
// case: 7
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=7 UCX_BUILTIN_BARRIER_ALGORITHM=7
// expect: ^stride: allreduce requested=7 ran=7 ranks=8 nodes=2 reason=requested$
// expect: ^stride: barrier requested=7 ran=7 ranks=8 nodes=2 reason=requested$
// case: 8
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=8 UCX_BUILTIN_BCAST_ALGORITHM=1
// expect: ^stride: allreduce requested=8 ran=8 ranks=8 nodes=2 reason=requested$
// expect: ^stride: bcast requested=1 ran=1 ranks=8 nodes=2 reason=requested$
// case: 12
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=12 UCX_BUILTIN_BCAST_ALGORITHM=2
// expect: ^stride: allreduce requested=12 ran=12 ranks=8 nodes=2 reason=requested$
// expect: ^stride: bcast requested=2 ran=2 ranks=8 nodes=2 reason=requested$
// case: 13
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=13 UCX_BUILTIN_BCAST_ALGORITHM=3
// expect: ^stride: allreduce requested=13 ran=13 ranks=8 nodes=2 reason=requested$
// expect: ^stride: bcast requested=3 ran=3 ranks=8 nodes=2 reason=requested$
// case: 14
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=14 UCX_BUILTIN_BCAST_ALGORITHM=4
// expect: ^stride: allreduce requested=14 ran=14 ranks=8 nodes=2 reason=requested$
// expect: ^stride: bcast requested=4 ran=4 ranks=8 nodes=2 reason=requested$
// case: 0
// expect: ^stride: allreduce requested=0 ran=hierarchical ranks=8 nodes=2 reason=default$
// reject: (?s)allreduce requested.*allreduce requested
#include "trio.h"

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    use_world();
    for (form = 0; form < FORMS; form++) trio(3), trio(5001);
    return MPI_Finalize();
}
