#!/bin/bash
# NWChem computes ammonia's energy by three methods. Its Global Arrays use one-sided calls.
# tags: conformance
# timeout: 600
source "$(dirname "$0")/../common/check.sh"

"$ROOT/scripts/require" nwchem-openmpi openmpi-bin
cat >ammonia.nw <<'END'
start ammonia
geometry noautosym
  N  0.00  0.00  0.11
  H  0.00  0.94 -0.27
  H  0.81 -0.47 -0.27
  H -0.81 -0.47 -0.27
end
basis
  * library 6-31g
end
scf
  thresh 1e-8
end
task mp2 energy
task dft energy
END
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1
for runner in on_openmpi on_stride; do
    mkdir $runner
    (cd $runner && $runner 3 nwchem.openmpi ../ammonia.nw >log) || fail "$(tail -n 20 $runner/log)"
    matches "$(cat $runner/log)" 'nproc += +3$'
done
energies() { awk '/Total (SCF|MP2|DFT) energy/ { print $NF }' "$1/log" | xargs; }
same "$(energies on_stride | wc -w)" 3
close_to "$(energies on_stride)" "$(energies on_openmpi)" 1e-8
echo "NWChem: the SCF, MP2 and DFT energies are as on Open MPI: $(energies on_stride)"
