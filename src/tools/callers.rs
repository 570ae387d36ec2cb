//! The places in the program that have led to the running call.
//!
//! Unwinding takes about ten microseconds, and programs come back to the same few places. So a walk
//! notes where on the stack each return address lay. If they all lie there again, it need not be repeated.

use super::stack::{self, Frame, Location};
use crate::base::Map;
use smallvec::SmallVec;

/// Enough to see past a program's own wrappers of MPI.
const DEPTH: usize = 6;
const MOST_STACK_DEPTHS: usize = 1000;
const MOST_WALKS_PER_DEPTH: usize = 64;

/// Padded with zeros.
pub type Callers = [usize; DEPTH];

type Returns = SmallVec<[(usize, usize); 2 * DEPTH]>;

struct Walk {
    /// Each return address with its place, from the innermost outwards.
    returns: Returns,
    callers: Callers,
}

#[derive(Default)]
pub struct Finder {
    /// By the stack pointer at which they began, and one that is used again moves towards the front.
    walks: Map<usize, Vec<Walk>>,
    /// Whether an address lies in MPI.
    is_in_mpi: Map<usize, bool>,
}

/// # Safety
/// The place lies in the stack of this thread.
unsafe fn holds((address, place): (usize, usize)) -> bool {
    // SAFETY: the caller's promise.
    unsafe { std::ptr::with_exposed_provenance::<usize>(place).read_volatile() == address }
}

impl Finder {
    #[inline(never)]
    pub fn callers(&mut self) -> Callers {
        let marker = 0usize;
        let here = std::hint::black_box(&raw const marker).addr();
        // SAFETY: the stack is here again, and each match shows that the next frame is there too.
        let is_current = |walk: &Walk| walk.returns.iter().all(|&it| unsafe { holds(it) });
        if let Some(walks) = self.walks.get_mut(&here)
            && let Some(at) = walks.iter().position(is_current)
        {
            walks.swap(at / 2, at);
            return walks[at / 2].callers;
        }
        let (callers, returns) = self.walk_from(here);
        if let Some(returns) = returns.filter(|_| self.walks.len() < MOST_STACK_DEPTHS) {
            let walks = self.walks.entry(here).or_default();
            walks.truncate(MOST_WALKS_PER_DEPTH - 1);
            walks.insert(0, Walk { returns, callers });
        }
        callers
    }

    /// Also gives the return addresses above `here`, if it finds them all.
    fn walk_from(&mut self, here: usize) -> (Callers, Option<Returns>) {
        const WORD: usize = size_of::<usize>();
        let (mut callers, mut depth) = (Callers::default(), 0);
        let (mut returns, mut below) = (Some(Returns::new()), here);
        stack::walk(|Frame { address, stack_pointer, .. }| {
            if stack_pointer > here {
                // It lies at the top of the frame that was called, or on ARM maybe at the bottom.
                let places = [stack_pointer - WORD, below + WORD].map(|place| (address + 1, place));
                // SAFETY: both lie in that frame.
                let found = places.into_iter().find(|&it| unsafe { holds(it) });
                returns = returns.take().zip(found).map(|(mut all, found)| {
                    all.push(found);
                    all
                });
            }
            below = stack_pointer;
            let look = || Location::of(address).to_owned().is_in_mpi();
            if depth > 0 || !*self.is_in_mpi.entry(address).or_insert_with(look) {
                callers[depth] = address;
                depth += 1;
            }
            depth < DEPTH
        });
        (callers, returns)
    }
}
