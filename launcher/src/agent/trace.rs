//! The stack of a running process, read from outside. Unlike a signal, ptrace needs nothing of the
//! program and does not cut its sleeps short.

use crate::Result;
use crate::symbols::map_file;
use crate::sys::explain;
use crate::wire::ToFront;
use addr2line::gimli::{self, CfaRule, Register, RegisterRule, UnwindSection};
use object::{Object, ObjectSection, ObjectSegment};
use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::time::{Duration, Instant};
use std::{io, mem, ptr};
use stride_common::diagnosis::{MOST_FRAMES, Report};
use stride_common::site::{CodeAddress, Stack};

/// How long a process gets to stop. One that waits for a file server may never.
const PATIENCE: Duration = Duration::from_secs(2);

/// By their numbers in DWARF.
type Registers = [u64; 32];

#[cfg(target_arch = "x86_64")]
mod machine {
    pub const STACK_POINTER: usize = 7;
    pub const RETURN_ADDRESS: usize = 16;
    pub const FRAME_POINTER: usize = 6;
    pub const ADDRESS_BITS: u64 = u64::MAX;

    pub fn registers(it: &libc::user_regs_struct) -> (u64, super::Registers) {
        let mut all = [0; 32];
        all[..8].copy_from_slice(&[it.rax, it.rdx, it.rcx, it.rbx, it.rsi, it.rdi, it.rbp, it.rsp]);
        all[8..16].copy_from_slice(&[it.r8, it.r9, it.r10, it.r11, it.r12, it.r13, it.r14, it.r15]);
        (it.rip, all)
    }
}

#[cfg(target_arch = "aarch64")]
mod machine {
    pub const STACK_POINTER: usize = 31;
    pub const RETURN_ADDRESS: usize = 30;
    pub const FRAME_POINTER: usize = 29;
    /// The rest of a return address may hold its signature.
    pub const ADDRESS_BITS: u64 = (1 << 48) - 1;

    pub fn registers(it: &libc::user_regs_struct) -> (u64, super::Registers) {
        (it.pc, std::array::from_fn(|number| *it.regs.get(number).unwrap_or(&it.sp)))
    }
}

impl super::Agent {
    pub(super) fn send_stacks(&mut self) {
        let running =
            self.ranks.values().filter_map(|it| Some((it.id, it.wrapped.pid().or(it.pid)?)));
        let (ids, pids): (Vec<_>, Vec<_>) = running.unzip();
        for (rank, stack) in ids.into_iter().zip(stacks(&pids)) {
            self.link.send(&ToFront::Request { rank, line: Report::Traced(stack).line() });
        }
        self.link.excuse_silence();
    }
}

/// The main thread of each process, which must descend from this one.
fn stacks(pids: &[u32]) -> Vec<Result<Stack>> {
    let trace_all = || {
        let asked: Vec<_> = pids.iter().map(|&pid| interrupt(pid).map(|()| pid)).collect();
        let deadline = Instant::now() + PATIENCE;
        let stacks = asked.into_iter().map(|pid| trace(pid?, deadline));
        stacks.map(|stack| stack.map_err(explain)).collect()
    };
    // Only the end of its tracer releases a process that has not stopped.
    std::thread::scope(|scope| {
        let tracer = std::thread::Builder::new().spawn_scoped(scope, trace_all);
        let stacks = tracer.ok().and_then(|tracer| tracer.join().ok());
        stacks.unwrap_or_else(|| vec![Err("the tracing thread failed".into()); pids.len()])
    })
}

fn check(result: libc::c_long) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn interrupt(pid: u32) -> io::Result<()> {
    [libc::PTRACE_SEIZE, libc::PTRACE_INTERRUPT].into_iter().try_for_each(|request| {
        // SAFETY: these requests touch no memory.
        check(unsafe { libc::ptrace(request, pid, 0_usize, 0_usize) })
    })
}

fn trace(pid: u32, deadline: Instant) -> io::Result<Stack> {
    let signal = await_stop(pid, deadline)?;
    let stack = registers(pid).and_then(|(pc, registers)| unwind(pid, pc, registers));
    // SAFETY: the request touches no memory.
    unsafe { libc::ptrace(libc::PTRACE_DETACH, pid, 0_usize, signal) };
    stack
}

