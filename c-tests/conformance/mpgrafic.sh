#!/bin/bash
# Debian's mpgrafic, which was built with Open MPI's mpi_f08, writes the same density field on both MPIs.
# tags: conformance
# timeout: 300
source "$(dirname "$0")/../common/check.sh"

for mpi in openmpi stride; do
    mkdir $mpi
    (cd $mpi && on_$mpi 2 mpgrafic --np=32 </usr/share/doc/mpgrafic/examples/Input.stdin >log)
done
for field in ic_deltab ic_velcx white-outfile.dat; do
    (($(stat -c %s stride/$field) > 4 * 32 ** 3)) || fail "$field is too short"
    cmp {openmpi,stride}/$field
done
echo "mpgrafic: the fields are equal byte for byte"
