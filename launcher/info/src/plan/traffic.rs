//! The messages of all ranks' schedules, in the steps in which they travel, and the trees they form.

use std::collections::{HashMap, VecDeque};
use stride::coll::Kind;
use stride::coll::fabric::Step;
use stride::coll::schedule::Schedule;
use stride_launcher::Result;

/// About a second and a gigabyte.
const MOST_STEPS: usize = 10_000_000;

pub struct Message {
    pub from: usize,
    pub to: usize,
    pub bytes: usize,
    /// The length of the longest chain of messages that ends with this one.
    pub step: usize,
}

pub struct Traffic {
    pub messages: Vec<Message>,
    /// For each rank, the messages that it receives, in order.
    received: Vec<Vec<usize>>,
    /// Whether each rank's last receive simply hands it the finished result.
    handed_result: Vec<bool>,
}

/// A forest over the ranks.
pub struct Tree {
    pub title: String,
    pub roots: Vec<usize>,
    /// For each rank, its children, with the step of the message that links them.
    pub children: Vec<Vec<(usize, usize)>>,
}

fn is_handed_result(steps: &[Step]) -> bool {
    let Some(last) = steps.iter().rposition(|step| matches!(step, Step::Receive { .. })) else {
        return false;
    };
    // It must have sent its own part, and in an earlier round.
    let last_send = steps[..last].iter().rposition(|step| matches!(step, Step::Send { .. }));
    last_send.is_some_and(|send| steps[send..last].contains(&Step::Wait))
        && !steps[last..].iter().any(|step| matches!(step, Step::Combine { .. }))
}

impl Traffic {
    pub fn of(schedules: impl Iterator<Item = Schedule>) -> Result<Traffic> {
        let (mut scripts, mut total) = (Vec::new(), 0);
        for schedule in schedules {
            total += schedule.steps.len();
            if total > MOST_STEPS {
                return Err(format!(
                    "the ranks' schedules have over {MOST_STEPS} entries; plan a smaller cluster"
                ));
            }
            scripts.push(schedule.steps);
        }
        let handed_result = scripts.iter().map(|steps| is_handed_result(steps)).collect();
        let mut traffic = Traffic {
            messages: Vec::new(),
            received: vec![Vec::new(); scripts.len()],
            handed_result,
        };
        traffic.replay(&scripts);
        Ok(traffic)
    }

    /// Plays the schedules round by round: a rank posts its sends, then awaits its receives.
    fn replay(&mut self, scripts: &[Vec<Step>]) {
        let mut rounds: Vec<_> =
            scripts.iter().map(|steps| steps.split(|step| *step == Step::Wait)).collect();
        let mut awaited = vec![VecDeque::new(); scripts.len()];
        let mut clocks = vec![0; scripts.len()];
        let mut in_flight: HashMap<(usize, usize), VecDeque<usize>> = HashMap::new();
        let mut ready: Vec<usize> = (0..scripts.len()).collect();
        while let Some(rank) = ready.pop() {
            if let Some(&from) = awaited[rank].front() {
                let Some(index) = in_flight.get_mut(&(from, rank)).and_then(VecDeque::pop_front)
                else {
                    continue;
                };
                awaited[rank].pop_front();
                clocks[rank] = self.messages[index].step.max(clocks[rank]);
                self.received[rank].push(index);
            } else {
                let Some(round) = rounds[rank].next() else { continue };
                for &step in round {
                    if let Step::Receive { from, .. } = step {
                        awaited[rank].push_back(from);
                    } else if let Step::Send { to, data } = step {
                        in_flight.entry((rank, to)).or_default().push_back(self.messages.len());
                        self.messages.push(Message {
                            from: rank,
                            to,
                            bytes: data.len,
                            step: clocks[rank] + 1,
                        });
                        ready.push(to);
                    }
                }
            }
            ready.push(rank);
        }
    }

    pub fn steps(&self) -> usize {
        self.messages.iter().map(|message| message.step).max().unwrap_or(0)
    }

    pub fn trees(&self, kind: Kind, root: usize) -> Vec<Tree> {
        let last = self.received.len() - 1;
        let mut trees = match kind {
            Kind::Bcast | Kind::Scatter => vec![self.outwards(|rank| self.received[rank].first())],
            Kind::Barrier | Kind::Allreduce => {
                let handed =
                    |rank: usize| self.received[rank].last().filter(|_| self.handed_result[rank]);
                vec![self.inwards(root), self.outwards(handed)]
            }
            Kind::Scan | Kind::Exscan => vec![self.inwards(last)],
            _ => vec![self.inwards(root)],
        };
        trees.retain(|tree| !tree.roots.is_empty());
        trees
    }

    /// The path by which each rank's data first reaches `root`, as far as it does.
    fn inwards(&self, root: usize) -> Tree {
        let mut children = vec![Vec::new(); self.received.len()];
        let mut attached = vec![false; self.received.len()];
        attached[root] = true;
        let mut open = VecDeque::from([(root, usize::MAX)]);
        while let Some((rank, before)) = open.pop_front() {
            for message in self.received[rank].iter().map(|&index| &self.messages[index]) {
                if message.step < before && !std::mem::replace(&mut attached[message.from], true) {
                    children[rank].push((message.from, message.step));
                    open.push_back((message.from, message.step));
                }
            }
        }
        let roots = if children[root].is_empty() { Vec::new() } else { vec![root] };
        Tree { title: format!("Towards rank {root}"), roots, children }
    }

    /// `source` gives the message that links a rank to its parent.
    fn outwards<'a>(&'a self, source: impl Fn(usize) -> Option<&'a usize>) -> Tree {
        let ranks = 0..self.received.len();
        let mut children = vec![Vec::new(); ranks.len()];
        for message in ranks.clone().filter_map(&source).map(|&index| &self.messages[index]) {
            children[message.from].push((message.to, message.step));
        }
        let roots =
            ranks.filter(|&rank| source(rank).is_none() && !children[rank].is_empty()).collect();
        Tree { title: "Outwards".into(), roots, children }
    }
}