/// Gives the signal that the process was about to take, or 0. Its exit is left for the agent to see.
fn await_stop(pid: u32, deadline: Instant) -> io::Result<usize> {
    loop {
        // SAFETY: a siginfo_t is plain data, and waitid fills the fields of a child.
        let (child, status) = unsafe {
            let mut info = mem::zeroed();
            let flags = libc::WSTOPPED | libc::WNOHANG | libc::__WALL;
            check(libc::waitid(libc::P_PID, pid, &mut info, flags).into())?;
            (info.si_pid(), info.si_status())
        };
        if child != 0 {
            return Ok(if status >> 8 == 0 { status as usize } else { 0 });
        } else if Instant::now() > deadline {
            return Err(io::Error::other("it is busy in the kernel, as for a file server"));
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn registers(pid: u32) -> io::Result<(u64, Registers)> {
    // SAFETY: the structure is plain data, and the kernel writes at most its length.
    unsafe {
        let mut all: libc::user_regs_struct = mem::zeroed();
        let iov_base = ptr::from_mut(&mut all).cast();
        let mut room = libc::iovec { iov_base, iov_len: size_of::<libc::user_regs_struct>() };
        check(libc::ptrace(
            libc::PTRACE_GETREGSET,
            pid,
            libc::NT_PRSTATUS as usize,
            &raw mut room,
        ))?;
        Ok(machine::registers(&all))
    }
}

fn unwind(pid: u32, mut pc: u64, mut registers: Registers) -> io::Result<Stack> {
    let maps = fs::read(format!("/proc/{pid}/maps"))?;
    let (maps, memory) = (String::from_utf8_lossy(&maps), File::open(format!("/proc/{pid}/mem"))?);
    let read = |address| {
        let mut word = [0; 8];
        memory.read_exact_at(&mut word, address).ok().map(|()| u64::from_ne_bytes(word))
    };
    let mut stack = Stack::new();
    while stack.len() < MOST_FRAMES {
        let Some(mapping) =
            maps.lines().filter_map(Mapping::parse).find(|it| it.range.contains(&pc))
        else {
            break;
        };
        let in_file = pc - mapping.range.start + mapping.offset;
        let mapped = map_file(mapping.path.as_ref());
        let mut copied = Vec::new();
        if mapping.path == "[vdso]" {
            copied.resize((mapping.range.end - mapping.range.start) as usize, 0);
            memory.read_exact_at(&mut copied, mapping.range.start)?;
        }
        let file = object::File::parse(mapped.as_deref().unwrap_or(&copied)).ok();
        let offset = file.iter().flat_map(|file| file.segments()).find_map(|segment| {
            let (start, len) = segment.file_range();
            (start..start + len).contains(&in_file).then(|| in_file - start + segment.address())
        });
        let offset = offset.unwrap_or(in_file);
        let build_id =
            file.as_ref().and_then(|file| file.build_id().ok()?).unwrap_or_default().into();
        stack.push(CodeAddress { file: mapping.path.into(), build_id, offset: offset as usize });
        let caller = match file.and_then(|file| rules(&file, offset)) {
            Some(rules) => apply(&rules, &registers, read),
            None => follow_frame_pointer(&registers, read),
        };
        let Some(caller) = caller else { break };
        // The address after a call may belong to the next line.
        pc = (caller[machine::RETURN_ADDRESS] & machine::ADDRESS_BITS).wrapping_sub(1);
        registers = caller;
    }
    Ok(stack)
}

/// A line of /proc/PID/maps, for code.
struct Mapping<'a> {
    range: std::ops::Range<u64>,
    offset: u64,
    path: &'a str,
}

impl Mapping<'_> {
    fn parse(line: &str) -> Option<Mapping<'_>> {
        let number = |text| u64::from_str_radix(text, 16).ok();
        let mut fields = line.splitn(6, ' ');
        let (start, end) = fields.next()?.split_once('-')?;
        fields.next().filter(|access| access.contains('x'))?;
        let offset = number(fields.next()?)?;
        Some(Mapping {
            range: number(start)?..number(end)?,
            offset,
            path: fields.nth(2)?.trim_start(),
        })
    }
}

/// How the file says that the caller's registers are found at this address.
fn rules(file: &object::File, address: u64) -> Option<gimli::UnwindTableRow<usize>> {
    let [index, frames] = [".eh_frame_hdr", ".eh_frame"].map(|name| file.section_by_name(name));
    let (index, frames) = (index?, frames?);
    let bases = gimli::BaseAddresses::default()
        .set_eh_frame_hdr(index.address())
        .set_eh_frame(frames.address());
    let index =
        gimli::EhFrameHdr::new(index.data().ok()?, gimli::NativeEndian).parse(&bases, 8).ok()?;
    let mut frames = gimli::EhFrame::new(frames.data().ok()?, gimli::NativeEndian);
    if cfg!(target_arch = "aarch64") {
        frames.set_vendor(gimli::Vendor::AArch64);
    }
    let (table, mut context) = (index.table()?, gimli::UnwindContext::new());
    let get_cie = gimli::EhFrame::cie_from_offset;
    table.unwind_info_for_address(&frames, &bases, &mut context, address, get_cie).ok().cloned()
}

fn apply(
    rules: &gimli::UnwindTableRow<usize>,
    registers: &Registers,
    read: impl Fn(u64) -> Option<u64>,
) -> Option<Registers> {
    let CfaRule::RegisterAndOffset { register, offset } = rules.cfa() else {
        // Compilers use an expression where they realign the stack, and then keep a frame pointer.
        return follow_frame_pointer(registers, read);
    };
    let frame = registers.get(usize::from(register.0))?.wrapping_add_signed(*offset);
    let mut caller = *registers;
    caller[machine::STACK_POINTER] = frame;
    for (number, value) in caller.iter_mut().enumerate() {
        match rules.register(Register(number as u16)) {
            Some(RegisterRule::Offset(offset)) => *value = read(frame.wrapping_add_signed(offset))?,
            Some(RegisterRule::Register(other)) => *value = *registers.get(usize::from(other.0))?,
            Some(RegisterRule::Undefined) => *value = 0,
            _ => {}
        }
    }
    Some(caller)
}

fn follow_frame_pointer(
    registers: &Registers,
    read: impl Fn(u64) -> Option<u64>,
) -> Option<Registers> {
    let (mut caller, record) = (*registers, registers[machine::FRAME_POINTER]);
    caller[machine::STACK_POINTER] = record.checked_add(16)?;
    caller[machine::FRAME_POINTER] = read(record)?;
    caller[machine::RETURN_ADDRESS] = read(record + 8)?;
    Some(caller)
}
