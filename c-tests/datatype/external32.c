/* The bytes of external32, as the standard's table gives them. */
// ranks: 1
// tags: once
#include "check.h"
#include <complex.h>
#include <wchar.h>

typedef struct {
    long small[2];
    long double wide;
    float complex pair;
    wchar_t letter;
    struct {
        short value;
        int index;
    } located;
} Record;

static const unsigned char BYTES[] = {
    0xff, 0xff, 0xff, 0xfe, 0x01, 0x02, 0x03, 0x04,                /* -2, 0x01020304 */
    0xbf, 0xff, 0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,       /* -1.5 */
    0x3f, 0x80, 0, 0, 0x40, 0, 0, 0,                               /* 1 + 2i */
    0xac, 0x20, 0, 5, 0, 0, 0, 6,
};

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Aint places[] = {offsetof(Record, small), offsetof(Record, wide), offsetof(Record, pair), offsetof(Record, letter),
                         offsetof(Record, located)};
    MPI_Datatype types[] = {MPI_LONG, MPI_LONG_DOUBLE, MPI_C_FLOAT_COMPLEX, MPI_WCHAR, MPI_SHORT_INT}, type;
    MPI_Type_create_struct(5, (int[]){2, 1, 1, 1, 1}, places, types, &type);
    MPI_Type_commit(&type);
    Record record = {{-2, 0x01020304}, -1.5L, 1 + 2 * I, 0xac20, {5, 6}}, records[2] = {record, record}, back[2];
    unsigned char packed[2 * sizeof BYTES];
    MPI_Aint size, position = 0;
    MPI_Pack_external_size("external32", 2, type, &size);
    CHECK_EQ(size, sizeof packed);
    MPI_Pack_external("external32", records, 2, type, packed, size, &position);
    CHECK_EQ(position, size);
    for (int i = 0; i < size; i++) CHECK_EQ(packed[i], BYTES[i % sizeof BYTES]);
    position = 0;
    MPI_Unpack_external("external32", packed, size, &position, back, 2, type);
    CHECK(back[1].small[0] == -2 && back[1].small[1] == 0x01020304 && back[1].wide == -1.5L);
    CHECK(back[1].pair == record.pair && back[1].letter == 0xac20 && back[1].located.index == 6);

    errors_return();
    position = 0;
    CHECK_CLASS(MPI_Pack_external("external32", &(long){1L << 31}, 1, MPI_LONG, packed, 4, &position), MPI_ERR_CONVERSION);
    CHECK_CLASS(MPI_Pack_external_size("xdr", 1, MPI_INT, &size), MPI_ERR_UNSUPPORTED_DATAREP);
    MPI_Type_free(&type);
    return MPI_Finalize();
}
