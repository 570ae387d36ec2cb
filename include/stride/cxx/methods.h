/* Every method, as M(result, name, signature, body). The files of each vendor's order expand these twice, to declare
 * and to define. Include mpicxx.h, not this file. */

/* Errhandler */
#define STRIDE_Errhandler_Free(M) \
    M(void, Free, (), check(MPI_Errhandler_free(&handle));)

/* Op */
#define STRIDE_Op_Free(M) \
    M(void, Free, (), check(MPI_Op_free(&handle));)
#define STRIDE_Op_Init(M) \
    M(void, Init, (User_function *function, bool commutes), check(MPI_Op_create(relay_for<OpRelay>(function), commutes, \
      &handle));)
#define STRIDE_Op_Is_commutative(M) \
    M(bool, Is_commutative, () const, int out = int(); check(MPI_Op_commutative(handle, &out)); return out;)
#define STRIDE_Op_Reduce_local(M) \
    M(void, Reduce_local, (const void *in, void *inout, int count, const Datatype &type) const, check(MPI_Reduce_local(in, \
      inout, count, type, handle));)

/* Status */
#define STRIDE_Status_Get_count(M) \
    M(int, Get_count, (const Datatype &type) const, int out = int(); check(MPI_Get_count(&handle, type, &out)); return \
      out;)
#define STRIDE_Status_Get_elements(M) \
    M(int, Get_elements, (const Datatype &type) const, int out = int(); check(MPI_Get_elements(&handle, type, &out)); \
      return out;)
#define STRIDE_Status_Is_cancelled(M) \
    M(bool, Is_cancelled, () const, int out = int(); check(MPI_Test_cancelled(&handle, &out)); return out;)
#define STRIDE_Status_Set_elements(M) \
    M(void, Set_elements, (const Datatype &type, int count), check(MPI_Status_set_elements(&handle, type, count));)
#define STRIDE_Status_Set_cancelled(M) \
    M(void, Set_cancelled, (bool flag), check(MPI_Status_set_cancelled(&handle, flag));)
#define STRIDE_Status_Get_source(M) \
    M(int, Get_source, () const, return handle.MPI_SOURCE;)
#define STRIDE_Status_Set_source(M) \
    M(void, Set_source, (int value), handle.MPI_SOURCE = value;)
#define STRIDE_Status_Get_tag(M) \
    M(int, Get_tag, () const, return handle.MPI_TAG;)
#define STRIDE_Status_Set_tag(M) \
    M(void, Set_tag, (int value), handle.MPI_TAG = value;)
#define STRIDE_Status_Get_error(M) \
    M(int, Get_error, () const, return handle.MPI_ERROR;)
#define STRIDE_Status_Set_error(M) \
    M(void, Set_error, (int value), handle.MPI_ERROR = value;)

/* Info */
#define STRIDE_Info_Free(M) \
    M(void, Free, (), check(MPI_Info_free(&handle));)
#define STRIDE_Info_Create(M) \
    M(Info, Create, (), MPI_Info out = MPI_Info(); check(MPI_Info_create(&out)); return out;)
#define STRIDE_Info_Dup(M) \
    M(Info, Dup, () const, MPI_Info out = MPI_Info(); check(MPI_Info_dup(handle, &out)); return out;)
#define STRIDE_Info_Delete(M) \
    M(void, Delete, (const char *key), check(MPI_Info_delete(handle, key));)
#define STRIDE_Info_Set(M) \
    M(void, Set, (const char *key, const char *value), check(MPI_Info_set(handle, key, value));)
#define STRIDE_Info_Get(M) \
    M(bool, Get, (const char *key, int length, char *value) const, int out = int(); check(MPI_Info_get(handle, key, \
      length, value, &out)); return out;)
#define STRIDE_Info_Get_nkeys(M) \
    M(int, Get_nkeys, () const, int out = int(); check(MPI_Info_get_nkeys(handle, &out)); return out;)
#define STRIDE_Info_Get_nthkey(M) \
    M(void, Get_nthkey, (int n, char *key) const, check(MPI_Info_get_nthkey(handle, n, key));)
#define STRIDE_Info_Get_valuelen(M) \
    M(bool, Get_valuelen, (const char *key, int &length) const, int out = int(); check(MPI_Info_get_valuelen(handle, key, \
      &length, &out)); return out;)

/* Group */
#define STRIDE_Group_Free(M) \
    M(void, Free, (), check(MPI_Group_free(&handle));)
#define STRIDE_Group_Get_size(M) \
    M(int, Get_size, () const, int out = int(); check(MPI_Group_size(handle, &out)); return out;)
#define STRIDE_Group_Get_rank(M) \
    M(int, Get_rank, () const, int out = int(); check(MPI_Group_rank(handle, &out)); return out;)
#define STRIDE_Group_Incl(M) \
    M(Group, Incl, (int n, const int ranks[]) const, MPI_Group out = MPI_Group(); check(MPI_Group_incl(handle, n, ranks, \
      &out)); return out;)
#define STRIDE_Group_Range_incl(M) \
    M(Group, Range_incl, (int n, const int ranges[][3]) const, MPI_Group out = MPI_Group(); \
      check(MPI_Group_range_incl(handle, n, const_cast<int (*)[3]>(ranges), &out)); return out;)
#define STRIDE_Group_Excl(M) \
    M(Group, Excl, (int n, const int ranks[]) const, MPI_Group out = MPI_Group(); check(MPI_Group_excl(handle, n, ranks, \
      &out)); return out;)
#define STRIDE_Group_Range_excl(M) \
    M(Group, Range_excl, (int n, const int ranges[][3]) const, MPI_Group out = MPI_Group(); \
      check(MPI_Group_range_excl(handle, n, const_cast<int (*)[3]>(ranges), &out)); return out;)
#define STRIDE_Group_Union(M) \
    M(Group, Union, (const Group &first, const Group &second), MPI_Group out = MPI_Group(); check(MPI_Group_union(first, \
      second, &out)); return out;)
#define STRIDE_Group_Intersect(M) \
    M(Group, Intersect, (const Group &first, const Group &second), MPI_Group out = MPI_Group(); \
      check(MPI_Group_intersection(first, second, &out)); return out;)
#define STRIDE_Group_Difference(M) \
    M(Group, Difference, (const Group &first, const Group &second), MPI_Group out = MPI_Group(); \
      check(MPI_Group_difference(first, second, &out)); return out;)
#define STRIDE_Group_Compare(M) \
    M(int, Compare, (const Group &first, const Group &second), int out = int(); check(MPI_Group_compare(first, second, \
      &out)); return out;)
#define STRIDE_Group_Translate_ranks(M) \
    M(void, Translate_ranks, (const Group &from, int n, const int ranks[], const Group &to, int found[]), \
      check(MPI_Group_translate_ranks(from, n, ranks, to, found));)

/* Datatype */
#define STRIDE_Datatype_Free(M) \
    M(void, Free, (), check(MPI_Type_free(&handle));)
#define STRIDE_Datatype_Commit(M) \
    M(void, Commit, (), check(MPI_Type_commit(&handle));)
#define STRIDE_Datatype_Set_attr(M) \
    M(void, Set_attr, (int key, const void *value), check(MPI_Type_set_attr(handle, key, const_cast<void *>(value)));)
#define STRIDE_Datatype_Get_attr(M) \
    M(bool, Get_attr, (int key, void *value) const, int out = int(); check(MPI_Type_get_attr(handle, key, value, &out)); \
      return out;)
#define STRIDE_Datatype_Delete_attr(M) \
    M(void, Delete_attr, (int key), check(MPI_Type_delete_attr(handle, key));)
#define STRIDE_Datatype_Set_name(M) \
    M(void, Set_name, (const char *name), check(MPI_Type_set_name(handle, name));)
#define STRIDE_Datatype_Get_name(M) \
    M(void, Get_name, (char *name, int &length) const, check(MPI_Type_get_name(handle, name, &length));)
#define STRIDE_Datatype_Create_keyval(M) \
    M(int, Create_keyval, (Copy_attr_function *copy, Delete_attr_function *remove, void *state), return Keyval<Datatype, \
      MPI_Datatype>::create(MPI_Type_create_keyval, 0, 0, copy, remove, state);)
