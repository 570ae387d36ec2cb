/* Replaces one routine, as a profiling library does. It is C and C++. */
#include <pshmem.h>
#include <stdio.h>

static int puts_seen, word;

void shmem_int_p(int *dest, int value, int pe) {
    puts_seen++;
    pshmem_int_p(dest, value, pe);
}

int main(void) {
    shmem_init();
    shmem_pcontrol(1);
    for (int value = 1; value <= 3 && shmem_my_pe() == 0; value++) shmem_int_p(&word, value, 1);
    shmem_fence();
    if (shmem_my_pe() == 0) shmem_int_atomic_add(&word, 10 * puts_seen, 1);
    shmem_barrier_all();
    if (shmem_my_pe() == 1) printf("word %d\n", word);
    shmem_finalize();
    return 0;
}
