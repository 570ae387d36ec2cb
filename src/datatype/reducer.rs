//! Any operation on the packed form of any datatype, which is what collectives exchange.

use super::{Datatype, Kernel, Op, Scratch};
use crate::Result;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Reducer(Method);

#[derive(Clone, Debug)]
enum Method {
    Kernel(Kernel),
    LaidOut(Rc<Op>, Rc<Datatype>),
}

impl From<Kernel> for Reducer {
    #[inline(always)]
    fn from(kernel: Kernel) -> Reducer {
        Reducer(Method::Kernel(kernel))
    }
}

impl Reducer {
    #[inline(always)]
    pub fn new(op: &Rc<Op>, datatype: &Rc<Datatype>) -> Result<Reducer> {
        if let Some(kernel) = op.kernel(datatype).filter(|_| op.is_commutative()) {
            return Ok(Reducer(Method::Kernel(kernel)));
        }
        Reducer::without_kernel(op, datatype)
    }

    #[inline(never)]
    fn without_kernel(op: &Rc<Op>, datatype: &Rc<Datatype>) -> Result<Reducer> {
        datatype.check_committed()?;
        op.check(datatype)?;
        // A predefined operation sees only elements, so the layout that held them does not matter.
        let datatype =
            op.builtin().and(datatype.element()).map_or_else(|| datatype.clone(), Datatype::of);
        Ok(Reducer(
            op.kernel(&datatype)
                .map_or_else(|| Method::LaidOut(op.clone(), datatype), Method::Kernel),
        ))
    }

    #[inline]
    pub fn commutes(&self) -> bool {
        !matches!(&self.0, Method::LaidOut(op, _) if !op.is_commutative())
    }

    /// The stream may be cut at multiples of this, which is zero for an empty datatype.
    #[inline]
    pub fn element_size(&self) -> usize {
        match &self.0 {
            Method::Kernel(kernel) => kernel.width(),
            Method::LaidOut(_, datatype) => datatype.size(),
        }
    }

    /// `out = left op right`. It fails only for lack of memory.
    ///
    /// # Safety
    /// As for [`Kernel::apply`], with `bytes` a multiple of [`Reducer::element_size`].
    #[inline]
    pub unsafe fn combine(
        &self,
        left: *const u8,
        right: *const u8,
        out: *mut u8,
        bytes: usize,
    ) -> Result<()> {
        // SAFETY: the caller's promise is passed on.
        unsafe {
            match &self.0 {
                Method::Kernel(kernel) => kernel.apply(out, left, right, bytes),
                Method::LaidOut(op, datatype) if bytes > 0 => {
                    laid_out(op, datatype, [left, right], out, bytes)?
                }
                Method::LaidOut(..) => {}
            }
        }
        Ok(())
    }
}

unsafe fn laid_out(
    op: &Op,
    datatype: &Rc<Datatype>,
    operands: [*const u8; 2],
    out: *mut u8,
    bytes: usize,
) -> Result<()> {
    let ([left, right], count) = (operands, bytes / datatype.size());
    let alignment = 1 << datatype.size().trailing_zeros().min(4);
    let usable = |packed: *const u8| datatype.is_plain() && packed.addr().is_multiple_of(alignment);
    // SAFETY: the caller vouches for `bytes` bytes at each address, and a scratch holds `count` items.
    unsafe {
        let unpacked = |packed: *const u8| {
            Scratch::new(count, datatype).inspect(|scratch| {
                scratch.buffer().unpack(0, std::slice::from_raw_parts(packed, bytes))
            })
        };
        let left_copy = (!usable(left)).then(|| unpacked(left)).transpose()?;
        let input = left_copy.as_ref().map_or(left, |copy| copy.base());
        if usable(out) && input != out {
            if right != out {
                out.copy_from(right, bytes);
            }
            op.reduce(input, out, count, datatype);
        } else {
            let result = unpacked(right)?;
            op.reduce(input, result.base(), count, datatype);
            result.buffer().pack(0, std::slice::from_raw_parts_mut(out, bytes));
        }
    }
    Ok(())
}