#define STRIDE_Datatype_Free_keyval(M) \
    M(void, Free_keyval, (int &key), check(MPI_Type_free_keyval(&key));)
#define STRIDE_Datatype_NULL_COPY_FN(M) \
    M(int, NULL_COPY_FN, (const Datatype &, int, void *, const void *, void *, bool &flag), flag = false; return \
      MPI_SUCCESS;)
#define STRIDE_Datatype_DUP_FN(M) \
    M(int, DUP_FN, (const Datatype &, int, void *, const void *in, void *out, bool &flag), *static_cast<const void \
      **>(out) = in; flag = true; return MPI_SUCCESS;)
#define STRIDE_Datatype_NULL_DELETE_FN(M) \
    M(int, NULL_DELETE_FN, (Datatype &, int, void *, void *), return MPI_SUCCESS;)
#define STRIDE_Datatype_Dup(M) \
    M(Datatype, Dup, () const, MPI_Datatype out = MPI_Datatype(); check(MPI_Type_dup(handle, &out)); return out;)
#define STRIDE_Datatype_Create_contiguous(M) \
    M(Datatype, Create_contiguous, (int count) const, MPI_Datatype out = MPI_Datatype(); check(MPI_Type_contiguous(count, \
      handle, &out)); return out;)
#define STRIDE_Datatype_Create_vector(M) \
    M(Datatype, Create_vector, (int count, int length, int stride) const, MPI_Datatype out = MPI_Datatype(); \
      check(MPI_Type_vector(count, length, stride, handle, &out)); return out;)
#define STRIDE_Datatype_Create_hvector(M) \
    M(Datatype, Create_hvector, (int count, int length, Aint stride) const, MPI_Datatype out = MPI_Datatype(); \
      check(MPI_Type_create_hvector(count, length, stride, handle, &out)); return out;)
#define STRIDE_Datatype_Create_indexed(M) \
    M(Datatype, Create_indexed, (int count, const int lengths[], const int offsets[]) const, MPI_Datatype out = \
      MPI_Datatype(); check(MPI_Type_indexed(count, lengths, offsets, handle, &out)); return out;)
#define STRIDE_Datatype_Create_hindexed(M) \
    M(Datatype, Create_hindexed, (int count, const int lengths[], const Aint offsets[]) const, MPI_Datatype out = \
      MPI_Datatype(); check(MPI_Type_create_hindexed(count, lengths, offsets, handle, &out)); return out;)
#define STRIDE_Datatype_Create_indexed_block(M) \
    M(Datatype, Create_indexed_block, (int count, int length, const int offsets[]) const, MPI_Datatype out = \
      MPI_Datatype(); check(MPI_Type_create_indexed_block(count, length, offsets, handle, &out)); return out;)
#define STRIDE_Datatype_Create_subarray(M) \
    M(Datatype, Create_subarray, (int ndims, const int sizes[], const int subsizes[], const int starts[], int order) \
      const, MPI_Datatype out = MPI_Datatype(); check(MPI_Type_create_subarray(ndims, sizes, subsizes, starts, order, \
      handle, &out)); return out;)
#define STRIDE_Datatype_Create_darray(M) \
    M(Datatype, Create_darray, (int size, int rank, int ndims, const int sizes[], const int distribs[], const int dargs[], \
      const int psizes[], int order) const, MPI_Datatype out = MPI_Datatype(); check(MPI_Type_create_darray(size, rank, \
      ndims, sizes, distribs, dargs, psizes, order, handle, &out)); return out;)
#define STRIDE_Datatype_Create_resized(M) \
    M(Datatype, Create_resized, (Aint lb, Aint extent) const, MPI_Datatype out = MPI_Datatype(); \
      check(MPI_Type_create_resized(handle, lb, extent, &out)); return out;)
#define STRIDE_Datatype_Create_struct(M) \
    M(Datatype, Create_struct, (int count, const int lengths[], const Aint offsets[], const Datatype types[]), \
      MPI_Datatype out = MPI_Datatype(); check(MPI_Type_create_struct(count, lengths, offsets, \
      copy_as<MPI_Datatype>(types, count).data(), &out)); return out;)
#define STRIDE_Datatype_Create_f90_integer(M) \
    M(Datatype, Create_f90_integer, (int r), MPI_Datatype out = MPI_Datatype(); check(MPI_Type_create_f90_integer(r, \
      &out)); return out;)
#define STRIDE_Datatype_Create_f90_real(M) \
    M(Datatype, Create_f90_real, (int p, int r), MPI_Datatype out = MPI_Datatype(); check(MPI_Type_create_f90_real(p, r, \
      &out)); return out;)
#define STRIDE_Datatype_Create_f90_complex(M) \
    M(Datatype, Create_f90_complex, (int p, int r), MPI_Datatype out = MPI_Datatype(); \
      check(MPI_Type_create_f90_complex(p, r, &out)); return out;)
#define STRIDE_Datatype_Match_size(M) \
    M(Datatype, Match_size, (int typeclass, int size), MPI_Datatype out = MPI_Datatype(); \
      check(MPI_Type_match_size(typeclass, size, &out)); return out;)
#define STRIDE_Datatype_Get_size(M) \
    M(int, Get_size, () const, int out = int(); check(MPI_Type_size(handle, &out)); return out;)
#define STRIDE_Datatype_Get_extent(M) \
    M(void, Get_extent, (Aint &lb, Aint &extent) const, check(MPI_Type_get_extent(handle, &lb, &extent));)
#define STRIDE_Datatype_Get_true_extent(M) \
    M(void, Get_true_extent, (Aint &lb, Aint &extent) const, check(MPI_Type_get_true_extent(handle, &lb, &extent));)
#define STRIDE_Datatype_Pack(M) \
    M(void, Pack, (const void *in, int count, void *out, int size, int &position, const Comm &comm) const, \
      check(MPI_Pack(in, count, handle, out, size, &position, comm));)
#define STRIDE_Datatype_Unpack(M) \
    M(void, Unpack, (const void *in, int size, void *out, int count, int &position, const Comm &comm) const, \
      check(MPI_Unpack(in, size, &position, out, count, handle, comm));)
#define STRIDE_Datatype_Pack_size(M) \
    M(int, Pack_size, (int count, const Comm &comm) const, int out = int(); check(MPI_Pack_size(count, handle, comm, \
      &out)); return out;)
#define STRIDE_Datatype_Pack_external(M) \
    M(void, Pack_external, (const char *datarep, const void *in, int count, void *out, Aint size, Aint &position) const, \
      check(MPI_Pack_external(datarep, in, count, handle, out, size, &position));)
#define STRIDE_Datatype_Unpack_external(M) \
    M(void, Unpack_external, (const char *datarep, const void *in, Aint size, Aint &position, void *out, int count) const, \
      check(MPI_Unpack_external(datarep, in, size, &position, out, count, handle));)
#define STRIDE_Datatype_Pack_external_size(M) \
    M(Aint, Pack_external_size, (const char *datarep, int count) const, MPI_Aint out = MPI_Aint(); \
      check(MPI_Pack_external_size(datarep, count, handle, &out)); return out;)
#define STRIDE_Datatype_Get_envelope(M) \
    M(void, Get_envelope, (int &integers, int &addresses, int &types, int &combiner) const, \
      check(MPI_Type_get_envelope(handle, &integers, &addresses, &types, &combiner));)
#define STRIDE_Datatype_Get_contents(M) \
    M(void, Get_contents, (int max_integers, int max_addresses, int max_types, int integers[], Aint addresses[], Datatype \
      types[]) const, Mirror<MPI_Datatype, Datatype> raw(types, max_types); check(MPI_Type_get_contents(handle, \
      max_integers, max_addresses, max_types, integers, addresses, raw));)

/* Request */
#define STRIDE_Request_Free(M) \
    M(void, Free, (), check(MPI_Request_free(&handle));)
#define STRIDE_Request_Wait_status(M) \
    M(void, Wait, (Status &status), check(MPI_Wait(&handle, status));)
#define STRIDE_Request_Wait(M) \
    M(void, Wait, (), check(MPI_Wait(&handle, MPI_STATUS_IGNORE));)
#define STRIDE_Request_Test_status(M) \
    M(bool, Test, (Status &status), int out = int(); check(MPI_Test(&handle, &out, status)); return out;)
