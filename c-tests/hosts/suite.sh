#!/bin/bash
# The test programs of the other topics, with their ranks dealt out over the three test hosts.
# case: quick
# timeout: 400
# case: checked
# timeout: 400
# case: all
# timeout: 3000
# tags: conformance
source "$(dirname "$0")/test_hosts.sh"

cd "$ROOT/c-tests"
if [[ $1 == quick ]]; then
    selection=(--quick p2p coll/{barrier,moves,neighbours,reductions,requests} rma/{busy_target,epochs,random,transfers}
        comm/{constructors,inter} datatype/random io/aggregation session/lifetimes spawn/spawn)
elif [[ $1 == checked ]]; then
    selection=(--check --quick p2p/{cancel,matching,modes,probes,sizes} coll/{barrier,neighbours,requests} rma/transfers)
else
    mapfile -t selection < <(find . -mindepth 2 -maxdepth 2 -regex '.*\.\(c\|cpp\|f90\|f\)' \
        -not -path './common/*' -printf '%P\n' | sort)
fi
./run.py --prefix "$PREFIX" --hosts a,b,c --reject ' UCX +(ERROR|WARN)' "${selection[@]}" >"$OLDPWD/log" ||
    fail "$(grep -v '^passed' "$OLDPWD/log")"
tail -1 "$OLDPWD/log"
for host in a b c; do
    packets=$(sent packets ${host}0 ${host}1)
    echo "host $host sent $packets packets"
    ((packets >= 1000)) || fail "too few for the tests to have crossed the network"
done
