//! Reduction operations (MPI 5.0, section 6.9).

use super::buffer::STAGE;
use super::{Basic, Buffer, BuiltinOp, Datatype, Kernel};
use crate::base::lock;
use crate::object::{Handle, Identity, Object};
use crate::{Class, Result, ensure, error};
use std::cell::Cell;
use std::mem::MaybeUninit;
use std::rc::Rc;

impl BuiltinOp {
    #[inline]
    pub fn kernel(self, basic: Basic) -> Result<Kernel> {
        Kernel::find(self, basic)
            .ok_or_else(|| error!(Op, "{} is not defined for {}", self.name(), basic.name()))
    }

    /// `target = target op packed`, from byte `offset` of the target's stream, in whole elements.
    pub fn accumulate(
        self,
        basic: Basic,
        target: &Buffer,
        offset: usize,
        packed: &[u8],
    ) -> Result<()> {
        let kernel = self.kernel(basic)?;
        match self {
            BuiltinOp::NoOp => {}
            BuiltinOp::Replace => target.unpack(offset, packed),
            _ => {
                // SAFETY: the operand is only read, and only in this call.
                let operand = unsafe { Buffer::bytes(packed.as_ptr(), packed.len()) };
                combine::<true>(kernel, basic, target, offset, &operand)
            }
        }
        Ok(())
    }
}

/// Combines all of `operand` into the stream of `target`, both made of `basic` elements.
fn combine<const TARGET_LEFT: bool>(
    kernel: Kernel,
    basic: Basic,
    target: &Buffer,
    offset: usize,
    operand: &Buffer,
) {
    assert!(offset + operand.len() <= target.len() && operand.len().is_multiple_of(basic.size()));
    let apply = |target: *mut u8, operand: *mut u8, count: usize| {
        let (left, right) = if TARGET_LEFT { (target, operand) } else { (operand, target) };
        // SAFETY: both are arrays of `count` elements, in a buffer or on the stage.
        unsafe { kernel.apply(target, left, right, count * kernel.width()) }
    };
    let array = |buffer: &Buffer, at| {
        Some(buffer.contiguous().filter(|_| basic.size() == kernel.width())?.wrapping_add(at))
    };
    let count = operand.len() / basic.size();
    if let (Some(target), Some(operand)) = (array(target, offset), array(operand, 0)) {
        return apply(target, operand, count);
    }
    let (element, mut stages) = (Datatype::of(basic), [MaybeUninit::<[u8; STAGE]>::uninit(); 2]);
    let layout = element.committed_layout().expect("predefined datatypes are committed");
    let step = STAGE / kernel.width();
    // SAFETY: `step` elements fit a stage, and the stages outlive the buffers.
    let stages = stages
        .each_mut()
        .map(|stage| unsafe { Buffer::from_layout(stage.as_mut_ptr().cast(), step, layout) });
    for first in (0..count).step_by(step) {
        let count = step.min(count - first);
        let (at, len) = (first * basic.size(), count * basic.size());
        let staged = |stage: &Buffer, buffer: &Buffer, at| {
            array(buffer, at).unwrap_or_else(|| {
                stage.copy_range(0, buffer, at, len);
                stage.base()
            })
        };
        let result = staged(&stages[0], target, offset + at);
        apply(result, staged(&stages[1], operand, at), count);
        if result == stages[0].base() {
            target.copy_range(offset + at, &stages[0], 0, len);
        }
    }
}

/// A user's function: `inout = input op inout` on a count of items of the datatype with this handle.
/// It runs with the lock released.
pub type UserFunction = dyn Fn(*const u8, *mut u8, usize, Handle);

enum Action {
    Builtin(BuiltinOp),
    User { function: Box<UserFunction>, commutative: bool, max_count: usize },
}

pub struct Op {
    identity: Identity,
    action: Action,
    last_kernel: Cell<Option<(Basic, Kernel)>>,
}

impl Op {
    /// `function` is never given more than `max_count` items at once.
    pub fn new(function: Box<UserFunction>, commutative: bool, max_count: usize) -> Rc<Op> {
        Rc::new(Op {
            identity: Identity::default(),
            last_kernel: Cell::default(),
            action: Action::User { function, commutative, max_count },
        })
    }

