//! Error codes and classes, the user's included (MPI 5.0, sections 9.4 and 9.5).

use crate::ffi::prelude::*;
use parking_lot::Mutex;
use std::collections::BTreeMap;

/// A code of the user's. A class is a code that is its own class.
struct Added {
    class: c_int,
    text: Option<String>,
}

struct Codes(BTreeMap<c_int, Added>);

static CODES: Mutex<Codes> = Mutex::new(Codes(BTreeMap::new()));

/// `MPI_LASTUSEDCODE`.
pub fn last_used() -> c_int {
    CODES.lock().last_used()
}

fn describe_predefined(code: c_int) -> Option<String> {
    let class = Class::ALL.iter().find(|&&class| code_of(class) == code);
    let standard = class.map(|class| format!("{} ({})", class.description(), class.name()));
    standard.or_else(|| match code {
        MPI_SUCCESS => Some("no error".into()),
        MPI_ERR_LASTCODE => Some("the last predefined error code".into()),
        _ if FAULT_TOLERANCE_ERRORS.contains(&code) => Some("a process failed".into()),
        _ => crate::ffi::tool::describe(code).map(String::from),
    })
}

fn unknown(code: c_int) -> Error {
    error!(Arg, "{code} is not an error code")
}

pub fn describe(code: c_int) -> Result<String> {
    let added = CODES.lock().0.get(&code).map(|added| added.text.clone().unwrap_or_default());
    let text =
        added.or_else(|| boundary::latest_detail(code)).or_else(|| describe_predefined(code));
    text.ok_or_else(|| unknown(code))
}

impl Codes {
    fn last_used(&self) -> c_int {
        self.0.last_key_value().map_or(MPI_ERR_LASTCODE, |(&code, _)| code)
    }

    fn class_of(&self, code: c_int) -> Result<c_int> {
        let added = self.0.get(&code).map(|added| added.class);
        added.or_else(|| describe_predefined(code).map(|_| code)).ok_or_else(|| unknown(code))
    }

    fn require_class(&self, code: c_int) -> Result<()> {
        ensure!(self.class_of(code)? == code, Arg, "{code} is a code and not a class");
        Ok(())
    }

    fn add(&mut self, class: Option<c_int>) -> Result<c_int> {
        let code = self
            .last_used()
            .checked_add(1)
            .ok_or_else(|| error!(NoMem, "no error codes are left"))?;
        self.0.insert(code, Added { class: class.unwrap_or(code), text: None });
        Ok(code)
    }

    fn text_of(&mut self, code: c_int) -> Result<&mut Option<String>> {
        let text = self.0.get_mut(&code).map(|added| &mut added.text);
        text.ok_or_else(|| error!(Arg, "{code} is not an error code that the program added"))
    }

    fn remove(&mut self, code: c_int) -> Result<()> {
        ensure!(self.text_of(code)?.is_none(), Other, "code {code} still has a string");
        self.0.remove(&code);
        Ok(())
    }
}

#[mpi(concurrent)]
fn MPI_Error_class(errorcode: Int, errorclass: Out<Int>) -> Result<()> {
    errorclass.set(CODES.lock().class_of(errorcode)?)
}

#[mpi(concurrent)]
fn MPI_Error_string(
    errorcode: Int,
    string: OutText<MPI_MAX_ERROR_STRING>,
    resultlen: Out<Natural>,
) -> Result<()> {
    resultlen.set(string.set(&describe(errorcode)?))
}

#[mpi(concurrent)]
fn MPI_Add_error_class(errorclass: Out<Int>) -> Result<()> {
    errorclass.set(CODES.lock().add(None)?)
}

#[mpi(concurrent)]
fn MPI_Add_error_code(errorclass: Int, errorcode: Out<Int>) -> Result<()> {
    let mut codes = CODES.lock();
    codes.require_class(errorclass)?;
    errorcode.set(codes.add(Some(errorclass))?)
}

#[mpi(concurrent)]
fn MPI_Add_error_string(errorcode: Int, string: Text) -> Result<()> {
    let (length, limit) = (string.len(), MPI_MAX_ERROR_STRING as usize);
    ensure!(length <= limit, Arg, "string has {length} characters, and the limit is {limit}");
    *CODES.lock().text_of(errorcode)? = Some(string);
    Ok(())
}

#[mpi(concurrent, mpich = MPIX_Delete_error_class)]
fn MPI_Remove_error_class(errorclass: Int) -> Result<()> {
    let mut codes = CODES.lock();
    codes.require_class(errorclass)?;
    let members = codes.0.values().filter(|added| added.class == errorclass).count();
    ensure!(members <= 1, Other, "class {errorclass} still has codes");
    codes.remove(errorclass)
}

#[mpi(concurrent, mpich = MPIX_Delete_error_code)]
fn MPI_Remove_error_code(errorcode: Int) -> Result<()> {
    let mut codes = CODES.lock();
    ensure!(codes.class_of(errorcode)? != errorcode, Arg, "{errorcode} is a class");
    codes.remove(errorcode)
}

#[mpi(concurrent, mpich = MPIX_Delete_error_string)]
fn MPI_Remove_error_string(errorcode: Int) -> Result<()> {
    ensure!(
        CODES.lock().text_of(errorcode)?.take().is_some(),
        Arg,
        "code {errorcode} has no string"
    );
    Ok(())
}
