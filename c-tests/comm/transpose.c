/* The example, with blocks of unequal sizes, and with more ranks than rows. */
// needs: MPIX_Comm_split_2d
// tags: once
// expect: : 0 wrong elements
// case: 37
// ranks: 1 4 6
// case: 2
// ranks: 6
#include "../../examples/team_transpose.c"