#define STRIDE_Request_Test(M) \
    M(bool, Test, (), int out = int(); check(MPI_Test(&handle, &out, MPI_STATUS_IGNORE)); return out;)
#define STRIDE_Request_Get_status_status(M) \
    M(bool, Get_status, (Status &status) const, int out = int(); check(MPI_Request_get_status(handle, &out, status)); \
      return out;)
#define STRIDE_Request_Get_status(M) \
    M(bool, Get_status, () const, int out = int(); check(MPI_Request_get_status(handle, &out, MPI_STATUS_IGNORE)); return \
      out;)
#define STRIDE_Request_Cancel(M) \
    M(void, Cancel, () const, MPI_Request copy = handle; check(MPI_Cancel(&copy));)
#define STRIDE_Request_Waitany_status(M) \
    M(int, Waitany, (int count, Request requests[], Status &status), int out = 0; check(MPI_Waitany(count, \
      Mirror<MPI_Request, Request>(requests, count), &out, status)); return out;)
#define STRIDE_Request_Waitany(M) \
    M(int, Waitany, (int count, Request requests[]), int out = 0; check(MPI_Waitany(count, Mirror<MPI_Request, \
      Request>(requests, count), &out, MPI_STATUS_IGNORE)); return out;)
#define STRIDE_Request_Testany_status(M) \
    M(bool, Testany, (int count, Request requests[], int &index, Status &status), int out = 0; check(MPI_Testany(count, \
      Mirror<MPI_Request, Request>(requests, count), &index, &out, status)); return out;)
#define STRIDE_Request_Testany(M) \
    M(bool, Testany, (int count, Request requests[], int &index), int out = 0; check(MPI_Testany(count, \
      Mirror<MPI_Request, Request>(requests, count), &index, &out, MPI_STATUS_IGNORE)); return out;)
#define STRIDE_Request_Waitall_status(M) \
    M(void, Waitall, (int count, Request requests[], Status statuses[]), check(MPI_Waitall(count, Mirror<MPI_Request, \
      Request>(requests, count), Mirror<MPI_Status, Status>(statuses, count)));)
#define STRIDE_Request_Waitall(M) \
    M(void, Waitall, (int count, Request requests[]), check(MPI_Waitall(count, Mirror<MPI_Request, Request>(requests, \
      count), MPI_STATUSES_IGNORE));)
#define STRIDE_Request_Testall_status(M) \
    M(bool, Testall, (int count, Request requests[], Status statuses[]), int out = 0; check(MPI_Testall(count, \
      Mirror<MPI_Request, Request>(requests, count), &out, Mirror<MPI_Status, Status>(statuses, count))); return out;)
#define STRIDE_Request_Testall(M) \
    M(bool, Testall, (int count, Request requests[]), int out = 0; check(MPI_Testall(count, Mirror<MPI_Request, \
      Request>(requests, count), &out, MPI_STATUSES_IGNORE)); return out;)
#define STRIDE_Request_Waitsome_status(M) \
    M(int, Waitsome, (int count, Request requests[], int indices[], Status statuses[]), int out = 0; \
      check(MPI_Waitsome(count, Mirror<MPI_Request, Request>(requests, count), &out, indices, Mirror<MPI_Status, \
      Status>(statuses, count))); return out;)
#define STRIDE_Request_Waitsome(M) \
    M(int, Waitsome, (int count, Request requests[], int indices[]), int out = 0; check(MPI_Waitsome(count, \
      Mirror<MPI_Request, Request>(requests, count), &out, indices, MPI_STATUSES_IGNORE)); return out;)
#define STRIDE_Request_Testsome_status(M) \
    M(int, Testsome, (int count, Request requests[], int indices[], Status statuses[]), int out = 0; \
      check(MPI_Testsome(count, Mirror<MPI_Request, Request>(requests, count), &out, indices, Mirror<MPI_Status, \
      Status>(statuses, count))); return out;)
#define STRIDE_Request_Testsome(M) \
    M(int, Testsome, (int count, Request requests[], int indices[]), int out = 0; check(MPI_Testsome(count, \
      Mirror<MPI_Request, Request>(requests, count), &out, indices, MPI_STATUSES_IGNORE)); return out;)

/* Prequest */
#define STRIDE_Prequest_Start(M) \
    M(void, Start, (), check(MPI_Start(&handle));)
#define STRIDE_Prequest_Startall(M) \
    M(void, Startall, (int count, Prequest requests[]), check(MPI_Startall(count, Mirror<MPI_Request, Prequest>(requests, \
      count)));)

/* Grequest */
#define STRIDE_Grequest_Complete(M) \
    M(void, Complete, (), check(MPI_Grequest_complete(handle));)
#define STRIDE_Grequest_Start(M) \
    M(Grequest, Start, (Query_function *query, Free_function *release, Cancel_function *cancel, void *state), return \
      Generalized::start(query, release, cancel, state);)

/* Comm */
#define STRIDE_Comm_Free(M) \
    M(void, Free, (), check(MPI_Comm_free(&handle));)
#define STRIDE_Comm_Disconnect(M) \
    M(void, Disconnect, (), check(MPI_Comm_disconnect(&handle));)
#define STRIDE_Comm_Set_attr(M) \
    M(void, Set_attr, (int key, const void *value) const, check(MPI_Comm_set_attr(handle, key, const_cast<void \
      *>(value)));)
#define STRIDE_Comm_Get_attr(M) \
    M(bool, Get_attr, (int key, void *value) const, int out = int(); check(MPI_Comm_get_attr(handle, key, value, &out)); \
      return out;)
#define STRIDE_Comm_Delete_attr(M) \
    M(void, Delete_attr, (int key), check(MPI_Comm_delete_attr(handle, key));)
#define STRIDE_Comm_Set_name(M) \
    M(void, Set_name, (const char *name), check(MPI_Comm_set_name(handle, name));)
#define STRIDE_Comm_Get_name(M) \
    M(void, Get_name, (char *name, int &length) const, check(MPI_Comm_get_name(handle, name, &length));)
#define STRIDE_Comm_Create_keyval(M) \
    M(int, Create_keyval, (Copy_attr_function *copy, Delete_attr_function *remove, void *state), return Keyval<Comm, \
      MPI_Comm>::create(MPI_Comm_create_keyval, 0, 0, copy, remove, state);)
#define STRIDE_Comm_Free_keyval(M) \
    M(void, Free_keyval, (int &key), check(MPI_Comm_free_keyval(&key));)
#define STRIDE_Comm_NULL_COPY_FN(M) \
    M(int, NULL_COPY_FN, (const Comm &, int, void *, void *, void *, bool &flag), flag = false; return MPI_SUCCESS;)
#define STRIDE_Comm_DUP_FN(M) \
    M(int, DUP_FN, (const Comm &, int, void *, void *in, void *out, bool &flag), *static_cast<const void **>(out) = in; \
      flag = true; return MPI_SUCCESS;)
#define STRIDE_Comm_NULL_DELETE_FN(M) \
    M(int, NULL_DELETE_FN, (Comm &, int, void *, void *), return MPI_SUCCESS;)
#define STRIDE_Comm_Set_errhandler(M) \
    M(void, Set_errhandler, (const Errhandler &errhandler) const, set_errhandler(MPI_Comm_set_errhandler, \
      MPI_Comm_create_errhandler, handle, errhandler);)
#define STRIDE_Comm_Get_errhandler(M) \
    M(Errhandler, Get_errhandler, () const, MPI_Errhandler out = MPI_Errhandler(); check(MPI_Comm_get_errhandler(handle, \
      &out)); return out;)
#define STRIDE_Comm_Call_errhandler(M) \
    M(void, Call_errhandler, (int code) const, check(MPI_Comm_call_errhandler(handle, code));)
#define STRIDE_Comm_Create_errhandler(M) \
    M(Errhandler, Create_errhandler, (Errhandler_function *function), MPI_Errhandler out; \
      check(MPI_Comm_create_errhandler(relay_for<ErrorRelay<Comm, MPI_Comm> >(function), &out)); return out;)
#define STRIDE_Comm_Send(M) \
    M(void, Send, (const void *buffer, int count, const Datatype &type, int to, int tag) const, check(MPI_Send(buffer, \
      count, type, to, tag, handle));)
