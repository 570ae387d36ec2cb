//! A client of PMIx, which `srun --mpi=pmix`, prterun and Open MPI's mpirun serve. Its protocol is
//! private to libpmix, so the system's library is opened at run time.

use crate::base::library::functions;
use crate::base::without_signals;
use crate::bootstrap::interface::{Bootstrap, Names};
use crate::{Result, ensure, error};
use rustix::process::Pid;
use std::ffi::{CStr, CString, c_char, c_int};
use std::ptr::{null, null_mut};

const LIBRARY: &str = "libpmix.so.2";

const SUCCESS: c_int = 0;
const NOT_FOUND: c_int = -46;
const DUPLICATE_KEY: c_int = -53;
const BOOL: u16 = 1;
const UINT32: u16 = 14;
const BYTE_OBJECT: u16 = 27;
const GLOBAL_SCOPE: u8 = 3;
const WHOLE_JOB: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
#[repr(C)]
struct Process {
    namespace: [u8; 256],
    rank: u32,
}

/// The union's size differs between versions. This is its largest, and no array has two elements.
#[repr(C)]
struct Value {
    kind: u16,
    data: Data,
}

#[derive(Clone, Copy)]
#[repr(C)]
union Data {
    flag: bool,
    number: u32,
    bytes: Bytes,
    room: [usize; 3],
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Bytes {
    start: *const u8,
    len: usize,
}

#[repr(C)]
struct Info {
    key: [u8; 512],
    flags: u32,
    value: Value,
}

#[repr(C)]
struct Published {
    publisher: Process,
    key: [u8; 512],
    value: Value,
}

functions! {
    fn PMIx_Init(*mut Process, *const Info, usize) -> c_int;
    fn PMIx_Finalize(*const Info, usize) -> c_int;
    fn PMIx_Abort(c_int, *const c_char, *const Process, usize) -> c_int;
    fn PMIx_Put(u8, *const u8, *const Value) -> c_int;
    fn PMIx_Commit() -> c_int;
    fn PMIx_Fence(*const Process, usize, *const Info, usize) -> c_int;
    fn PMIx_Get(*const Process, *const u8, *const Info, usize, *mut *mut Value) -> c_int;
    fn PMIx_Publish(*const Info, usize) -> c_int;
    fn PMIx_Lookup(*mut Published, usize, *const Info, usize) -> c_int;
    fn PMIx_Unpublish(*const *const u8, *const Info, usize) -> c_int;
    fn PMIx_Error_string(c_int) -> *const c_char;
}

pub struct Pmix {
    api: Api,
    me: Process,
    has_uncommitted: bool,
    /// Slurm keeps no names. Only asking shows that.
    keeps_names: Option<bool>,
}

fn key_of(name: &str) -> [u8; 512] {
    let mut key = [0; 512];
    key[..511].iter_mut().zip(name.bytes()).for_each(|(place, byte)| *place = byte);
    key
}

impl Value {
    const EMPTY: Value = Value { kind: 0, data: Data { room: [0; 3] } };

    fn borrowing(bytes: &[u8]) -> Value {
        let bytes = Bytes { start: bytes.as_ptr(), len: bytes.len() };
        Value { kind: BYTE_OBJECT, data: Data { bytes } }
    }

    /// # Safety
    /// The library must have filled the value, and left its contents for us to free.
    unsafe fn into_bytes(self) -> Option<Vec<u8>> {
        // SAFETY: the kind says which field is set, and the library's memory comes from malloc.
        (self.kind == BYTE_OBJECT).then(|| unsafe {
            let Bytes { start, len } = self.data.bytes;
            let bytes =
                if len == 0 { &[] } else { std::slice::from_raw_parts(start, len) }.to_vec();
            libc::free(start.cast_mut().cast());
            bytes
        })
    }
}

impl Pmix {
    /// Also gives this process's rank and the job's size.
    pub fn connect() -> Result<(Pmix, usize, usize)> {
        // Before version 4 the library's plug-ins look for its symbols among the global ones.
        let api = Api::open(LIBRARY, libc::RTLD_GLOBAL).map_err(|cause| {
            error!(Other, "the launcher speaks PMIx, whose library cannot be loaded: {cause}")
                .with_hint("add the directory of the launcher's libpmix to LD_LIBRARY_PATH, or use srun --mpi=pmi2")
        })?;
        let mut me = Process { namespace: [0; 256], rank: 0 };
        // SAFETY: it fills `me`. It also starts a thread, which must not take the program's signals.
        let status = without_signals(|| unsafe { (api.PMIx_Init)(&mut me, null(), 0) });
        let pmix = Pmix { api, me, has_uncommitted: false, keeps_names: None };
        pmix.check("PMIx_Init", status)?;
        let size = pmix.number(WHOLE_JOB, "pmix.job.size");
        let size = size.ok_or_else(|| error!(Other, "PMIx does not know the size of the job"))?;
        Ok((pmix, me.rank as usize, size as usize))
    }

    fn check(&self, call: &str, status: c_int) -> Result<()> {
        // SAFETY: every status has a static string.
        let text = || unsafe { CStr::from_ptr((self.api.PMIx_Error_string)(status)) };
        ensure!(status == SUCCESS, Other, "{call} failed: {}", text().to_string_lossy());
        Ok(())
    }

