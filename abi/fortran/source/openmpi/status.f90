type, bind(C) :: MPI_Status
  integer(c_int) :: MPI_SOURCE, MPI_TAG, MPI_ERROR
  integer(c_int), private :: hidden(3)
end type
