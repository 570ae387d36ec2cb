# find_package(StrideMPI) gives:
#   StrideMPI::MPI      the library for C and C++
#   StrideMPI::Fortran  mpif.h, `use mpi` and `use mpi_f08`
#   StrideMPI::ABI      the library for C and C++ with the standard ABI, whichever is chosen
#   StrideMPI::SHMEM    OpenSHMEM for C and C++, and with it StrideMPI::MPI
#   StrideMPI::mpirun   the launcher, for add_test()
# STRIDE_ABI, as a variable of CMake or of the environment, chooses the ABI: mpich, openmpi or standard.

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

# The choice is cached, so that a later run of CMake in another environment builds for the same ABI.
if(NOT STRIDE_ABI)
  set(_stride_mpi_abi "$ENV{STRIDE_ABI}")
  if(NOT _stride_mpi_abi)
    file(STRINGS "${StrideMPI_PREFIX}/share/stride-mpi/default-abi" _stride_mpi_abi)
  endif()
  set(STRIDE_ABI "${_stride_mpi_abi}" CACHE STRING "The ABI of Stride MPI: mpich, openmpi or standard" FORCE)
endif()
string(TOLOWER "${STRIDE_ABI}" _stride_mpi_abi)

function(_stride_mpi_import_abi library fortran_library include)
  _stride_mpi_import(MPI ${library} ${include})
  get_filename_component(compiler "${CMAKE_Fortran_COMPILER}" NAME)
  if(compiler AND IS_DIRECTORY "${StrideMPI_PREFIX}/${include}/modules/${compiler}")
    set(include "${include}/modules/${compiler}")
  endif()
  _stride_mpi_import(Fortran ${fortran_library} ${include} StrideMPI::MPI)
endfunction()

if(_stride_mpi_abi STREQUAL "mpich")
  _stride_mpi_import_abi(libmpi.so.12 libmpifort.so.12 include)
elseif(_stride_mpi_abi STREQUAL "openmpi")
  _stride_mpi_import_abi(libmpi.so.40 libmpi_mpifh.so.40 include/openmpi)
elseif(_stride_mpi_abi STREQUAL "standard")
  _stride_mpi_import_abi(libmpi_abi.so.1 libmpifort_abi.so.1 include/mpi_abi)
else()
  message(FATAL_ERROR "STRIDE_ABI is \"${STRIDE_ABI}\", but it takes mpich, openmpi or standard")
endif()
_stride_mpi_import(SHMEM liboshmem.so.1 include StrideMPI::MPI)
_stride_mpi_import(ABI libmpi_abi.so.1 include/mpi_abi)

if(NOT TARGET StrideMPI::mpirun)
  add_executable(StrideMPI::mpirun IMPORTED)
  set_target_properties(StrideMPI::mpirun PROPERTIES IMPORTED_LOCATION "${StrideMPI_PREFIX}/bin/mpirun")
endif()
