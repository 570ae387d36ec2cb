// ranks: 3
// tags: once one-host
// case: 5
// expect: row 0: 0 12 24 36 48\s+row 1: 100 112 124 136 148\s+row 2: 200 212 224 236 248\s
#include "../../examples/shared_rows.c"