#define STRIDE_Comm_Isend(M) \
    M(Request, Isend, (const void *buffer, int count, const Datatype &type, int to, int tag) const, MPI_Request out = \
      MPI_Request(); check(MPI_Isend(buffer, count, type, to, tag, handle, &out)); return out;)
#define STRIDE_Comm_Send_init(M) \
    M(Prequest, Send_init, (const void *buffer, int count, const Datatype &type, int to, int tag) const, MPI_Request out = \
      MPI_Request(); check(MPI_Send_init(buffer, count, type, to, tag, handle, &out)); return out;)
#define STRIDE_Comm_Bsend(M) \
    M(void, Bsend, (const void *buffer, int count, const Datatype &type, int to, int tag) const, check(MPI_Bsend(buffer, \
      count, type, to, tag, handle));)
#define STRIDE_Comm_Ibsend(M) \
    M(Request, Ibsend, (const void *buffer, int count, const Datatype &type, int to, int tag) const, MPI_Request out = \
      MPI_Request(); check(MPI_Ibsend(buffer, count, type, to, tag, handle, &out)); return out;)
#define STRIDE_Comm_Bsend_init(M) \
    M(Prequest, Bsend_init, (const void *buffer, int count, const Datatype &type, int to, int tag) const, MPI_Request out \
      = MPI_Request(); check(MPI_Bsend_init(buffer, count, type, to, tag, handle, &out)); return out;)
#define STRIDE_Comm_Ssend(M) \
    M(void, Ssend, (const void *buffer, int count, const Datatype &type, int to, int tag) const, check(MPI_Ssend(buffer, \
      count, type, to, tag, handle));)
#define STRIDE_Comm_Issend(M) \
    M(Request, Issend, (const void *buffer, int count, const Datatype &type, int to, int tag) const, MPI_Request out = \
      MPI_Request(); check(MPI_Issend(buffer, count, type, to, tag, handle, &out)); return out;)
#define STRIDE_Comm_Ssend_init(M) \
    M(Prequest, Ssend_init, (const void *buffer, int count, const Datatype &type, int to, int tag) const, MPI_Request out \
      = MPI_Request(); check(MPI_Ssend_init(buffer, count, type, to, tag, handle, &out)); return out;)
#define STRIDE_Comm_Rsend(M) \
    M(void, Rsend, (const void *buffer, int count, const Datatype &type, int to, int tag) const, check(MPI_Rsend(buffer, \
      count, type, to, tag, handle));)
#define STRIDE_Comm_Irsend(M) \
    M(Request, Irsend, (const void *buffer, int count, const Datatype &type, int to, int tag) const, MPI_Request out = \
      MPI_Request(); check(MPI_Irsend(buffer, count, type, to, tag, handle, &out)); return out;)
#define STRIDE_Comm_Rsend_init(M) \
    M(Prequest, Rsend_init, (const void *buffer, int count, const Datatype &type, int to, int tag) const, MPI_Request out \
      = MPI_Request(); check(MPI_Rsend_init(buffer, count, type, to, tag, handle, &out)); return out;)
#define STRIDE_Comm_Recv_status(M) \
    M(void, Recv, (void *buffer, int count, const Datatype &type, int from, int tag, Status &status) const, \
      check(MPI_Recv(buffer, count, type, from, tag, handle, status));)
#define STRIDE_Comm_Recv(M) \
    M(void, Recv, (void *buffer, int count, const Datatype &type, int from, int tag) const, check(MPI_Recv(buffer, count, \
      type, from, tag, handle, MPI_STATUS_IGNORE));)
#define STRIDE_Comm_Irecv(M) \
    M(Request, Irecv, (void *buffer, int count, const Datatype &type, int from, int tag) const, MPI_Request out = \
      MPI_Request(); check(MPI_Irecv(buffer, count, type, from, tag, handle, &out)); return out;)
#define STRIDE_Comm_Recv_init(M) \
    M(Prequest, Recv_init, (void *buffer, int count, const Datatype &type, int from, int tag) const, MPI_Request out = \
      MPI_Request(); check(MPI_Recv_init(buffer, count, type, from, tag, handle, &out)); return out;)
#define STRIDE_Comm_Probe_status(M) \
    M(void, Probe, (int from, int tag, Status &status) const, check(MPI_Probe(from, tag, handle, status));)
#define STRIDE_Comm_Probe(M) \
    M(void, Probe, (int from, int tag) const, check(MPI_Probe(from, tag, handle, MPI_STATUS_IGNORE));)
#define STRIDE_Comm_Iprobe_status(M) \
    M(bool, Iprobe, (int from, int tag, Status &status) const, int out = int(); check(MPI_Iprobe(from, tag, handle, &out, \
      status)); return out;)
#define STRIDE_Comm_Iprobe(M) \
    M(bool, Iprobe, (int from, int tag) const, int out = int(); check(MPI_Iprobe(from, tag, handle, &out, \
      MPI_STATUS_IGNORE)); return out;)
#define STRIDE_Comm_Sendrecv_status(M) \
    M(void, Sendrecv, (const void *in, int in_count, const Datatype &in_type, int to, int in_tag, void *out, int \
      out_count, const Datatype &out_type, int from, int out_tag, Status &status) const, check(MPI_Sendrecv(in, in_count, \
      in_type, to, in_tag, out, out_count, out_type, from, out_tag, handle, status));)
#define STRIDE_Comm_Sendrecv(M) \
    M(void, Sendrecv, (const void *in, int in_count, const Datatype &in_type, int to, int in_tag, void *out, int \
      out_count, const Datatype &out_type, int from, int out_tag) const, check(MPI_Sendrecv(in, in_count, in_type, to, \
      in_tag, out, out_count, out_type, from, out_tag, handle, MPI_STATUS_IGNORE));)
#define STRIDE_Comm_Sendrecv_replace_status(M) \
    M(void, Sendrecv_replace, (void *buffer, int count, const Datatype &type, int to, int in_tag, int from, int out_tag, \
      Status &status) const, check(MPI_Sendrecv_replace(buffer, count, type, to, in_tag, from, out_tag, handle, status));)
#define STRIDE_Comm_Sendrecv_replace(M) \
    M(void, Sendrecv_replace, (void *buffer, int count, const Datatype &type, int to, int in_tag, int from, int out_tag) \
      const, check(MPI_Sendrecv_replace(buffer, count, type, to, in_tag, from, out_tag, handle, MPI_STATUS_IGNORE));)
#define STRIDE_Comm_Get_group(M) \
    M(Group, Get_group, () const, MPI_Group out = MPI_Group(); check(MPI_Comm_group(handle, &out)); return out;)
#define STRIDE_Comm_Get_size(M) \
    M(int, Get_size, () const, int out = int(); check(MPI_Comm_size(handle, &out)); return out;)
#define STRIDE_Comm_Get_rank(M) \
    M(int, Get_rank, () const, int out = int(); check(MPI_Comm_rank(handle, &out)); return out;)
#define STRIDE_Comm_Is_inter(M) \
    M(bool, Is_inter, () const, int out = int(); check(MPI_Comm_test_inter(handle, &out)); return out;)
#define STRIDE_Comm_Get_topology(M) \
    M(int, Get_topology, () const, int out = int(); check(MPI_Topo_test(handle, &out)); return out;)
#define STRIDE_Comm_Abort(M) \
    M(void, Abort, (int code) const, check(MPI_Abort(handle, code));)
#define STRIDE_Comm_Barrier(M) \
    M(void, Barrier, () const, check(MPI_Barrier(handle));)
#define STRIDE_Comm_Bcast(M) \
    M(void, Bcast, (void *buffer, int count, const Datatype &type, int root) const, check(MPI_Bcast(buffer, count, type, \
      root, handle));)
#define STRIDE_Comm_Gather(M) \
    M(void, Gather, (const void *in, int in_count, const Datatype &in_type, void *out, int out_count, const Datatype \
      &out_type, int root) const, check(MPI_Gather(in, in_count, in_type, out, out_count, out_type, root, handle));)
#define STRIDE_Comm_Gatherv(M) \
    M(void, Gatherv, (const void *in, int in_count, const Datatype &in_type, void *out, const int out_counts[], const int \
      out_offsets[], const Datatype &out_type, int root) const, check(MPI_Gatherv(in, in_count, in_type, out, out_counts, \
      out_offsets, out_type, root, handle));)
