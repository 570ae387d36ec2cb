//! Every schedule, run for all its ranks in one process: results, operand order, freedom from
//! deadlock and from races on buffers, fan-out and message counts.

mod defaults;
mod fallbacks;
mod machine;
mod numbered;
mod shared_cores;

use super::algorithm::{Algorithm, Participant};
use super::layout::Layout;
use super::outline::{Data, Kind, Outline};
use super::schedule::Schedule;
use super::span::ends;
use super::tuning::Degrees;
use crate::transport::Place;
use machine::{Process, Value};

/// A layout from each rank's node and socket.
fn layout(size: usize, place_of: impl Fn(usize) -> (usize, usize)) -> Layout {
    let place = |(node, socket)| Place { socket: Some(socket as u32), ..Place::on(node as u64) };
    Layout::new(&(0..size).map(|rank| place(place_of(rank))).collect::<Vec<_>>())
}

/// Sockets of `per_socket` ranks are filled in order, `sockets` to a node.
fn filled(size: usize, sockets: usize, per_socket: usize) -> Layout {
    layout(size, |rank| (rank / per_socket / sockets, rank / per_socket % sockets))
}

/// A regular, an uneven and a scattered layout of `size` ranks.
fn layouts(size: usize, random: &mut fastrand::Rng) -> [Layout; 3] {
    let mut divisor = |of: usize| {
        random
            .choice((1..=of.min(16)).filter(|&part| of.is_multiple_of(part)).collect::<Vec<_>>())
            .unwrap()
    };
    let per_socket = divisor(size);
    let regular = filled(size, divisor(size / per_socket), per_socket);
    let nodes = random.usize(1..=size.div_ceil(2));
    let scattered: Vec<_> = (0..size).map(|_| (random.usize(..nodes), random.usize(..3))).collect();
    let mut sorted = scattered.clone();
    sorted.sort();
    [regular, layout(size, |rank| sorted[rank]), layout(size, |rank| scattered[rank])]
}

/// One call on an intra-communicator.
#[derive(Clone, Copy, Debug)]
struct Case {
    kind: Kind,
    /// Of the vector, or of one block.
    bytes: usize,
    element: usize,
    root: usize,
    commutes: bool,
    in_place: bool,
    shares_cores: bool,
    degrees: Degrees,
}

impl Case {
    fn new(kind: Kind, bytes: usize) -> Case {
        let degrees = Degrees::BINOMIAL;
        Case {
            kind,
            bytes,
            element: 1,
            root: 0,
            commutes: true,
            in_place: false,
            shares_cores: false,
            degrees,
        }
    }

    fn random(kind: Kind, size: usize, most_elements: usize, random: &mut fastrand::Rng) -> Case {
        let mut degree = || random.choice([2, 2, 3, 4, 7, 8, 11, i32::MAX as usize]).unwrap();
        let degrees = Degrees {
            inter_fanin: degree(),
            inter_fanout: degree(),
            intra_fanin: degree(),
            intra_fanout: degree(),
        };
        let element = random.usize(1..=2);
        Case {
            bytes: if kind == Kind::Barrier {
                0
            } else {
                element * random.usize(1..=most_elements)
            },
            root: if kind.is_rooted() { random.usize(..size) } else { 0 },
            commutes: !kind.reduces() || random.bool(),
            in_place: random.bool(),
            shares_cores: false,
            kind,
            element,
            degrees,
        }
    }

    /// The bytes that go from one rank to another. In the v forms they vary, and some are 0.
    fn block(&self, from: usize, to: usize) -> usize {
        let factor = match self.kind {
            Kind::Gatherv | Kind::Allgatherv => from + 1,
            Kind::Scatterv | Kind::ReduceScatter => to + 1,
            Kind::Alltoallv if self.in_place => from + to,
            Kind::Alltoallv => from + 2 * to,
            _ => 1,
        };
        factor % 3 * self.bytes
    }

    fn outline(&self, rank: usize, size: usize) -> Outline {
        let mut call = Outline::regular(self.kind, self.bytes, self.root, rank, size);
        (call.element, call.commutes) = (self.element, self.commutes);
        let outgoing = || (0..size).map(|to| self.block(rank, to)).collect::<Vec<_>>();
        let incoming = || (0..size).map(|from| self.block(from, rank)).collect::<Vec<_>>();
        let listed = |side: &Data<usize>, sizes| {
            if side.is_absent() { Data::Absent } else { Data::Blocks(Vec::into(sizes)) }
        };
        let own = Data::Whole(self.block(rank, rank));
        match self.kind {
            Kind::Gatherv | Kind::Allgatherv => {
                (call.send, call.receive) = (own, listed(&call.receive, incoming()));
            }
            Kind::Scatterv => (call.send, call.receive) = (listed(&call.send, outgoing()), own),
            Kind::Alltoallv => {
                (call.send, call.receive) =
                    (Data::Blocks(outgoing().into()), Data::Blocks(incoming().into()));
            }
            Kind::ReduceScatter => {
                call.share_ends = ends(outgoing().into_iter()).into();
                call.send = Data::Whole(call.share_ends[size - 1]);
                call.receive = if self.in_place { call.send.clone() } else { own };
            }
            _ => {}
        }
        match self.kind {
            _ if !self.in_place => {}
            Kind::Scatter | Kind::Scatterv if rank == self.root => call.receive = Data::Absent,
            _ if !call.receive.is_absent() => call.send = Data::Absent,
            _ => {}
        }
        call
    }

