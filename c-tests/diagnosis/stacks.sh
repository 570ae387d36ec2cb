#!/bin/bash
# A crash, a fatal error and a deadlock show the program's stack, once for the ranks that share it.
# tags: erroneous native
# timeout: 200
# case: one_host
# case: two_hosts
source "$(dirname "$0")/programs/lines.sh"

stubborn=(--mca odls_base_sigkill_timeout 30 -x STUBBORN=1)
ends 6 "${stubborn[@]}" -n 12 ./faults argument
matches "$log" '^stride: ranks 0-11: MPI_Send: .*99.*MPI_ERR_RANK'
same "$(grep -c MPI_ERR_RANK <<<"$log")" 1
rm arrivals
ends 6 "${stubborn[@]}" -n 12 ./faults own_argument
same "$(grep -c '^stride: rank [0-9]*: MPI_Send: .*MPI_ERR_RANK' <<<"$log")" 8
matches "$log" '^stride: ranks .*: other errors'

for pair in segv:139 aborts:134 argument:6 deadlock:35; do
    rm -f arrivals
    [[ $pair != deadlock:* ]] || stubborn=() # those ranks never end by themselves
    ends "${pair#*:}" "${stubborn[@]}" -n 3 ./faults "${pair%:*}"
    [[ $(grep 'stack of' <<<"$log") == "  stack of ranks 0-2:" ]] || fail "not one stack for all: $log"
    matches "$log" "$(frame "${pair%:*}")"
    matches "$(grep '^    ' <<<"$log" | tail -1)" "$(frame main)"
done
[[ $1 == one_host ]] || exit 0

(ulimit -s 1024 && ends 139 -n 1 ./faults overflow && matches "$log" "^    overflow at .*\([0-9]+ times\)")
ends 7 -n 1 ./faults mpi_abort
lacks "$log" "stack of"
ends 7 --mca mpi_abort_print_stack 1 -n 1 ./faults mpi_abort
matches "$log" "$(frame mpi_abort)"
ends 12 -x HANDLER=1 -n 1 ./faults segv
lacks "$log" "stack of"
ends 5 -n 1 ./faults child
lacks "$log" "stack of"

if [[ $(</proc/sys/kernel/core_pattern) == core && $(ulimit -Hc) == unlimited ]]; then
    (ulimit -c unlimited && ends 139 -n 1 ./faults segv)
    matches "$(gdb -batch -ex backtrace faults core* 2>&1)" '^#0 .* segv \(\) at .*faults.c'
fi
mpicc -g -fsanitize=address "$programs/faults.c" -o sanitized
ends 1 -n 1 ./sanitized segv
matches "$log" '#0 .* in segv .*faults.c'

strip -g faults -o symbols
ends 139 -n 1 ./symbols segv
matches "$log" '^    segv in symbols\+0x'
strip faults -o stripped
ends 139 -n 1 ./stripped segv
offset=$(grep -m1 -oP '^    \? in stripped\+\K0x\w+' <<<"$log") || fail "no offset in: $log"
same "$(addr2line -fe faults "$offset" | head -1)" segv