#define STRIDE_Comm_Scatter(M) \
    M(void, Scatter, (const void *in, int in_count, const Datatype &in_type, void *out, int out_count, const Datatype \
      &out_type, int root) const, check(MPI_Scatter(in, in_count, in_type, out, out_count, out_type, root, handle));)
#define STRIDE_Comm_Scatterv(M) \
    M(void, Scatterv, (const void *in, const int in_counts[], const int in_offsets[], const Datatype &in_type, void *out, \
      int out_count, const Datatype &out_type, int root) const, check(MPI_Scatterv(in, in_counts, in_offsets, in_type, \
      out, out_count, out_type, root, handle));)
#define STRIDE_Comm_Allgather(M) \
    M(void, Allgather, (const void *in, int in_count, const Datatype &in_type, void *out, int out_count, const Datatype \
      &out_type) const, check(MPI_Allgather(in, in_count, in_type, out, out_count, out_type, handle));)
#define STRIDE_Comm_Allgatherv(M) \
    M(void, Allgatherv, (const void *in, int in_count, const Datatype &in_type, void *out, const int out_counts[], const \
      int out_offsets[], const Datatype &out_type) const, check(MPI_Allgatherv(in, in_count, in_type, out, out_counts, \
      out_offsets, out_type, handle));)
#define STRIDE_Comm_Alltoall(M) \
    M(void, Alltoall, (const void *in, int in_count, const Datatype &in_type, void *out, int out_count, const Datatype \
      &out_type) const, check(MPI_Alltoall(in, in_count, in_type, out, out_count, out_type, handle));)
#define STRIDE_Comm_Alltoallv(M) \
    M(void, Alltoallv, (const void *in, const int in_counts[], const int in_offsets[], const Datatype &in_type, void *out, \
      const int out_counts[], const int out_offsets[], const Datatype &out_type) const, check(MPI_Alltoallv(in, in_counts, \
      in_offsets, in_type, out, out_counts, out_offsets, out_type, handle));)
#define STRIDE_Comm_Reduce(M) \
    M(void, Reduce, (const void *in, void *out, int count, const Datatype &type, const Op &op, int root) const, \
      check(MPI_Reduce(in, out, count, type, op, root, handle));)
#define STRIDE_Comm_Allreduce(M) \
    M(void, Allreduce, (const void *in, void *out, int count, const Datatype &type, const Op &op) const, \
      check(MPI_Allreduce(in, out, count, type, op, handle));)
#define STRIDE_Comm_Reduce_scatter_block(M) \
    M(void, Reduce_scatter_block, (const void *in, void *out, int count, const Datatype &type, const Op &op) const, \
      check(MPI_Reduce_scatter_block(in, out, count, type, op, handle));)
#define STRIDE_Comm_Reduce_scatter(M) \
    M(void, Reduce_scatter, (const void *in, void *out, const int counts[], const Datatype &type, const Op &op) const, \
      check(MPI_Reduce_scatter(in, out, counts, type, op, handle));)
#define STRIDE_Comm_Alltoallw(M) \
    M(void, Alltoallw, (const void *in, const int in_counts[], const int in_offsets[], const Datatype in_types[], void \
      *out, const int out_counts[], const int out_offsets[], const Datatype out_types[]) const, int n = partners(handle); \
      check(MPI_Alltoallw(in, in_counts, in_offsets, copy_as<MPI_Datatype>(in_types, in == MPI_IN_PLACE ? 0 : n).data(), \
      out, out_counts, out_offsets, copy_as<MPI_Datatype>(out_types, n).data(), handle));)
#define STRIDE_Comm_Compare(M) \
    M(int, Compare, (const Comm &first, const Comm &second), int out = int(); check(MPI_Comm_compare(first, second, \
      &out)); return out;)
#define STRIDE_Comm_Get_parent(M) \
    M(Intercomm, Get_parent, (), MPI_Comm out = MPI_Comm(); check(MPI_Comm_get_parent(&out)); return out;)
#define STRIDE_Comm_Join(M) \
    M(Intercomm, Join, (int socket), MPI_Comm out = MPI_Comm(); check(MPI_Comm_join(socket, &out)); return out;)

/* Intercomm */
#define STRIDE_Intercomm_Dup(M) \
    M(Intercomm, Dup, () const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_dup(handle, &out)); return out;)
#define STRIDE_Intercomm_Clone(M) \
    M(Intercomm &, Clone, () const, return *new Intercomm(Dup());)
#define STRIDE_Intercomm_Create(M) \
    M(Intercomm, Create, (const Group &group) const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_create(handle, group, \
      &out)); return out;)
#define STRIDE_Intercomm_Split(M) \
    M(Intercomm, Split, (int color, int key) const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_split(handle, color, key, \
      &out)); return out;)
#define STRIDE_Intercomm_Get_remote_size(M) \
    M(int, Get_remote_size, () const, int out = int(); check(MPI_Comm_remote_size(handle, &out)); return out;)
#define STRIDE_Intercomm_Get_remote_group(M) \
    M(Group, Get_remote_group, () const, MPI_Group out = MPI_Group(); check(MPI_Comm_remote_group(handle, &out)); return \
      out;)
#define STRIDE_Intercomm_Merge(M) \
    M(Intracomm, Merge, (bool high) const, MPI_Comm out = MPI_Comm(); check(MPI_Intercomm_merge(handle, high, &out)); \
      return out;)

/* Intracomm */
#define STRIDE_Intracomm_Dup(M) \
    M(Intracomm, Dup, () const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_dup(handle, &out)); return out;)
#define STRIDE_Intracomm_Clone(M) \
    M(Intracomm &, Clone, () const, return *new Intracomm(Dup());)
#define STRIDE_Intracomm_Create(M) \
    M(Intracomm, Create, (const Group &group) const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_create(handle, group, \
      &out)); return out;)
#define STRIDE_Intracomm_Split(M) \
    M(Intracomm, Split, (int color, int key) const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_split(handle, color, key, \
      &out)); return out;)
#define STRIDE_Intracomm_Scan(M) \
    M(void, Scan, (const void *in, void *out, int count, const Datatype &type, const Op &op) const, check(MPI_Scan(in, \
      out, count, type, op, handle));)
#define STRIDE_Intracomm_Exscan(M) \
    M(void, Exscan, (const void *in, void *out, int count, const Datatype &type, const Op &op) const, check(MPI_Exscan(in, \
      out, count, type, op, handle));)
#define STRIDE_Intracomm_Create_intercomm(M) \
    M(Intercomm, Create_intercomm, (int leader, const Comm &peer, int remote_leader, int tag) const, MPI_Comm out = \
      MPI_Comm(); check(MPI_Intercomm_create(handle, leader, peer, remote_leader, tag, &out)); return out;)
#define STRIDE_Intracomm_Create_cart(M) \
    M(Cartcomm, Create_cart, (int ndims, const int dims[], const bool periods[], bool reorder) const, MPI_Comm out = \
      MPI_Comm(); check(MPI_Cart_create(handle, ndims, dims, copy_as<int>(periods, ndims).data(), reorder, &out)); return \
      out;)
#define STRIDE_Intracomm_Create_graph(M) \
    M(Graphcomm, Create_graph, (int nodes, const int index[], const int edges[], bool reorder) const, MPI_Comm out = \
      MPI_Comm(); check(MPI_Graph_create(handle, nodes, index, edges, reorder, &out)); return out;)
#define STRIDE_Intracomm_Accept(M) \
    M(Intercomm, Accept, (const char *port, const Info &info, int root) const, MPI_Comm out = MPI_Comm(); \
      check(MPI_Comm_accept(port, info, root, handle, &out)); return out;)
#define STRIDE_Intracomm_Connect(M) \
    M(Intercomm, Connect, (const char *port, const Info &info, int root) const, MPI_Comm out = MPI_Comm(); \
      check(MPI_Comm_connect(port, info, root, handle, &out)); return out;)
#define STRIDE_Intracomm_Spawn(M) \
    M(Intercomm, Spawn, (const char *command, const char *argv[], int processes, const Info &info, int root) const, \
      MPI_Comm out = MPI_Comm(); check(MPI_Comm_spawn(command, const_cast<char **>(argv), processes, info, root, handle, \
      &out, MPI_ERRCODES_IGNORE)); return out;)
