//! Reduction operations (MPI 5.0, sections 6.9.5 and 6.9.7).

use crate::ffi::encoding;
use crate::ffi::prelude::*;

type UserFunction<N> = unsafe extern "C" fn(*mut c_void, *mut c_void, *mut N, *mut MPI_Datatype);

fn user_op<N: 'static>(
    function: UserFunction<N>,
    commute: bool,
    max_count: usize,
    narrow: fn(usize) -> N,
) -> Rc<Op> {
    let call = move |input: *const u8, inout: *mut u8, count, datatype| {
        let mut datatype = encoding::encode::<Datatype, MPI_Datatype>(datatype);
        // SAFETY: the engine passes two buffers of `count` items, as the user's function expects.
        unsafe {
            function(input.cast_mut().cast(), inout.cast(), &mut narrow(count), &mut datatype)
        }
    };
    Op::new(Box::new(call), commute, max_count)
}

#[mpi(large)]
fn MPI_Reduce_local(
    inbuf: InBuffer,
    inoutbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
) -> Result<()> {
    op.check(&datatype)?;
    let (input, inout) = (inbuf.address()?, inoutbuf.address()?);
    let len = inbuf.of(count, &datatype).and(inoutbuf.of(count, &datatype))?.len();
    ensure!(input != inout || len == 0, Buffer, "inbuf and inoutbuf are the same buffer");
    // SAFETY: the operation and both buffers were just checked.
    unsafe { op.reduce(input, inout, count, &datatype) };
    Ok(())
}

#[mpi]
fn MPI_Op_commutative(op: Op, commute: Out<Flag>) -> Result<()> {
    commute.set(op.is_commutative())
}

#[mpi]
fn MPI_Op_create(user_fn: Callback<MPI_User_function>, commute: Flag, op: Out<Op>) -> Result<()> {
    op.set(user_op(user_fn, commute, c_int::MAX as usize, |count| count as c_int))
}

#[mpi]
fn MPI_Op_free(op: InOut<Op>) -> Result<()> {
    let old = op.get()?;
    ensure!(!old.is_predefined(), Op, "{old:?} is predefined and cannot be freed");
    old.release();
    op.clear();
    Ok(())
}

#[mpi]
fn MPI_Op_create_c(
    user_fn: Callback<MPI_User_function_c>,
    commute: Flag,
    op: Out<Op>,
) -> Result<()> {
    op.set(user_op(user_fn, commute, usize::MAX, |count| count as MPI_Count))
}
