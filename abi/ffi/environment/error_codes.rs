//! Error codes and classes, the user's included (MPI 5.0, sections 9.4 and 9.5).

use crate::ffi::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeMap;
use stride::runtime::lock::Global;

/// A code of the user's. A class is a code that is its own class.
struct Added {
    class: c_int,
    text: Option<String>,
}

static ADDED: Global<RefCell<BTreeMap<c_int, Added>>> = Global::new(RefCell::new(BTreeMap::new()));

/// `MPI_LASTUSEDCODE`.
pub fn last_used() -> c_int {
    ADDED.borrow().last_key_value().map_or(MPI_ERR_LASTCODE, |(&code, _)| code)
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

fn class_of(code: c_int) -> Result<c_int> {
    let added = ADDED.borrow().get(&code).map(|added| added.class);
    added.or_else(|| describe_predefined(code).map(|_| code)).ok_or_else(|| unknown(code))
}

pub fn describe(code: c_int) -> Result<String> {
    let added = ADDED.borrow().get(&code).map(|added| added.text.clone().unwrap_or_default());
    let text =
        added.or_else(|| boundary::latest_detail(code)).or_else(|| describe_predefined(code));
    text.ok_or_else(|| unknown(code))
}

fn add(class: Option<c_int>) -> Result<c_int> {
    let code =
        last_used().checked_add(1).ok_or_else(|| error!(NoMem, "no error codes are left"))?;
    ADDED.borrow_mut().insert(code, Added { class: class.unwrap_or(code), text: None });
    Ok(code)
}

fn edit<R>(code: c_int, change: impl FnOnce(&mut Added) -> R) -> Result<R> {
    let changed = ADDED.borrow_mut().get_mut(&code).map(change);
    changed.ok_or_else(|| error!(Arg, "{code} is not an error code that the program added"))
}

fn remove(code: c_int) -> Result<()> {
    ensure!(edit(code, |added| added.text.is_none())?, Other, "code {code} still has a string");
    ADDED.borrow_mut().remove(&code);
    Ok(())
}

#[mpi(anytime)]
fn MPI_Error_class(errorcode: Int, errorclass: Out<Int>) -> Result<()> {
    errorclass.set(class_of(errorcode)?)
}

#[mpi(anytime)]
fn MPI_Error_string(
    errorcode: Int,
    string: OutText<MPI_MAX_ERROR_STRING>,
    resultlen: Out<Natural>,
) -> Result<()> {
    resultlen.set(string.set(&describe(errorcode)?))
}

#[mpi(anytime)]
fn MPI_Add_error_class(errorclass: Out<Int>) -> Result<()> {
    errorclass.set(add(None)?)
}

#[mpi(anytime)]
fn MPI_Add_error_code(errorclass: Int, errorcode: Out<Int>) -> Result<()> {
    ensure!(class_of(errorclass)? == errorclass, Arg, "{errorclass} is a code and not a class");
    errorcode.set(add(Some(errorclass))?)
}

#[mpi(anytime)]
fn MPI_Add_error_string(errorcode: Int, string: Text) -> Result<()> {
    let (length, limit) = (string.len(), MPI_MAX_ERROR_STRING as usize);
    ensure!(length <= limit, Arg, "string has {length} characters, and the limit is {limit}");
    edit(errorcode, |added| added.text = Some(string))
}

#[mpi(anytime)]
fn MPI_Remove_error_class(errorclass: Int) -> Result<()> {
    ensure!(class_of(errorclass)? == errorclass, Arg, "{errorclass} is a code and not a class");
    let members = ADDED.borrow().values().filter(|added| added.class == errorclass).count();
    ensure!(members <= 1, Other, "class {errorclass} still has codes");
    remove(errorclass)
}

#[mpi(anytime)]
fn MPI_Remove_error_code(errorcode: Int) -> Result<()> {
    ensure!(class_of(errorcode)? != errorcode, Arg, "{errorcode} is a class");
    remove(errorcode)
}

#[mpi(anytime)]
fn MPI_Remove_error_string(errorcode: Int) -> Result<()> {
    ensure!(
        edit(errorcode, |added| added.text.take())?.is_some(),
        Arg,
        "code {errorcode} has no string"
    );
    Ok(())
}