#define STRIDE_Intracomm_Spawn_multiple(M) \
    M(Intercomm, Spawn_multiple, (int count, const char *commands[], const char **argvs[], const int processes[], const \
      Info infos[], int root) const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_spawn_multiple(count, const_cast<char \
      **>(commands), const_cast<char ***>(argvs), processes, copy_as<MPI_Info>(infos, Get_rank() == root ? count : \
      0).data(), root, handle, &out, MPI_ERRCODES_IGNORE)); return out;)
#define STRIDE_Intracomm_Spawn_codes(M) \
    M(Intercomm, Spawn, (const char *command, const char *argv[], int processes, const Info &info, int root, int codes[]) \
      const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_spawn(command, const_cast<char **>(argv), processes, info, root, \
      handle, &out, codes)); return out;)
#define STRIDE_Intracomm_Spawn_multiple_codes(M) \
    M(Intercomm, Spawn_multiple, (int count, const char *commands[], const char **argvs[], const int processes[], const \
      Info infos[], int root, int codes[]) const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_spawn_multiple(count, \
      const_cast<char **>(commands), const_cast<char ***>(argvs), processes, copy_as<MPI_Info>(infos, Get_rank() == root ? \
      count : 0).data(), root, handle, &out, codes)); return out;)

/* Cartcomm */
#define STRIDE_Cartcomm_Dup(M) \
    M(Cartcomm, Dup, () const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_dup(handle, &out)); return out;)
#define STRIDE_Cartcomm_Clone(M) \
    M(Cartcomm &, Clone, () const, return *new Cartcomm(Dup());)
#define STRIDE_Cartcomm_Get_dim(M) \
    M(int, Get_dim, () const, int out = int(); check(MPI_Cartdim_get(handle, &out)); return out;)
#define STRIDE_Cartcomm_Get_cart_rank(M) \
    M(int, Get_cart_rank, (const int coords[]) const, int out = int(); check(MPI_Cart_rank(handle, coords, &out)); return \
      out;)
#define STRIDE_Cartcomm_Get_coords(M) \
    M(void, Get_coords, (int rank, int ndims, int coords[]) const, check(MPI_Cart_coords(handle, rank, ndims, coords));)
#define STRIDE_Cartcomm_Get_topo(M) \
    M(void, Get_topo, (int ndims, int dims[], bool periods[], int coords[]) const, Mirror<int, bool> raw(periods, ndims); \
      check(MPI_Cart_get(handle, ndims, dims, raw, coords));)
#define STRIDE_Cartcomm_Shift(M) \
    M(void, Shift, (int direction, int distance, int &from, int &to) const, check(MPI_Cart_shift(handle, direction, \
      distance, &from, &to));)
#define STRIDE_Cartcomm_Sub(M) \
    M(Cartcomm, Sub, (const bool kept[]) const, MPI_Comm out = MPI_Comm(); check(MPI_Cart_sub(handle, copy_as<int>(kept, \
      Get_dim()).data(), &out)); return out;)
#define STRIDE_Cartcomm_Map(M) \
    M(int, Map, (int ndims, const int dims[], const bool periods[]) const, int out = int(); check(MPI_Cart_map(handle, \
      ndims, dims, copy_as<int>(periods, ndims).data(), &out)); return out;)

/* Graphcomm */
#define STRIDE_Graphcomm_Dup(M) \
    M(Graphcomm, Dup, () const, MPI_Comm out = MPI_Comm(); check(MPI_Comm_dup(handle, &out)); return out;)
#define STRIDE_Graphcomm_Clone(M) \
    M(Graphcomm &, Clone, () const, return *new Graphcomm(Dup());)
#define STRIDE_Graphcomm_Get_dims(M) \
    M(void, Get_dims, (int *nodes, int *edges) const, check(MPI_Graphdims_get(handle, nodes, edges));)
#define STRIDE_Graphcomm_Get_topo(M) \
    M(void, Get_topo, (int max_index, int max_edges, int index[], int edges[]) const, check(MPI_Graph_get(handle, \
      max_index, max_edges, index, edges));)
#define STRIDE_Graphcomm_Get_neighbors_count(M) \
    M(int, Get_neighbors_count, (int rank) const, int out = int(); check(MPI_Graph_neighbors_count(handle, rank, &out)); \
      return out;)
#define STRIDE_Graphcomm_Get_neighbors(M) \
    M(void, Get_neighbors, (int rank, int most, int neighbors[]) const, check(MPI_Graph_neighbors(handle, rank, most, \
      neighbors));)
#define STRIDE_Graphcomm_Map(M) \
    M(int, Map, (int nodes, const int index[], const int edges[]) const, int out = int(); check(MPI_Graph_map(handle, \
      nodes, index, edges, &out)); return out;)

/* Win */
#define STRIDE_Win_Free(M) \
    M(void, Free, (), check(MPI_Win_free(&handle));)
#define STRIDE_Win_Set_attr(M) \
    M(void, Set_attr, (int key, const void *value), check(MPI_Win_set_attr(handle, key, const_cast<void *>(value)));)
#define STRIDE_Win_Get_attr(M) \
    M(bool, Get_attr, (int key, void *value) const, int out = int(); check(MPI_Win_get_attr(handle, key, value, &out)); \
      return out;)
#define STRIDE_Win_Delete_attr(M) \
    M(void, Delete_attr, (int key), check(MPI_Win_delete_attr(handle, key));)
#define STRIDE_Win_Set_name(M) \
    M(void, Set_name, (const char *name), check(MPI_Win_set_name(handle, name));)
#define STRIDE_Win_Get_name(M) \
    M(void, Get_name, (char *name, int &length) const, check(MPI_Win_get_name(handle, name, &length));)
#define STRIDE_Win_Create_keyval(M) \
    M(int, Create_keyval, (Copy_attr_function *copy, Delete_attr_function *remove, void *state), return Keyval<Win, \
      MPI_Win>::create(MPI_Win_create_keyval, 0, 0, copy, remove, state);)
#define STRIDE_Win_Free_keyval(M) \
    M(void, Free_keyval, (int &key), check(MPI_Win_free_keyval(&key));)
#define STRIDE_Win_NULL_COPY_FN(M) \
    M(int, NULL_COPY_FN, (const Win &, int, void *, void *, void *, bool &flag), flag = false; return MPI_SUCCESS;)
#define STRIDE_Win_DUP_FN(M) \
    M(int, DUP_FN, (const Win &, int, void *, void *in, void *out, bool &flag), *static_cast<const void **>(out) = in; \
      flag = true; return MPI_SUCCESS;)
#define STRIDE_Win_NULL_DELETE_FN(M) \
    M(int, NULL_DELETE_FN, (Win &, int, void *, void *), return MPI_SUCCESS;)
#define STRIDE_Win_Set_errhandler(M) \
    M(void, Set_errhandler, (const Errhandler &errhandler) const, set_errhandler(MPI_Win_set_errhandler, \
      MPI_Win_create_errhandler, handle, errhandler);)
#define STRIDE_Win_Get_errhandler(M) \
    M(Errhandler, Get_errhandler, () const, MPI_Errhandler out = MPI_Errhandler(); check(MPI_Win_get_errhandler(handle, \
      &out)); return out;)
#define STRIDE_Win_Call_errhandler(M) \
    M(void, Call_errhandler, (int code) const, check(MPI_Win_call_errhandler(handle, code));)
#define STRIDE_Win_Create_errhandler(M) \
    M(Errhandler, Create_errhandler, (Errhandler_function *function), MPI_Errhandler out; \
      check(MPI_Win_create_errhandler(relay_for<ErrorRelay<Win, MPI_Win> >(function), &out)); return out;)
#define STRIDE_Win_Create(M) \
    M(Win, Create, (const void *base, Aint size, int unit, const Info &info, const Intracomm &comm), MPI_Win out = \
      MPI_Win(); check(MPI_Win_create(const_cast<void *>(base), size, unit, info, comm, &out)); return out;)