    /// Runs the algorithm and checks what every rank ends up with.
    fn run(&self, algorithm: Algorithm, layout: &Layout) -> Vec<Process> {
        let size = layout.size();
        let process = |rank| {
            let call = self.outline(rank, size);
            let record = if self.shares_cores { shared_cores::schedule } else { Schedule::of };
            let schedule = record(algorithm, &Participant::new(layout, rank, self.degrees), &call);
            Process::new(rank, call, schedule, rank == self.root)
        };
        let mut processes: Vec<Process> = (0..size).map(process).collect();
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            machine::run(&mut processes, |_, peer| peer);
            match self.kind {
                Kind::Barrier => check_everyone_is_heard(&processes),
                _ if self.kind.reduces() => self.check_reduction(&processes),
                _ => self.check_blocks(&processes),
            }
        }));
        assert!(
            outcome.is_ok(),
            "algorithm {algorithm} fails {self:?} on {:?}",
            layout.sockets.members()
        );
        processes
    }

    fn check_reduction(&self, processes: &[Process]) {
        let mut totals: Vec<Option<Value>> = vec![None; processes[0].call.input().len];
        let add = |totals: &mut [Option<Value>], rank| {
            for (position, total) in totals.iter_mut().enumerate() {
                let own = Value::of(rank, position);
                *total = Some(total.map_or(own, |total| total.then(own)));
            }
        };
        let (mut prefix, first_output) = (totals.clone(), processes[0].output());
        (0..processes.len()).for_each(|rank| add(&mut totals, rank));
        for (rank, process) in processes.iter().enumerate() {
            let exclusive = prefix.clone();
            add(&mut prefix, rank);
            let share = process.call.input().split(&process.call.share_ends);
            let expected = match self.kind {
                Kind::Reduce if rank != self.root => continue,
                Kind::Exscan if rank == 0 => continue,
                Kind::Scan => &prefix[..],
                Kind::Exscan => &exclusive,
                Kind::ReduceScatter => &totals[share(rank).offset..][..share(rank).len],
                _ => &totals,
            };
            let output = process.output();
            for (got, expected) in output.iter().zip(expected) {
                let (got, expected) = (got.expect("a result is missing"), expected.unwrap());
                assert_eq!(got.sum, expected.sum, "rank {rank} has the wrong operands");
                assert!(
                    self.commutes || got.order == expected.order,
                    "rank {rank} has them out of order"
                );
            }
            assert!(self.kind != Kind::Allreduce || output == first_output, "bits differ");
        }
    }

    fn check_blocks(&self, processes: &[Process]) {
        let (size, root) = (processes.len(), self.root);
        // Where in each sender's input the block for the next receiver starts.
        let mut starts = vec![0; size];
        let mut gathered = 0;
        for (rank, process) in processes.iter().enumerate() {
            if matches!(
                self.kind,
                Kind::Gather | Kind::Gatherv | Kind::Allgather | Kind::Allgatherv
            ) {
                starts[rank] = if process.call.send.is_absent() { gathered } else { 0 };
                gathered += self.block(rank, rank);
            }
        }
        for (to, process) in processes.iter().enumerate() {
            let from_root = matches!(self.kind, Kind::Bcast | Kind::Scatter | Kind::Scatterv);
            let mut expected = Vec::new();
            for from in if from_root { root..root + 1 } else { 0..size } {
                let len = self.block(from, to);
                expected.extend((0..len).map(|index| Some(Value::of(from, starts[from] + index))));
                if matches!(
                    self.kind,
                    Kind::Scatter | Kind::Scatterv | Kind::Alltoall | Kind::Alltoallv
                ) {
                    starts[from] += len;
                }
            }
            assert!(
                process.call.receive.is_absent() || process.output() == expected,
                "at rank {to}"
            );
        }
    }
}

/// No rank may leave a barrier before a chain of messages has reached it from every other.
fn check_everyone_is_heard(processes: &[Process]) {
    for (rank, process) in processes.iter().enumerate() {
        let heard: u32 = process.heard.iter().map(|word| word.count_ones()).sum();
        assert_eq!(heard as usize, processes.len(), "rank {rank} leaves the barrier early");
    }
}

fn messages(processes: &[Process]) -> usize {
    processes.iter().map(|process| process.schedule.sends().count()).sum()
}
