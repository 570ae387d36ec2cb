// MPI's C++ classes. The vendors' mpi.h includes them, so this compiles there too.
#include <mpi.h>
#ifdef STRIDE_MPI
#include <mpicxx.h>
#endif
#include <cstdio>
#include <cstdlib>

#define CHECK(condition) \
    if (!(condition)) std::printf("CHECK FAILED: line %d\n", __LINE__), std::exit(1)

static int handled, deleted;

static void append_digit(const void *in, void *inout, int length, const MPI::Datatype &type) {
    CHECK(length == 1 && type == MPI::INT && type.Get_size() == 4);
    *static_cast<int *>(inout) += 10 * *static_cast<const int *>(in);
}

static void handler(MPI::Comm &comm, int *code, ...) { handled = *code + comm.Get_size(); }
static int on_delete(MPI::Comm &comm, int, void *value, void *) {
    deleted += *static_cast<int *>(value) * !comm.Is_inter();
    return MPI::SUCCESS;
}

// Not inlined, so that each call goes through the object's table of virtual methods.
__attribute__((noipa)) static void use(MPI::Intracomm &world, const MPI::Datatype &integer) {
    int rank = world.Get_rank(), other = 1 - rank, got[4] = {}, mine[2] = {rank + 1, 7};
    CHECK(world.Get_size() == 2 && !world.Is_inter());

    MPI::Datatype gaps = integer.Create_vector(2, 1, 2);
    gaps.Commit();
    MPI::Request requests[2] = {world.Irecv(got, 1, gaps, other, MPI::ANY_TAG), world.Isend(mine, 2, integer, other, 5)};
    MPI::Status statuses[2];
    MPI::Request::Waitall(2, requests, statuses);
    CHECK(got[0] == other + 1 && got[2] == 7 && requests[0] == MPI::REQUEST_NULL);
    CHECK(statuses[0].Get_tag() == 5 && statuses[0].Get_source() == other && statuses[0].Get_count(integer) == 2);
    gaps.Free();
    CHECK(gaps == MPI::DATATYPE_NULL);

    MPI::Op op;
    op.Init(append_digit, false);
    world.Allreduce(MPI::IN_PLACE, mine, 1, integer, op);
    CHECK(mine[0] == 12);
    op.Free();

    int dims[1] = {2}, from, to;
    bool periods[1] = {true};
    MPI::Cartcomm ring = world.Create_cart(1, dims, periods, false);
    ring.Shift(0, 1, from, to);
    CHECK(from == other && to == other && ring.Get_topology() == MPI::CART);
    MPI::Group group = ring.Get_group();
    CHECK(group.Get_rank() == rank);
    group.Free();

    int key = MPI::Comm::Create_keyval(MPI::Comm::DUP_FN, on_delete, 0);
    ring.Set_attr(key, &mine[1]);
    MPI::Comm &clone = ring.Clone();
    MPI::Errhandler errhandler = MPI::Comm::Create_errhandler(handler);
    clone.Set_errhandler(errhandler);
    errhandler.Free();
    clone.Send(mine, 1, integer, 9, 0);
    CHECK(handled == MPI::ERR_RANK + 2);
    clone.Free(), ring.Free();
    CHECK(deleted == 14 && ring == MPI::COMM_NULL);
    delete &clone;
    MPI::Comm::Free_keyval(key);

    MPI::Win win = MPI::Win::Create(mine, sizeof mine, sizeof *mine, MPI::INFO_NULL, world);
    win.Fence(0);
    win.Get(got, 1, integer, other, 0, 1, integer);
    win.Fence(0);
    win.Free();
    CHECK(got[0] == 12);

    MPI::File file = MPI::File::Open(world, "data", MPI::MODE_CREATE | MPI::MODE_RDWR, MPI::INFO_NULL);
    file.Write_at_all(4 * rank, &rank, 1, integer);
    file.Sync(), world.Barrier(), file.Sync();
    file.Seek(4 * other, MPI_SEEK_SET); // Open MPI's MPI::SEEK_SET is that of stdio.h.
    file.Read(got, 1, integer);
    file.Close();
    CHECK(got[0] == other);
}

int main(int argc, char **argv) {
    MPI::Init(argc, argv);
    use(MPI::COMM_WORLD, MPI::INT);
    MPI::COMM_WORLD.Set_errhandler(MPI::ERRORS_THROW_EXCEPTIONS);
#ifdef STRIDE_MPI
    try {
        MPI::COMM_WORLD.Send(&argc, -1, MPI::INT, 0, 0);
        CHECK(false);
    } catch (const MPI::Exception &exception) {
        CHECK(exception.Get_error_class() == MPI::ERR_COUNT);
    }
#endif
    MPI::Finalize();
}
