cmake_minimum_required(VERSION 3.10)
project(sum C)

find_package(MPI 5.0 REQUIRED)
add_executable(by_find_mpi ../sum.c)
target_link_libraries(by_find_mpi MPI::MPI_C)

find_package(StrideMPI 0.1 REQUIRED)
add_executable(by_package ../sum.c)
target_link_libraries(by_package StrideMPI::MPI)

enable_testing()
add_test(NAME by_find_mpi COMMAND ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} 2 $<TARGET_FILE:by_find_mpi>)
add_test(NAME by_package COMMAND StrideMPI::mpirun -n 2 $<TARGET_FILE:by_package>)
set_tests_properties(by_find_mpi by_package PROPERTIES PASS_REGULAR_EXPRESSION "2 ranks, sum 1, on Stride MPI")
