! An old program: mpif.h in fixed form, buffers of several types, and
! a second copy of itself started with arguments.
! ranks: 2
! tags: once one-host
      PROGRAM OLD
      IMPLICIT NONE
      INCLUDE 'mpif.h'
      INTEGER IERR, RANK, TOTAL, OTHER, KEY, VALUE
      REAL PAIR(2), BEST(2)
      LOGICAL FOUND
      CHARACTER*200 SELF
      CHARACTER*8 WORDS(3)
      CALL MPI_INIT(IERR)
      CALL MPI_COMM_RANK(MPI_COMM_WORLD, RANK, IERR)
      CALL MPI_COMM_GET_PARENT(OTHER, IERR)
      IF (OTHER .NE. MPI_COMM_NULL) THEN
        CALL GET_COMMAND_ARGUMENT(2, SELF)
        IF (SELF .NE. 'b c') STOP 1
        IF (COMMAND_ARGUMENT_COUNT() .NE. 2) STOP 1
      ELSE
        CALL MPI_ALLREDUCE(RANK + 1, TOTAL, 1, MPI_INTEGER, MPI_SUM,
     &                     MPI_COMM_WORLD, IERR)
        IF (TOTAL .NE. 3) STOP 2
        PAIR(1) = 5 - RANK
        PAIR(2) = RANK
        CALL MPI_ALLREDUCE(PAIR, BEST, 1, MPI_2REAL, MPI_MINLOC,
     &                     MPI_COMM_WORLD, IERR)
        IF (NINT(BEST(1)) .NE. 4 .OR. NINT(BEST(2)) .NE. 1) STOP 3
        CALL MPI_KEYVAL_CREATE(MPI_DUP_FN, MPI_NULL_DELETE_FN, KEY, 0,
     &                         IERR)
        CALL MPI_ATTR_PUT(MPI_COMM_SELF, KEY, -6, IERR)
        CALL MPI_COMM_DUP(MPI_COMM_SELF, OTHER, IERR)
        CALL MPI_ATTR_GET(OTHER, KEY, VALUE, FOUND, IERR)
        IF (.NOT. FOUND .OR. VALUE .NE. -6) STOP 4
        CALL MPI_COMM_FREE(OTHER, IERR)
        CALL MPI_KEYVAL_FREE(KEY, IERR)
        CALL GET_COMMAND_ARGUMENT(0, SELF)
        WORDS(1) = 'a'
        WORDS(2) = ' b c'
        WORDS(3) = ' '
        CALL MPI_COMM_SPAWN(SELF, WORDS, 1, MPI_INFO_NULL, 0,
     &                 MPI_COMM_WORLD, OTHER, MPI_ERRCODES_IGNORE, IERR)
      END IF
      CALL MPI_COMM_DISCONNECT(OTHER, IERR)
      CALL MPI_FINALIZE(IERR)
      END
