//! Times one collective under the current settings. Every rank gets the same figure.

use std::rc::Rc;
use std::time::Instant;
use stride::Result;
use stride::coll::{Call, Data, Kind, Reduction, plain};
use stride::datatype::{Basic, Buffer, BuiltinOp, Datatype, Op, Reducer};
use stride::object::Comm;

/// The best of this many batches counts, since noise only ever adds time.
const BATCHES: usize = 3;
const MOST_CALLS_IN_A_BATCH: f64 = 100_000.0;

/// The seconds that a call takes at the slowest rank. It measures for about `budget` seconds.
pub fn time(world: &Rc<Comm>, kind: Kind, bytes: usize, budget: f64) -> Result<f64> {
    let mut memory = [vec![1.0f64; bytes / 8], vec![1.0; bytes / 8]];
    // SAFETY: the vectors hold that many bytes, and outlive the blocking calls on them.
    let [send, receive] = memory
        .each_mut()
        .map(|it| Data::Whole(unsafe { Buffer::bytes(it.as_mut_ptr().cast(), bytes) }));
    let sum = Reducer::new(&Op::of(BuiltinOp::Sum), &Datatype::of(Basic::Double))?;
    let call = match kind {
        Kind::Allreduce => {
            let mut call = Call { send, receive, ..Call::new(kind) };
            call.reduce_with(Reduction::Op(sum));
            call
        }
        Kind::Bcast => Call { receive, ..Call::new(kind) },
        _ => Call::new(kind),
    };
    let batch = |calls: usize| {
        plain::barrier(world)?;
        let start = Instant::now();
        for _ in 0..calls {
            call.run(world)?;
            // Otherwise broadcasts would overlap, and a chain would look as fast as a tree.
            if kind == Kind::Bcast {
                plain::barrier(world)?;
            }
        }
        plain::allreduce(world, start.elapsed().as_secs_f64() / calls as f64, f64::max)
    };
    batch(1)?;
    let calls = (budget / BATCHES as f64 / batch(2)?).clamp(1.0, MOST_CALLS_IN_A_BATCH);
    (0..BATCHES).try_fold(f64::INFINITY, |best, _| Ok(best.min(batch(calls as usize)?)))
}