#define STRIDE_Win_Put(M) \
    M(void, Put, (const void *buffer, int count, const Datatype &type, int rank, Aint offset, int target_count, const \
      Datatype &target_type) const, check(MPI_Put(buffer, count, type, rank, offset, target_count, target_type, handle));)
#define STRIDE_Win_Get(M) \
    M(void, Get, (void *buffer, int count, const Datatype &type, int rank, Aint offset, int target_count, const Datatype \
      &target_type) const, check(MPI_Get(buffer, count, type, rank, offset, target_count, target_type, handle));)
#define STRIDE_Win_Accumulate(M) \
    M(void, Accumulate, (const void *buffer, int count, const Datatype &type, int rank, Aint offset, int target_count, \
      const Datatype &target_type, const Op &op) const, check(MPI_Accumulate(buffer, count, type, rank, offset, \
      target_count, target_type, op, handle));)
#define STRIDE_Win_Complete(M) \
    M(void, Complete, () const, check(MPI_Win_complete(handle));)
#define STRIDE_Win_Wait(M) \
    M(void, Wait, () const, check(MPI_Win_wait(handle));)
#define STRIDE_Win_Fence(M) \
    M(void, Fence, (int assertion) const, check(MPI_Win_fence(assertion, handle));)
#define STRIDE_Win_Lock(M) \
    M(void, Lock, (int type, int rank, int assertion) const, check(MPI_Win_lock(type, rank, assertion, handle));)
#define STRIDE_Win_Unlock(M) \
    M(void, Unlock, (int rank) const, check(MPI_Win_unlock(rank, handle));)
#define STRIDE_Win_Post(M) \
    M(void, Post, (const Group &group, int assertion) const, check(MPI_Win_post(group, assertion, handle));)
#define STRIDE_Win_Start(M) \
    M(void, Start, (const Group &group, int assertion) const, check(MPI_Win_start(group, assertion, handle));)
#define STRIDE_Win_Test(M) \
    M(bool, Test, () const, int out = int(); check(MPI_Win_test(handle, &out)); return out;)
#define STRIDE_Win_Get_group(M) \
    M(Group, Get_group, () const, MPI_Group out = MPI_Group(); check(MPI_Win_get_group(handle, &out)); return out;)

/* File */
#define STRIDE_File_Close(M) \
    M(void, Close, (), check(MPI_File_close(&handle));)
#define STRIDE_File_Set_errhandler(M) \
    M(void, Set_errhandler, (const Errhandler &errhandler) const, set_errhandler(MPI_File_set_errhandler, \
      MPI_File_create_errhandler, handle, errhandler);)
#define STRIDE_File_Get_errhandler(M) \
    M(Errhandler, Get_errhandler, () const, MPI_Errhandler out = MPI_Errhandler(); check(MPI_File_get_errhandler(handle, \
      &out)); return out;)
#define STRIDE_File_Call_errhandler(M) \
    M(void, Call_errhandler, (int code) const, check(MPI_File_call_errhandler(handle, code));)
#define STRIDE_File_Create_errhandler(M) \
    M(Errhandler, Create_errhandler, (Errhandler_function *function), MPI_Errhandler out; \
      check(MPI_File_create_errhandler(relay_for<ErrorRelay<File, MPI_File> >(function), &out)); return out;)
#define STRIDE_File_Open(M) \
    M(File, Open, (const Intracomm &comm, const char *name, int mode, const Info &info), MPI_File out = MPI_File(); \
      check(MPI_File_open(comm, name, mode, info, &out)); return out;)
#define STRIDE_File_Delete(M) \
    M(void, Delete, (const char *name, const Info &info), check(MPI_File_delete(name, info));)
#define STRIDE_File_Read_status(M) \
    M(void, Read, (void *buffer, int count, const Datatype &type, Status &status) const, check(MPI_File_read(handle, \
      buffer, count, type, status));)
#define STRIDE_File_Read(M) \
    M(void, Read, (void *buffer, int count, const Datatype &type) const, check(MPI_File_read(handle, buffer, count, type, \
      MPI_STATUS_IGNORE));)
#define STRIDE_File_Iread(M) \
    M(Request, Iread, (void *buffer, int count, const Datatype &type) const, MPI_Request out = MPI_Request(); \
      check(MPI_File_iread(handle, buffer, count, type, &out)); return out;)
#define STRIDE_File_Read_at_status(M) \
    M(void, Read_at, (Offset offset, void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_read_at(handle, offset, buffer, count, type, status));)
