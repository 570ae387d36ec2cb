// Copies a block of one rank's Eigen matrix into a block of another's, with a single MPI_Get.
// The matrices differ in size, so the block is strided at both ends, and differently.
//
//     mpicxx $(pkg-config --cflags eigen3) eigen_strided_get.cpp -o eigen_strided_get
//     mpirun -np 2 ./eigen_strided_get

#include <Eigen/Core>
#include <iostream>
#include <mpi.h>

namespace {

constexpr int owner = 0, reader = 1;
constexpr int owner_rows = 6, owner_columns = 8;
constexpr int block_rows = 3, block_columns = 4;
constexpr int from_row = 2, from_column = 3;

// Eigen stores by columns: a block is one run per column, a matrix's height apart.
MPI_Datatype block_in(Eigen::Index matrix_rows) {
    MPI_Datatype type;
    MPI_Type_vector(block_columns, block_rows, static_cast<int>(matrix_rows), MPI_DOUBLE, &type);
    MPI_Type_commit(&type);
    return type;
}

// Each entry spells its own place: 23 is in row 2 and column 3, counting from 1.
Eigen::MatrixXd numbered_matrix() {
    return Eigen::MatrixXd::NullaryExpr(owner_rows, owner_columns, [](Eigen::Index row, Eigen::Index column) {
        return 10.0 * (row + 1) + (column + 1);
    });
}

} // namespace

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank, ranks;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    if (ranks < 2) {
        std::cerr << "This example needs two ranks: mpirun -np 2 " << argv[0] << '\n';
        MPI_Finalize();
        return 2;
    }

    Eigen::MatrixXd matrix = rank == owner ? numbered_matrix() : Eigen::MatrixXd::Zero(5, 7);
    auto destination = matrix.block(1, 2, block_rows, block_columns);

    MPI_Win window;
    MPI_Win_create(matrix.data(), matrix.size() * sizeof(double), sizeof(double), MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    MPI_Win_fence(0, window);
    if (rank == reader) {
        MPI_Datatype here = block_in(matrix.rows()), there = block_in(owner_rows);
        MPI_Get(destination.data(), 1, here, owner, from_column * owner_rows + from_row, 1, there, window);
        MPI_Type_free(&here);
        MPI_Type_free(&there);
    }
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);

    bool right = true;
    if (rank == reader) {
        std::cout << "Rank 0 holds\n" << numbered_matrix() << "\n\nRank 1, after one MPI_Get\n" << matrix << '\n';
        right = destination == numbered_matrix().block(from_row, from_column, block_rows, block_columns) &&
                matrix.sum() == destination.sum();
    }
    MPI_Finalize();
    return right ? 0 : 1;
}
