#!/bin/bash
# A box of water, on three ranks that divide its space and one for the long-range forces.
# tags: conformance
# timeout: 600
source "$(dirname "$0")/../common/check.sh"

"$ROOT/scripts/require" gromacs openmpi-bin
cat >topol.top <<'END'
#include "oplsaa.ff/forcefield.itp"
#include "oplsaa.ff/spce.itp"
[ system ]
Water
[ molecules ]
END
cat >grompp.mdp <<'END'
nsteps = 50
dt = 0.001
nstenergy = 10
nstcalcenergy = 10
coulombtype = PME
rcoulomb = 0.8
rvdw = 0.8
gen-vel = yes
gen-seed = 1
END
{ gmx_d solvate -cs spc216 -box 3.8 -o conf.gro -p topol.top && gmx_d grompp; } &>prepare.log || fail "$(tail -n 20 prepare.log)"

# energies RUNNER: the potential and the kinetic energy at every tenth step.
energies() {
    "$1" 4 gmx_mpi_d mdrun -s topol.tpr -deffnm "$1" -npme 1 -ntomp 1 -dlb no -notunepme -pin off &>"$1.out"
    grep -q 'Using 4 MPI processes' "$1.log" || fail "it did not run on 4 ranks"
    printf '%s\n' Potential Kinetic | gmx_d energy -f "$1.edr" -o "$1.xvg" -xvg none &>/dev/null
    awk '{ print $2, $3 }' "$1.xvg" | xargs
}
expected=$(energies on_openmpi) || fail "$(tail -n 20 on_openmpi.out)"
got=$(energies on_stride) || fail "$(tail -n 20 on_stride.out)"
same "$(wc -w <<<"$got")" 12
close_to "$got" "$expected" 1e-8
echo "GROMACS: the energies of 50 steps are as on Open MPI, and the last kinetic one is ${got##* } kJ/mol"