#define STRIDE_File_Read_at(M) \
    M(void, Read_at, (Offset offset, void *buffer, int count, const Datatype &type) const, check(MPI_File_read_at(handle, \
      offset, buffer, count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Iread_at(M) \
    M(Request, Iread_at, (Offset offset, void *buffer, int count, const Datatype &type) const, MPI_Request out = \
      MPI_Request(); check(MPI_File_iread_at(handle, offset, buffer, count, type, &out)); return out;)
#define STRIDE_File_Read_all_status(M) \
    M(void, Read_all, (void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_read_all(handle, buffer, count, type, status));)
#define STRIDE_File_Read_all(M) \
    M(void, Read_all, (void *buffer, int count, const Datatype &type) const, check(MPI_File_read_all(handle, buffer, \
      count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Read_all_begin(M) \
    M(void, Read_all_begin, (void *buffer, int count, const Datatype &type) const, check(MPI_File_read_all_begin(handle, \
      buffer, count, type));)
#define STRIDE_File_Read_all_end_status(M) \
    M(void, Read_all_end, (void *buffer, Status &status) const, check(MPI_File_read_all_end(handle, buffer, status));)
#define STRIDE_File_Read_all_end(M) \
    M(void, Read_all_end, (void *buffer) const, check(MPI_File_read_all_end(handle, buffer, MPI_STATUS_IGNORE));)
#define STRIDE_File_Read_at_all_status(M) \
    M(void, Read_at_all, (Offset offset, void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_read_at_all(handle, offset, buffer, count, type, status));)
#define STRIDE_File_Read_at_all(M) \
    M(void, Read_at_all, (Offset offset, void *buffer, int count, const Datatype &type) const, \
      check(MPI_File_read_at_all(handle, offset, buffer, count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Read_at_all_begin(M) \
    M(void, Read_at_all_begin, (Offset offset, void *buffer, int count, const Datatype &type) const, \
      check(MPI_File_read_at_all_begin(handle, offset, buffer, count, type));)
#define STRIDE_File_Read_at_all_end_status(M) \
    M(void, Read_at_all_end, (void *buffer, Status &status) const, check(MPI_File_read_at_all_end(handle, buffer, \
      status));)
#define STRIDE_File_Read_at_all_end(M) \
    M(void, Read_at_all_end, (void *buffer) const, check(MPI_File_read_at_all_end(handle, buffer, MPI_STATUS_IGNORE));)
#define STRIDE_File_Read_shared_status(M) \
    M(void, Read_shared, (void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_read_shared(handle, buffer, count, type, status));)
#define STRIDE_File_Read_shared(M) \
    M(void, Read_shared, (void *buffer, int count, const Datatype &type) const, check(MPI_File_read_shared(handle, buffer, \
      count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Iread_shared(M) \
    M(Request, Iread_shared, (void *buffer, int count, const Datatype &type) const, MPI_Request out = MPI_Request(); \
      check(MPI_File_iread_shared(handle, buffer, count, type, &out)); return out;)
#define STRIDE_File_Read_ordered_status(M) \
    M(void, Read_ordered, (void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_read_ordered(handle, buffer, count, type, status));)
#define STRIDE_File_Read_ordered(M) \
    M(void, Read_ordered, (void *buffer, int count, const Datatype &type) const, check(MPI_File_read_ordered(handle, \
      buffer, count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Read_ordered_begin(M) \
    M(void, Read_ordered_begin, (void *buffer, int count, const Datatype &type) const, \
      check(MPI_File_read_ordered_begin(handle, buffer, count, type));)
#define STRIDE_File_Read_ordered_end_status(M) \
    M(void, Read_ordered_end, (void *buffer, Status &status) const, check(MPI_File_read_ordered_end(handle, buffer, \
      status));)
#define STRIDE_File_Read_ordered_end(M) \
    M(void, Read_ordered_end, (void *buffer) const, check(MPI_File_read_ordered_end(handle, buffer, MPI_STATUS_IGNORE));)
#define STRIDE_File_Write_status(M) \
    M(void, Write, (const void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_write(handle, buffer, count, type, status));)
#define STRIDE_File_Write(M) \
    M(void, Write, (const void *buffer, int count, const Datatype &type) const, check(MPI_File_write(handle, buffer, \
      count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Iwrite(M) \
    M(Request, Iwrite, (const void *buffer, int count, const Datatype &type) const, MPI_Request out = MPI_Request(); \
      check(MPI_File_iwrite(handle, buffer, count, type, &out)); return out;)
#define STRIDE_File_Write_at_status(M) \
    M(void, Write_at, (Offset offset, const void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_write_at(handle, offset, buffer, count, type, status));)
#define STRIDE_File_Write_at(M) \
    M(void, Write_at, (Offset offset, const void *buffer, int count, const Datatype &type) const, \
      check(MPI_File_write_at(handle, offset, buffer, count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Iwrite_at(M) \
    M(Request, Iwrite_at, (Offset offset, const void *buffer, int count, const Datatype &type) const, MPI_Request out = \
      MPI_Request(); check(MPI_File_iwrite_at(handle, offset, buffer, count, type, &out)); return out;)
#define STRIDE_File_Write_all_status(M) \
    M(void, Write_all, (const void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_write_all(handle, buffer, count, type, status));)
#define STRIDE_File_Write_all(M) \
    M(void, Write_all, (const void *buffer, int count, const Datatype &type) const, check(MPI_File_write_all(handle, \
      buffer, count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Write_all_begin(M) \
    M(void, Write_all_begin, (const void *buffer, int count, const Datatype &type) const, \
      check(MPI_File_write_all_begin(handle, buffer, count, type));)
#define STRIDE_File_Write_all_end_status(M) \
    M(void, Write_all_end, (const void *buffer, Status &status) const, check(MPI_File_write_all_end(handle, buffer, \
      status));)
#define STRIDE_File_Write_all_end(M) \
    M(void, Write_all_end, (const void *buffer) const, check(MPI_File_write_all_end(handle, buffer, MPI_STATUS_IGNORE));)
#define STRIDE_File_Write_at_all_status(M) \
    M(void, Write_at_all, (Offset offset, const void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_write_at_all(handle, offset, buffer, count, type, status));)
#define STRIDE_File_Write_at_all(M) \
    M(void, Write_at_all, (Offset offset, const void *buffer, int count, const Datatype &type) const, \
      check(MPI_File_write_at_all(handle, offset, buffer, count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Write_at_all_begin(M) \
    M(void, Write_at_all_begin, (Offset offset, const void *buffer, int count, const Datatype &type) const, \
      check(MPI_File_write_at_all_begin(handle, offset, buffer, count, type));)
#define STRIDE_File_Write_at_all_end_status(M) \
    M(void, Write_at_all_end, (const void *buffer, Status &status) const, check(MPI_File_write_at_all_end(handle, buffer, \
      status));)
#define STRIDE_File_Write_at_all_end(M) \
    M(void, Write_at_all_end, (const void *buffer) const, check(MPI_File_write_at_all_end(handle, buffer, \
      MPI_STATUS_IGNORE));)
#define STRIDE_File_Write_shared_status(M) \
    M(void, Write_shared, (const void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_write_shared(handle, buffer, count, type, status));)
#define STRIDE_File_Write_shared(M) \
    M(void, Write_shared, (const void *buffer, int count, const Datatype &type) const, check(MPI_File_write_shared(handle, \
      buffer, count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Iwrite_shared(M) \
    M(Request, Iwrite_shared, (const void *buffer, int count, const Datatype &type) const, MPI_Request out = \
      MPI_Request(); check(MPI_File_iwrite_shared(handle, buffer, count, type, &out)); return out;)
#define STRIDE_File_Write_ordered_status(M) \
    M(void, Write_ordered, (const void *buffer, int count, const Datatype &type, Status &status) const, \
      check(MPI_File_write_ordered(handle, buffer, count, type, status));)
#define STRIDE_File_Write_ordered(M) \
    M(void, Write_ordered, (const void *buffer, int count, const Datatype &type) const, \
      check(MPI_File_write_ordered(handle, buffer, count, type, MPI_STATUS_IGNORE));)
#define STRIDE_File_Write_ordered_begin(M) \
    M(void, Write_ordered_begin, (const void *buffer, int count, const Datatype &type) const, \
      check(MPI_File_write_ordered_begin(handle, buffer, count, type));)
#define STRIDE_File_Write_ordered_end_status(M) \
    M(void, Write_ordered_end, (const void *buffer, Status &status) const, check(MPI_File_write_ordered_end(handle, \
      buffer, status));)
#define STRIDE_File_Write_ordered_end(M) \
    M(void, Write_ordered_end, (const void *buffer) const, check(MPI_File_write_ordered_end(handle, buffer, \
      MPI_STATUS_IGNORE));)
#define STRIDE_File_Seek(M) \
    M(void, Seek, (Offset offset, int whence) const, check(MPI_File_seek(handle, offset, whence));)
#define STRIDE_File_Seek_shared(M) \
    M(void, Seek_shared, (Offset offset, int whence) const, check(MPI_File_seek_shared(handle, offset, whence));)
#define STRIDE_File_Set_size(M) \
    M(void, Set_size, (Offset size) const, check(MPI_File_set_size(handle, size));)
#define STRIDE_File_Preallocate(M) \
    M(void, Preallocate, (Offset size) const, check(MPI_File_preallocate(handle, size));)
#define STRIDE_File_Get_size(M) \
    M(Offset, Get_size, () const, MPI_Offset out = MPI_Offset(); check(MPI_File_get_size(handle, &out)); return out;)
#define STRIDE_File_Get_position(M) \
    M(Offset, Get_position, () const, MPI_Offset out = MPI_Offset(); check(MPI_File_get_position(handle, &out)); return \
      out;)
#define STRIDE_File_Get_position_shared(M) \
    M(Offset, Get_position_shared, () const, MPI_Offset out = MPI_Offset(); check(MPI_File_get_position_shared(handle, \
      &out)); return out;)
#define STRIDE_File_Get_byte_offset(M) \
    M(Offset, Get_byte_offset, (Offset offset) const, MPI_Offset out = MPI_Offset(); \
      check(MPI_File_get_byte_offset(handle, offset, &out)); return out;)
#define STRIDE_File_Get_type_extent(M) \
    M(Aint, Get_type_extent, (const Datatype &type) const, MPI_Aint out = MPI_Aint(); \
      check(MPI_File_get_type_extent(handle, type, &out)); return out;)
#define STRIDE_File_Get_info(M) \
    M(Info, Get_info, () const, MPI_Info out = MPI_Info(); check(MPI_File_get_info(handle, &out)); return out;)
#define STRIDE_File_Set_info(M) \
    M(void, Set_info, (const Info &info) const, check(MPI_File_set_info(handle, info));)
#define STRIDE_File_Sync(M) \
    M(void, Sync, () const, check(MPI_File_sync(handle));)
#define STRIDE_File_Get_amode(M) \
    M(int, Get_amode, () const, int out = int(); check(MPI_File_get_amode(handle, &out)); return out;)
#define STRIDE_File_Get_group(M) \
    M(Group, Get_group, () const, MPI_Group out = MPI_Group(); check(MPI_File_get_group(handle, &out)); return out;)
#define STRIDE_File_Set_atomicity(M) \
    M(void, Set_atomicity, (bool flag) const, check(MPI_File_set_atomicity(handle, flag));)
#define STRIDE_File_Get_atomicity(M) \
    M(bool, Get_atomicity, () const, int out = int(); check(MPI_File_get_atomicity(handle, &out)); return out;)
#define STRIDE_File_Set_view(M) \
    M(void, Set_view, (Offset offset, const Datatype &etype, const Datatype &filetype, const char *datarep, const Info \
      &info) const, check(MPI_File_set_view(handle, offset, etype, filetype, datarep, info));)
#define STRIDE_File_Get_view(M) \
    M(void, Get_view, (Offset &offset, Datatype &etype, Datatype &filetype, char *datarep) const, MPI_Datatype element, \
      file; check(MPI_File_get_view(handle, &offset, &element, &file, datarep)); etype = element; filetype = file;)
