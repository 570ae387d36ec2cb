//! What the Fortran library needs beyond the C interface. `abi/fortran/support.h` declares it.

use super::attributes::as_pointer;
use crate::ffi::boundary::Call;
use crate::ffi::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeMap;
use stride::base::lock::Global;
use stride::datatype::Buffer;
use stride::object::AttributeValue;

/// An integer that Fortran gave as an attribute. C knows it by its address (MPI 5.0, section 19.3.7).
struct Integer {
    value: AttributeValue,
    /// Until an attribute has taken it, it is on its way there.
    was_stored: bool,
}

impl Integer {
    fn is_needed(&self) -> bool {
        match &self.value {
            _ if !self.was_stored => true,
            AttributeValue::FortranAddress(wide) => Rc::strong_count(wide) > 1,
            AttributeValue::FortranInteger(narrow) => Rc::strong_count(narrow) > 1,
            AttributeValue::Pointer(_) => false,
        }
    }
}

// SAFETY: used only inside the engine.
static INTEGERS: Global<RefCell<BTreeMap<usize, Integer>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };

/// What an attribute holds when the C interface is given `pointer` for it.
pub fn attribute_value(pointer: usize) -> AttributeValue {
    INTEGERS.borrow_mut().get_mut(&pointer).map_or(AttributeValue::Pointer(pointer), |integer| {
        integer.was_stored = true;
        integer.value.clone()
    })
}

/// The pointer that stands for a Fortran attribute. Those of MPI-1 are `narrow`: default integers.
#[unsafe(no_mangle)]
extern "C" fn stride_attribute_to_c(value: isize, narrow: bool) -> usize {
    let _entered = lock::enter();
    let value = match narrow {
        true => AttributeValue::FortranInteger(Rc::new(value as i32)),
        false => AttributeValue::FortranAddress(Rc::new(value)),
    };
    let (pointer, mut integers) = (as_pointer(&value), INTEGERS.borrow_mut());
    // Sweeping at every call would make many live attributes cost their square.
    if integers.len().is_power_of_two() {
        integers.retain(|_, integer| integer.is_needed());
    }
    integers.insert(pointer, Integer { value, was_stored: false });
    pointer
}

/// What Fortran reads of an attribute: its own integer, or the address that C stored.
#[unsafe(no_mangle)]
extern "C" fn stride_attribute_to_fortran(pointer: usize) -> isize {
    let _entered = lock::enter();
    match INTEGERS.borrow().get(&pointer).map(|integer| &integer.value) {
        Some(AttributeValue::FortranAddress(wide)) => **wide,
        Some(AttributeValue::FortranInteger(narrow)) => **narrow as isize,
        _ => pointer as isize,
    }
}

/// Shows `visit` the address and length of each block of a buffer, in order. `visit` must not call
/// MPI. The result is false if the arguments describe no buffer.
#[unsafe(no_mangle)]
unsafe extern "C" fn stride_visit_blocks(
    base: *const u8,
    count: usize,
    datatype: MPI_Datatype,
    visit: unsafe extern "C" fn(*mut c_void, *mut u8, usize),
    state: *mut c_void,
) -> bool {
    static CALL: Call = Call { name: "stride_visit_blocks", large: false };
    let _entered = lock::enter();
    // SAFETY: a handle points to nothing, and the buffer's memory is never touched.
    let buffer = unsafe {
        Datatype::decode(datatype, Parameter::new(&"datatype", &CALL))
            .and_then(|datatype| Buffer::new(base, count, &datatype))
    };
    let Ok(buffer) = buffer else { return false };
    for (address, length) in buffer.blocks(0, buffer.len()) {
        // SAFETY: the caller's function, with the caller's state.
        unsafe { visit(state, address, length) };
    }
    true
}
