#!/bin/bash
# A running job says where its ranks are, whether they compute, poll, sleep or wait, and goes on.
# tags: native
# timeout: 200
# case: one_host
# case: two_hosts
source "$(dirname "$0")/programs/lines.sh"

mpirun "${flags[@]}" -n 5 ./faults busy >output 2>&1 &
job=$!
timeout 60 sh -c 'until [ -e started ]; do sleep 0.1; done' || fail "no start: $(cat output)"
for _ in {1..20}; do
    picture=$(mpirun --where "$job")
    ! grep -q "ranks 3-4: MPI_Barrier on MPI_COMM_WORLD" <<<"$picture" || break
done
matches "$picture" "ranks 3-4: MPI_Barrier on MPI_COMM_WORLD"
matches "$(grep -A1 "stack of ranks 3-4" <<<"$picture")" "$(frame busy)"
for function in computes polls naps; do matches "$picture" "$(frame "$function")"; done

if ((EUID == 0)) && command -v setpriv >/dev/null && setpriv --reuid 65534 mpirun --version >/dev/null 2>&1; then
    matches "$(setpriv --reuid 65534 mpirun --where "$job" 2>&1)" "only a job's owner may ask"
fi
touch finish
wait "$job" || fail "status $?: $(cat output)"
same "$(cat output)" ""
matches "$(mpirun --where $$ 2>&1)" "is not a running mpirun"

rm finish
ends 110 --timeout 5 --get-stack-traces -n 2 ./faults busy
matches "$log" "$(frame computes)"
lacks "$log" "no effect"
