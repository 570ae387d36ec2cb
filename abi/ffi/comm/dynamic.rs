//! Dynamic processes (MPI 5.0, sections 11.8 to 11.10).

use super::construct;
use crate::ffi::prelude::*;
use std::os::fd::BorrowedFd;
use stride::comm::dynamic::{self, Program, names, port};

kind! {
    /// The root of a call that takes only intra-communicators.
    LocalRoot(c_int) -> usize,
    decode: |raw, parameter| {
        raw.try_into().map_err(|_| parameter.rejects(Class::Root, raw as isize, "it must be a rank"))
    },
}

fn spawn(
    comm: &Comm,
    root: usize,
    programs: impl FnOnce() -> Result<Vec<Program>>,
    codes: &OutArray<Int>,
) -> Result<Rc<Comm>> {
    let (processes, children) = dynamic::spawn(comm, root, programs)?;
    if codes.address() != MPI_ERRCODES_IGNORE {
        let code = children.as_ref().map_or_else(|error| code_of(error.class()), |_| MPI_SUCCESS);
        codes.write(std::iter::repeat_n(code, processes))?;
    }
    children
}

#[mpi]
fn MPI_Comm_spawn(
    command: Unchecked<FileName>,
    argv: Unchecked<Words>,
    maxprocs: Unchecked<Natural>,
    info: Unchecked<Maybe<Info>>,
    root: LocalRoot,
    comm: Comm,
    intercomm: Out<Comm>,
    array_of_errcodes: OutArray<Int>,
) -> Result<()> {
    let programs = || {
        let (command, arguments) = (command.get()?, argv.get()?);
        Ok(vec![Program { command, arguments, processes: maxprocs.get()?, info: info.get()? }])
    };
    construct(&intercomm, || spawn(&comm, root, programs, &array_of_errcodes))
}

#[mpi]
fn MPI_Comm_spawn_multiple(
    count: Unchecked<Natural>,
    array_of_commands: InOutArray<Word>,
    array_of_argv: InOutArray<Words>,
    array_of_maxprocs: Array<Natural>,
    array_of_info: Array<Maybe<Info>>,
    root: LocalRoot,
    comm: Comm,
    intercomm: Out<Comm>,
    array_of_errcodes: OutArray<Int>,
) -> Result<()> {
    let has_arguments = array_of_argv.address() != MPI_ARGVS_NULL;
    let program = |index| {
        Ok(Program {
            command: array_of_commands.get(index)?,
            arguments: if has_arguments { array_of_argv.get(index)? } else { Vec::new() },
            processes: array_of_maxprocs.get(index)?,
            info: array_of_info.get(index)?,
        })
    };
    let programs = || (0..count.get()?).map(program).collect();
    construct(&intercomm, || spawn(&comm, root, programs, &array_of_errcodes))
}

#[mpi]
fn MPI_Comm_get_parent(parent: Out<Maybe<Comm>>) -> Result<()> {
    let comm = dynamic::parent();
    let has_handle = comm.clone().filter(|comm| Object::handle(&**comm).is_some());
    parent.set(comm)?;
    // However often it is asked for, one MPI_Comm_free ends it.
    has_handle.inspect(|comm| _ = comm.release());
    Ok(())
}

#[mpi]
fn MPI_Open_port(info: Maybe<Info>, port_name: OutText<MPI_MAX_PORT_NAME>) -> Result<()> {
    port_name.set(&port::open(info.as_deref())?);
    Ok(())
}

#[mpi]
fn MPI_Close_port(port_name: Text) -> Result<()> {
    port::close(&port_name)
}

#[mpi]
fn MPI_Comm_accept(
    port_name: Unchecked<Text>,
    info: Unchecked<Maybe<Info>>,
    root: LocalRoot,
    comm: Comm,
    newcomm: Out<Comm>,
) -> Result<()> {
    construct(&newcomm, || port::accept(&comm, root, || Ok((port_name.get()?, info.get()?))))
}

#[mpi]
fn MPI_Comm_connect(
    port_name: Unchecked<Text>,
    info: Unchecked<Maybe<Info>>,
    root: LocalRoot,
    comm: Comm,
    newcomm: Out<Comm>,
) -> Result<()> {
    construct(&newcomm, || port::connect(&comm, root, || Ok((port_name.get()?, info.get()?))))
}

#[mpi]
fn MPI_Publish_name(service_name: Text, _info: Maybe<Info>, port_name: Text) -> Result<()> {
    names::publish(&service_name, &port_name)
}

#[mpi]
fn MPI_Unpublish_name(service_name: Text, _info: Maybe<Info>, port_name: Text) -> Result<()> {
    names::unpublish(&service_name, &port_name)
}

#[mpi]
fn MPI_Lookup_name(
    service_name: Text,
    _info: Maybe<Info>,
    port_name: OutText<MPI_MAX_PORT_NAME>,
) -> Result<()> {
    port_name.set(&names::lookup(&service_name)?);
    Ok(())
}

#[mpi]
fn MPI_Comm_join(fd: Natural, intercomm: Out<Comm>) -> Result<()> {
    // SAFETY: the caller keeps it open during the call, and a closed one only gives an error.
    construct(&intercomm, || dynamic::join(unsafe { BorrowedFd::borrow_raw(fd as c_int) }))
}

#[mpi]
fn MPI_Comm_disconnect(comm: InOut<Comm>) -> Result<()> {
    dynamic::disconnect(&comm.get()?)?;
    comm.clear();
    Ok(())
}
