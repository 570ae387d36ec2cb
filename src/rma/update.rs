//! What the accumulate calls do to the target's elements (MPI 5.0, section 12.3.4).

use crate::datatype::{Basic, Buffer, BuiltinOp, Datatype, Op};
use crate::{Result, ensure, error};
use smallvec::SmallVec;

/// The most that is updated under one hold of the guard. It fits one record with its request.
pub const PIECE: usize = 31 << 10;

pub const WIDEST_INTEGER: usize = 16;

/// Packed data on its way; the atomics on single elements allocate nothing.
pub type Stage = SmallVec<[u8; 32]>;

#[derive(Clone, Copy)]
pub enum Update {
    Combine(BuiltinOp, Basic),
    /// The operand is the new element followed by the one to compare with.
    SwapIfEqual,
}

impl Update {
    pub const GET: Update = Update::Combine(BuiltinOp::NoOp, Basic::Byte);
    pub const PUT: Update = Update::Combine(BuiltinOp::Replace, Basic::Byte);

    /// `others` are the datatypes of the origin and the result, where those matter.
    #[inline(always)]
    pub fn combining(op: &Op, target: &Datatype, others: [Option<&Datatype>; 2]) -> Result<Update> {
        let Some(op) = op.builtin() else {
            return Err(error!(Op, "one-sided calls take only predefined operations"));
        };
        let element = |datatype: &Datatype| {
            let element = datatype.element().or((datatype.size() == 0).then_some(Basic::Byte));
            element.ok_or_else(|| error!(Type, "a datatype to accumulate must have one basic type"))
        };
        let basic = element(target)?;
        if target.size() == 0 || matches!(op, BuiltinOp::Replace | BuiltinOp::NoOp) {
            return Ok(Update::Combine(op, basic));
        }
        op.kernel(basic)?;
        for other in others.into_iter().flatten().filter(|other| other.size() > 0) {
            let other = element(other)?;
            // Programs mix MPI_LONG, MPI_AINT and MPI_INT64_T freely, and it does no harm.
            let alike =
                || other.size() == basic.size() && other.is_integral() == basic.is_integral();
            let (ours, theirs) = (other.name(), basic.name());
            ensure!(
                other == basic || alike(),
                Type,
                "the origin has {ours} and the target {theirs}"
            );
        }
        Ok(Update::Combine(op, basic))
    }

    #[inline(always)]
    pub fn swapping(datatype: &Datatype) -> Result<Update> {
        let allowed = datatype.basic().is_some_and(Basic::is_integral);
        ensure!(allowed, Type, "the datatype must be a predefined integer, logical or byte type");
        Ok(Update::SwapIfEqual)
    }

    /// The length of the operand for `len` bytes of the target.
    pub fn operand_len(self, len: usize) -> usize {
        match self {
            Update::Combine(BuiltinOp::NoOp, _) => 0,
            Update::Combine(..) => len,
            Update::SwapIfEqual => 2 * len,
        }
    }

    pub fn only_writes(self) -> bool {
        matches!(self, Update::Combine(BuiltinOp::Replace, _))
    }

    pub fn only_reads(self) -> bool {
        matches!(self, Update::Combine(BuiltinOp::NoOp, _))
    }

    /// Cuts an update of `len` bytes into pieces of whole elements, and shows `work` the offset,
    /// the length and the packed operand of each.
    #[inline(always)]
    pub fn by_piece(
        self,
        len: usize,
        operand: &Buffer,
        mut work: impl FnMut(usize, usize, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let step = match self {
            Update::Combine(_, basic) if len > PIECE => PIECE - PIECE % basic.size(),
            _ => len,
        };
        let (mut short, mut stage, mut offset) = ([0; 2 * WIDEST_INTEGER], Vec::new(), 0);
        while offset < len {
            let piece = step.min(len - offset);
            let (from, bytes) =
                if operand.len() == len { (offset, piece) } else { (0, operand.len()) };
            let packed = match (short.get_mut(..bytes), operand.contiguous()) {
                // A short one is copied, because programs fetch into the variable that they add.
                (Some(short), _) => {
                    operand.pack(from, short);
                    short
                }
                // SAFETY: the range lies in the operand, which nobody changes during the call.
                (None, Some(start)) => unsafe {
                    std::slice::from_raw_parts(start.add(from), bytes)
                },
                (None, None) => {
                    stage.resize(bytes, 0);
                    operand.pack(from, &mut stage);
                    &stage
                }
            };
            work(offset, piece, packed)?;
            offset += piece;
        }
        Ok(())
    }

    /// Updates `memory` from `offset` of its stream. The caller holds the target's guard.
    #[inline(always)]
    pub fn apply(self, memory: &Buffer, offset: usize, operand: &[u8]) {
        match self {
            Update::Combine(op, basic) => op
                .accumulate(basic, memory, offset, operand)
                .expect("the origin checked the operation against the type"),
            Update::SwapIfEqual => {
                let (new, expected) = operand.split_at(operand.len() / 2);
                let mut found = [0; WIDEST_INTEGER];
                memory.pack(offset, &mut found[..new.len()]);
                if expected.iter().zip(found).all(|(&expected, found)| expected == found) {
                    memory.unpack(offset, new);
                }
            }
        }
    }
}
