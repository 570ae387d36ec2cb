# find_package(StrideMPI) gives:
#   StrideMPI::MPI      the library for C and C++, with MPICH's ABI
#   StrideMPI::ABI      the same with the standard ABI
#   StrideMPI::Fortran  mpif.h and `use mpi`, if it was built with gfortran
#   StrideMPI::mpirun   the launcher, for add_test()

get_filename_component(StrideMPI_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

function(_stride_mpi_import name library include)
  if(NOT TARGET StrideMPI::${name} AND EXISTS "${StrideMPI_PREFIX}/lib/${library}")
    add_library(StrideMPI::${name} SHARED IMPORTED)
    set_target_properties(StrideMPI::${name} PROPERTIES
      IMPORTED_LOCATION "${StrideMPI_PREFIX}/lib/${library}"
      IMPORTED_SONAME "${library}"
      INTERFACE_INCLUDE_DIRECTORIES "${StrideMPI_PREFIX}/${include}"
      INTERFACE_LINK_LIBRARIES "${ARGN}")
  endif()
endfunction()

_stride_mpi_import(MPI libmpi.so.12 include)
_stride_mpi_import(ABI libmpi_abi.so.1 include/mpi_abi)
_stride_mpi_import(Fortran libmpifort.so.12 include StrideMPI::MPI)

if(NOT TARGET StrideMPI::mpirun)
  add_executable(StrideMPI::mpirun IMPORTED)
  set_target_properties(StrideMPI::mpirun PROPERTIES IMPORTED_LOCATION "${StrideMPI_PREFIX}/bin/mpirun")
endif()