    pub fn of(op: BuiltinOp) -> Rc<Op> {
        Op::lookup(op.handle()).expect("predefined operations always exist")
    }

    #[inline(always)]
    pub fn builtin(&self) -> Option<BuiltinOp> {
        if let Action::Builtin(op) = self.action { Some(op) } else { None }
    }

    pub fn is_commutative(&self) -> bool {
        match self.action {
            Action::Builtin(op) => !matches!(op, BuiltinOp::Replace | BuiltinOp::NoOp),
            Action::User { commutative, .. } => commutative,
        }
    }

    /// Whether a collective reduction may apply this operation to this datatype.
    #[inline]
    pub fn check(&self, datatype: &Datatype) -> Result<()> {
        let Some(op) = self.builtin() else { return Ok(()) };
        ensure!(self.is_commutative(), Op, "{} is only for one-sided accumulation", op.name());
        match datatype.element() {
            Some(basic) => op.kernel(basic).map(drop),
            None if datatype.size() == 0 => Ok(()),
            None => Err(error!(
                Op,
                "{} is not defined for a datatype that mixes basic types",
                op.name()
            )
            .with_hint("make an operation for it with MPI_Op_create")),
        }
    }

    /// The kernel, if the operation is predefined and the items are a plain array of its elements.
    #[inline(always)]
    pub fn kernel(&self, datatype: &Datatype) -> Option<Kernel> {
        let basic = datatype.element().filter(|_| datatype.is_plain())?;
        match self.last_kernel.get() {
            Some((last, kernel)) if last == basic => Some(kernel),
            _ => self.find_kernel(basic),
        }
    }

    fn find_kernel(&self, basic: Basic) -> Option<Kernel> {
        Kernel::find(self.builtin()?, basic)
            .filter(|kernel| kernel.width() == basic.size())
            .inspect(|&kernel| self.last_kernel.set(Some((basic, kernel))))
    }

    /// `inout = input op inout`.
    ///
    /// # Safety
    /// Both are base addresses of `count` items, and [`Op::check`] has passed.
    pub unsafe fn reduce(
        &self,
        input: *const u8,
        inout: *mut u8,
        count: usize,
        datatype: &Rc<Datatype>,
    ) {
        match &self.action {
            Action::Builtin(_) if count == 0 || datatype.size() == 0 => {}
            Action::Builtin(op) => {
                let basic = datatype.element().expect("the operation was checked");
                let kernel = Kernel::find(*op, basic).expect("the operation was checked");
                let layout = datatype.committed_layout().expect("the buffers were checked");
                // SAFETY: the caller vouches for the items.
                unsafe {
                    if datatype.basic().is_some() {
                        return kernel.apply(inout, input, inout, count * kernel.width());
                    }
                    let [input, inout] =
                        [input, inout].map(|base| Buffer::from_layout(base, count, layout));
                    combine::<false>(kernel, basic, &inout, 0, &input)
                }
            }
            Action::User { function, max_count, .. } => {
                // The user may have freed the datatype since a non-blocking reduction started.
                let predefined = datatype.handle().filter(|_| datatype.is_predefined());
                let handle = predefined.map_or_else(|| datatype.expose(), Ok);
                let handle = handle.expect("a datatype handle is free for a user operation");
                for first in (0..count).step_by(*max_count) {
                    let at = datatype.extent() * first as isize;
                    let (input, inout) = (input.wrapping_offset(at), inout.wrapping_offset(at));
                    lock::unlocked(|| {
                        function(input, inout, (count - first).min(*max_count), handle)
                    });
                }
                predefined.is_none().then(|| datatype.release());
            }
        }
    }
}

impl std::fmt::Debug for Op {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.builtin().map_or("a user operation", BuiltinOp::name))
    }
}

impl Object for Op {
    const NOUN: &'static str = "operation";
    const CLASS: Class = Class::Op;
    const PREDEFINED: usize = BuiltinOp::ALL.len();
    crate::object_table!(Op);

    fn predefined(index: usize) -> Option<Rc<Op>> {
        Some(Rc::new(Op {
            identity: Identity::default(),
            last_kernel: Cell::default(),
            action: Action::Builtin(BuiltinOp::ALL[index]),
        }))
    }
}
