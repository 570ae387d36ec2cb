//! The search, as each rank of the timing job runs it. All see the same times, so all choose alike.

use super::{Wishes, stopwatch};
use std::rc::Rc;
use stride::base::{lock, report};
use stride::coll::layout::Layout;
use stride::coll::outline::Outline;
use stride::coll::tuning::BARRIER_AS_ALLREDUCE;
use stride::coll::{Kind, fallback, tuning};
use stride::object::{Comm, Object};
use stride::world::{self, ThreadLevel};
use stride::{Result, ensure};
use stride_common::settings::{
    DEGREE_INTER_FANIN, DEGREE_INTER_FANOUT, DEGREE_INTRA_FANIN, DEGREE_INTRA_FANOUT, Setting,
};

const DEGREES: [usize; 8] = [2, 3, 4, 6, 8, 12, 16, 32];
/// A change is advised only if it takes less than this share of the time: the rest is noise.
const CLEAR_WIN: f64 = 0.95;

/// An algorithm with its degrees, and its seconds at each size.
struct Trial {
    number: usize,
    degrees: Vec<(&'static Setting, usize)>,
    times: Vec<f64>,
}

impl Trial {
    /// The geometric mean, so that every size counts alike.
    fn score(&self) -> f64 {
        (self.times.iter().map(|time| time.ln()).sum::<f64>() / self.times.len() as f64).exp()
    }

    fn describe(&self) -> String {
        let times: String = self.times.iter().map(|time| format!("{:>12.2}", time * 1e6)).collect();
        let degree = |(setting, value): &(&Setting, usize)| {
            format!("  {}={value}", setting.name.trim_start_matches("UCX_BUILTIN_DEGREE_"))
        };
        format!("{:>9}{times}{}", self.number, self.degrees.iter().map(degree).collect::<String>())
    }
}

struct Search<'a> {
    world: Rc<Comm>,
    layout: Layout,
    seconds: f64,
    /// The settings to advise. Collectives share the degrees, so the first to need one fixes it.
    advice: Vec<(&'static Setting, usize)>,
    sizes: &'a [usize],
}

/// Returns the report at rank 0.
pub fn as_rank(wishes: &Wishes) -> Result<String> {
    let _entered = lock::enter();
    world::init(ThreadLevel::Single)?;
    let world = Comm::lookup(Comm::WORLD)?;
    ensure!(world.size() > 1, Other, "timing collectives takes at least 2 ranks: add -np");
    let layout = Layout::new(&world.peers().iter().map(|peer| peer.place()).collect::<Vec<_>>());
    let mut report =
        format!("Microseconds per call, ranks={} nodes={}\n", layout.size(), layout.nodes.count());
    let mut search =
        Search { world, layout, seconds: wishes.seconds, advice: Vec::new(), sizes: &[] };
    for &kind in &wishes.kinds {
        search.sizes = if kind == Kind::Barrier { &[0] } else { &wishes.sizes };
        report += &search.tune(kind)?;
    }
    let flags: String = search
        .advice
        .iter()
        .map(|(setting, value)| format!(" -x {}={value}", setting.name))
        .collect();
    report += &format!("\nBest settings:{flags}\n");
    world::finalize()?;
    Ok(if search.world.rank() == 0 { report } else { String::new() })
}

impl Search<'_> {
    fn tune(&mut self, kind: Kind) -> Result<String> {
        let setting = tuning::algorithm_setting(kind).expect("only numbered collectives are tuned");
        let numbers: Vec<usize> = (0..=tuning::HIGHEST_NUMBER)
            .filter(|&number| setting.set(number as i64) && self.suits(kind, number))
            .collect();
        let mut trials = Vec::new();
        for (index, &number) in numbers.iter().enumerate() {
            if self.world.rank() == 0 {
                let (name, count, description) =
                    (kind.name(), numbers.len(), tuning::describe(kind, number));
                report::line(format_args!(
                    "[{}/{count}] timing {name} {number}: {description}",
                    index + 1
                ));
            }
            setting.set(number as i64);
            trials.push(self.best_degrees(kind, number)?);
        }
        let fastest = trials.iter().min_by(|a, b| a.score().total_cmp(&b.score()));
        let best = fastest
            .filter(|trial| trial.score() < CLEAR_WIN * trials[0].score())
            .unwrap_or(&trials[0]);
        self.advice.push((setting, best.number));
        self.advice.extend(
            best.degrees
                .iter()
                .filter(|degree| self.advised(degree.0).is_none())
                .collect::<Vec<_>>(),
        );
        let sizes: String = self.sizes.iter().map(|size| format!("{size:>10} B")).collect();
        let row = |trial: &Trial| {
            format!(
                "{}{}\n",
                trial.describe(),
                if trial.number == best.number { "  <- best" } else { "" }
            )
        };
        Ok(format!("\n{:<9}{sizes}\n{}", kind.name(), trials.iter().map(row).collect::<String>()))
    }

