//! What a rank's process gets besides its CPUs: a file mode mask, a memory policy and GPUs.

use crate::Result;
use crate::swap::Environment;
use crate::text::MAX_CPUS;
use crate::wire::{MemoryPolicy, Setup};
use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

const GPU_LIST: &str = "CUDA_VISIBLE_DEVICES";

/// Narrows the host's list of GPUs to this rank's part of it.
pub fn choose_gpus(setup: &Setup, environment: &mut Environment) -> Result<()> {
    let Some(count) = setup.gpus_per_rank else { return Ok(()) };
    let text = |name| environment.get(OsStr::new(name)).map(|value| value.to_string_lossy());
    let local_rank: usize = text("MPI_LOCALRANKID").and_then(|it| it.parse().ok()).unwrap_or(0);
    let part = local_rank * count..(local_rank + 1) * count;
    let gpus = match text(GPU_LIST) {
        None => part.map(|gpu| gpu.to_string()).collect::<Vec<_>>().join(","),
        Some(list) => match list.split(',').collect::<Vec<_>>().get(part) {
            Some(gpus) => gpus.join(","),
            None => bail!("-gpus-per-proc {count} needs more GPUs than {GPU_LIST}={list} has"),
        },
    };
    environment.insert(GPU_LIST.into(), gpus.into());
    Ok(())
}

pub fn prepare(setup: &Setup, command: &mut Command) -> Result<()> {
    let (umask, memory) = (setup.umask, setup.memory.as_ref().map(kernel_policy).transpose()?);
    let apply = move || {
        umask.map(|mask| rustix::process::umask(rustix::fs::Mode::from_raw_mode(mask)));
        let Some((mode, nodes)) = &memory else { return Ok(()) };
        let bits = nodes.len() * usize::BITS as usize + 1;
        // SAFETY: the kernel reads one bit fewer than it is told, which is all of `nodes`.
        match unsafe { libc::syscall(libc::SYS_set_mempolicy, *mode, nodes.as_ptr(), bits) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    };
    // SAFETY: the closure makes only system calls, and does not allocate.
    unsafe { command.pre_exec(apply) };
    Ok(())
}

fn kernel_policy(policy: &MemoryPolicy) -> Result<(libc::c_int, Vec<usize>)> {
    const BITS: usize = usize::BITS as usize;
    let mut mask = vec![0; MAX_CPUS / BITS];
    for node in &policy.nodes {
        if !std::fs::exists(format!("/sys/devices/system/node/node{node}")).unwrap_or(false) {
            bail!("-membind names NUMA node {node}, which this host lacks");
        }
        mask[node / BITS] |= 1 << (node % BITS);
    }
    Ok((if policy.interleaves { libc::MPOL_INTERLEAVE } else { libc::MPOL_BIND }, mask))
}
