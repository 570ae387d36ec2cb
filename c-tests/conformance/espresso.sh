#!/bin/bash
# Quantum ESPRESSO finds the ground state of strained silicon, on two pools of two ranks.
# tags: conformance
# timeout: 600
source "$(dirname "$0")/../common/check.sh"

"$ROOT/scripts/require" quantum-espresso quantum-espresso-data openmpi-bin
cat >silicon.in <<'END'
&control
  pseudo_dir = '/usr/share/espresso/pseudo', tprnfor = .true.
/
&system
  ibrav = 2, celldm(1) = 10.3, nat = 2, ntyp = 1, ecutwfc = 16
/
&electrons
  conv_thr = 1e-11
/
ATOMIC_SPECIES
Si 28.085 Si.pz-vbc.UPF
ATOMIC_POSITIONS alat
Si 0 0 0
Si 0.26 0.25 0.25
K_POINTS automatic
3 3 3 0 0 0
END
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1
for runner in on_openmpi on_stride; do
    $runner 4 pw.x -nk 2 -in silicon.in >$runner.out
    matches "$(cat $runner.out)" 'running on +4 processor'
done
energy() { awk '/^! +total energy/ { print $5 }' "$1.out"; }
force() { awk '/Total force/ { print $4 }' "$1.out"; }
close_to "$(energy on_stride)" "$(energy on_openmpi)" 1e-8
close_to "$(force on_stride)" "$(force on_openmpi)" 1e-4
echo "Quantum ESPRESSO: the energy, $(energy on_stride) Ry, and the force are as on Open MPI"