    fn value(&self, rank: u32, key: &str) -> Result<Value> {
        let (owner, mut found) = (Process { rank, ..self.me }, null_mut());
        // SAFETY: the key ends in a zero, and the call only writes `found`.
        let status =
            unsafe { (self.api.PMIx_Get)(&owner, key_of(key).as_ptr(), null(), 0, &mut found) };
        self.check(&format!("PMIx_Get of {key}"), status)?;
        // SAFETY: on success it is a value from malloc, with room for the fields that are read.
        unsafe {
            let value = Value { kind: (*found).kind, data: Data { bytes: (*found).data.bytes } };
            libc::free(found.cast());
            Ok(value)
        }
    }

    fn number(&self, rank: u32, key: &str) -> Option<i32> {
        let value = self.value(rank, key).ok().filter(|value| value.kind == UINT32)?;
        // SAFETY: the kind says which field is set.
        unsafe { value.data.number }.try_into().ok()
    }

    fn find(&self, name: &str) -> (c_int, Option<Vec<u8>>) {
        let mut entry = Published { publisher: self.me, key: key_of(name), value: Value::EMPTY };
        // SAFETY: the call fills the one entry, whose value is then ours.
        unsafe { ((self.api.PMIx_Lookup)(&mut entry, 1, null(), 0), entry.value.into_bytes()) }
    }
}

impl Bootstrap for Pmix {
    fn put(&mut self, key: &str, value: &[u8]) -> Result<()> {
        self.has_uncommitted = true;
        let (key, value) = (key_of(key), Value::borrowing(value));
        // SAFETY: the key ends in a zero, and the library copies the value.
        self.check("PMIx_Put", unsafe { (self.api.PMIx_Put)(GLOBAL_SCOPE, key.as_ptr(), &value) })
    }

    fn barrier(&mut self) -> Result<()> {
        if std::mem::take(&mut self.has_uncommitted) {
            // SAFETY: it has no preconditions.
            self.check("PMIx_Commit", unsafe { (self.api.PMIx_Commit)() })?;
        }
        // A server that fetched a rank's keys on demand would miss those that it puts later.
        let value = Value { kind: BOOL, data: Data { flag: true } };
        let collect = Info { key: key_of("pmix.collect"), flags: 0, value };
        let job = Process { rank: WHOLE_JOB, ..self.me };
        // SAFETY: each array has the one element.
        self.check("PMIx_Fence", unsafe { (self.api.PMIx_Fence)(&job, 1, &collect, 1) })
    }

    fn get(&mut self, owner: usize, key: &str) -> Result<Vec<u8>> {
        // SAFETY: the value is fresh from the library.
        let bytes = unsafe { self.value(owner as u32, key)?.into_bytes() };
        bytes.ok_or_else(|| error!(Other, "the launcher's value of {key} is damaged"))
    }

    fn appnum(&mut self) -> Option<i32> {
        self.number(self.me.rank, "pmix.appnum")
    }

    fn universe_size(&mut self) -> Option<i32> {
        self.number(WHOLE_JOB, "pmix.univ.size")
    }

    fn names(&mut self) -> Option<&mut dyn Names> {
        let probe = || [SUCCESS, NOT_FOUND].contains(&self.find("stride-probe").0);
        let keeps_names = self.keeps_names.unwrap_or_else(probe);
        self.keeps_names = Some(keeps_names);
        keeps_names.then_some(self)
    }

    fn ancestor(&self) -> Option<Pid> {
        rustix::process::getppid()
    }

    fn abort(&mut self, status: i32) {
        let message = CString::new(format!("rank {} aborted the job", self.me.rank));
        // SAFETY: the message ends in a zero, and naming no processes means the whole job.
        unsafe { (self.api.PMIx_Abort)(status, message.unwrap_or_default().as_ptr(), null(), 0) };
    }

    fn finalize(&mut self) -> Result<()> {
        // SAFETY: the library was initialised.
        self.check("PMIx_Finalize", unsafe { (self.api.PMIx_Finalize)(null(), 0) })
    }
}

impl Names for Pmix {
    fn publish(&mut self, name: &str, value: &[u8]) -> Result<bool> {
        // Some servers accept a name twice.
        if self.lookup(name)?.is_some() {
            return Ok(false);
        }
        let entry = Info { key: key_of(name), flags: 0, value: Value::borrowing(value) };
        // SAFETY: the array has the one element, which the library copies.
        match unsafe { (self.api.PMIx_Publish)(&entry, 1) } {
            DUPLICATE_KEY => Ok(false),
            status => self.check("PMIx_Publish", status).map(|()| true),
        }
    }

    fn lookup(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        match self.find(name) {
            (NOT_FOUND, _) => Ok(None),
            (status, value) => self.check("PMIx_Lookup", status).map(|()| value),
        }
    }

    fn unpublish(&mut self, name: &str) -> Result<()> {
        let key = key_of(name);
        // SAFETY: the key ends in a zero, and the list in a null.
        let status =
            unsafe { (self.api.PMIx_Unpublish)([key.as_ptr(), null()].as_ptr(), null(), 0) };
        self.check("PMIx_Unpublish", status)
    }
}