    fn advised(&self, setting: &Setting) -> Option<usize> {
        self.advice.iter().find(|entry| entry.0.name == setting.name).map(|entry| entry.1)
    }

    /// Whether it runs as itself here, with no fallback.
    fn suits(&self, kind: Kind, number: usize) -> bool {
        number == 0 || fallback::resolve(number, &self.layout, &Outline::new(kind)).1.is_empty()
    }

    /// The degrees that an algorithm uses, each with the size of its tree.
    fn trees(&self, kind: Kind, number: usize) -> Vec<(&'static Setting, usize)> {
        let (nodes, local) = (self.layout.nodes.count(), self.layout.nodes.around(0).size);
        let all = [
            (&DEGREE_INTRA_FANIN, local),
            (&DEGREE_INTRA_FANOUT, local),
            (&DEGREE_INTER_FANOUT, nodes),
            (&DEGREE_INTER_FANIN, nodes),
        ];
        let used =
            match (kind, if kind == Kind::Barrier { BARRIER_AS_ALLREDUCE[number] } else { number })
            {
                (Kind::Bcast, 3) => 2..3,
                (Kind::Bcast, 4) => 1..3,
                (_, 5 | 6) => 0..2,
                (_, 7 | 8) => 0..4,
                _ => 0..0,
            };
        all[used].iter().copied().filter(|tree| tree.1 > 2).collect()
    }

    /// Improves one degree at a time, starting from the defaults.
    fn best_degrees(&self, kind: Kind, number: usize) -> Result<Trial> {
        let trees = self.trees(kind, number);
        let start = trees.iter().map(|&(setting, _)| {
            (setting, self.advised(setting).unwrap_or(setting.default as usize))
        });
        let mut best = self.trial(kind, number, start.collect())?;
        for (index, &(setting, members)) in trees.iter().enumerate() {
            // Any degree from the tree's size on gives the same flat tree.
            let mut tried = vec![best.degrees[index].1.min(members)];
            for degree in DEGREES.map(|degree| degree.min(members)) {
                if self.advised(setting).is_none() && !tried.contains(&degree) {
                    tried.push(degree);
                    let mut degrees = best.degrees.clone();
                    degrees[index].1 = degree;
                    let trial = self.trial(kind, number, degrees)?;
                    if trial.score() < CLEAR_WIN * best.score() {
                        best = trial;
                    }
                }
            }
        }
        Ok(best)
    }

    fn trial(
        &self,
        kind: Kind,
        number: usize,
        degrees: Vec<(&'static Setting, usize)>,
    ) -> Result<Trial> {
        for &(setting, degree) in &degrees {
            setting.set(degree as i64);
        }
        let time = |&bytes| stopwatch::time(&self.world, kind, bytes, self.seconds);
        Ok(Trial { number, degrees, times: self.sizes.iter().map(time).collect::<Result<_>>()? })
    }
}
