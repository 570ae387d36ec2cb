#!/bin/bash
# tags: conformance
source "$(dirname "$0")/../common/check.sh"

on_stride 2 lmp -in /usr/share/lammps/examples/melt/in.melt >log
matches "$(cat log)" 'on 2 procs for 250 steps'
same "$(awk '$1 == 250 { print $2 }' log)" 1.6645597
echo "LAMMPS: the melt reaches the right temperature"
