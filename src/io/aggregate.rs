//! Collective access in two phases. The file is cut into windows, dealt to the aggregators in turn.
//! Each rank describes its region to the aggregators of its windows, so that both sides know what
//! every message holds, and the data of a window then reach the file, or leave it, together.

use super::File;
use super::hints::Hints;
use super::region::Region;
use super::scratch::Scratch;
use super::transfer::{CALL_BYTES, Part, Transfer};
use crate::Result;
use crate::coll::{Call, Data, Form, Kind, Pending};
use crate::datatype::Buffer;
use crate::object::Channel;
use crate::p2p::{self, Mode};
use crate::progress::{Envelope, Request};
use rustix::io::Errno;
use std::ops::Range;
use std::pin::pin;
use std::rc::Rc;
use std::task::Poll;

/// Blocks of at least this many bytes gain nothing from a detour.
const LARGE_BLOCK: usize = 128 << 10;

/// What every rank learns about each rank's region.
#[derive(Clone, Copy, Default)]
struct Outline {
    start: usize,
    end: usize,
    bytes: usize,
    blocks: usize,
    description_len: usize,
    /// Its offsets rise, and it has the memory.
    can_aggregate: bool,
}

/// The kinds of message of one collective access, which has a tag for each.
#[derive(Clone, Copy)]
enum Message {
    Description,
    Data,
    Verdict,
}

pub(super) struct Exchange {
    file: Rc<File>,
    hints: Hints,
    first_tag: i32,
    description: Vec<u8>,
    /// Every rank's, once `gathering` has ended.
    outlines: Vec<Outline>,
    gathering: Request,
    /// Has the capacity for a window's worth of our data, if those have gaps in memory.
    stage: Vec<u8>,
    writes: bool,
}

/// Sees `values` as a buffer, for a request that is awaited while they live.
fn lend<T>(values: *const [T]) -> Buffer {
    // SAFETY: as stated. A future that holds a request is never dropped before its end.
    unsafe { Buffer::bytes(values.cast(), values.len() * size_of::<T>()) }
}

impl Exchange {
    /// All ranks must call this in the same order, and then [`Exchange::run`].
    pub fn begin(
        file: &Rc<File>,
        region: &Region,
        data: &Buffer,
        writes: bool,
    ) -> Result<Exchange> {
        let (hints, first_tag, description) =
            (file.hints.get(), file.next_tags(3), region.encode());
        let (Range { start, end }, bytes, mut stage) = (region.bounds(), region.len(), Vec::new());
        let staged = if data.contiguous().is_none() { bytes.min(hints.window) } else { 0 };
        let can_aggregate =
            (region.ascends || bytes == 0) && stage.try_reserve_exact(staged).is_ok();
        let (blocks, description_len) = (region.blocks_in(bytes), description.len());
        let own = Outline { start, end, bytes, blocks, description_len, can_aggregate };
        let mut outlines = vec![own; file.comm.size()];
        let receive = Data::Whole(lend(&raw mut outlines[..]));
        let mut allgather = Pending::new(&file.comm, Form::NonBlocking);
        *allgather.call() = Call { receive, internal: true, ..Call::new(Kind::Allgather) };
        let gathering = allgather.into_request()?;
        Ok(Exchange {
            file: file.clone(),
            hints,
            first_tag,
            description,
            outlines,
            gathering,
            stage,
            writes,
        })
    }

    /// Reads or writes together with all other ranks. Gives the bytes that were moved, or `None` if
    /// each rank is better off on its own.
    pub async fn run(mut self, region: &Region, data: &Buffer) -> Result<Option<usize>> {
        self.gathering.await?;
        let is_forced = self.hints.buffering(self.writes) == Some(true);
        let is_possible = self.outlines.iter().all(|outline| outline.can_aggregate);
        // Local reads take no lock and run side by side, so only their system calls can be saved.
        let large_block =
            if self.hints.is_local && !self.writes { CALL_BYTES } else { LARGE_BLOCK };
        if !(is_possible && (is_forced || is_worthwhile(&self.outlines, large_block))) {
            return Ok(None);
        }
        let stage = std::mem::take(&mut self.stage);
        let (moved, served) =
            both(self.request(region, data, stage), self.serve(region, data)).await;
        Ok(Some(served? + moved?))
    }

    /// A rank's own side: its data go to the other aggregators or come from them, in the order of the file.
    async fn request(&self, region: &Region, data: &Buffer, mut stage: Vec<u8>) -> Result<usize> {
        let me = self.file.comm.rank();
        let rank_of = |index: usize| self.file.aggregators[index];
        let is_needed = |&index: &usize| rank_of(index) != me && self.concerns(me, index);
        let aggregators: Vec<usize> = (0..self.hints.aggregators).filter(is_needed).collect();
        let describe = |&index: &usize| {
            self.send(rank_of(index), Message::Description, lend(&self.description[..]))
        };
        finish(aggregators.iter().map(describe).collect()).await?;
        let (mut position, mut moved) = (0, 0);
        while position < region.len() {
            let window = region.offset_of(position) / self.hints.window;
            let (len, aggregator) =
                (self.share(region, window).len(), rank_of(window % self.hints.aggregators));
            if aggregator == me {
                position += len;
                continue;
            }
            let staged = data.contiguous().is_none();
            stage.resize(if staged { len } else { 0 }, 0);
            if self.writes {
                data.pack(position, &mut stage);
                let piece = if staged { lend(&stage[..]) } else { data.slice(position, len) };
                self.send(aggregator, Message::Data, piece)?.await?;
                moved += len;
            } else {
                let piece =
                    if staged { lend(&raw mut stage[..]) } else { data.slice(position, len) };
                let present = self.receive(aggregator, Message::Data, piece)?.await?.bytes;
                data.unpack(position, &stage[..present.min(stage.len())]);
                moved += present;
            }
            position += len;
        }
        let mut worst = 0;
        for index in aggregators {
            let mut verdict = [0];
            self.receive(rank_of(index), Message::Verdict, lend(&raw mut verdict[..]))?.await?;
            worst = verdict[0].max(worst);
        }
        match worst {
            0 => Ok(moved),
            errno => Err(self.file.access_failure(Errno::from_raw_os_error(errno), self.writes)),
        }
    }

    /// An aggregator's side. After a failure it still takes part, and then tells every rank. Gives
    /// the bytes of its own that it moved.
    async fn serve(&self, own: &Region, data: &Buffer) -> Result<usize> {
        let (me, aggregators) = (self.file.comm.rank(), &self.file.aggregators);
        let Some(index) = aggregators[..self.hints.aggregators].iter().position(|&it| it == me)
        else {
            return Ok(0);
        };
        let mut clients = Vec::new();
        for rank in (0..self.outlines.len()).filter(|&it| it != me && self.concerns(it, index)) {
            let mut description = vec![0; self.outlines[rank].description_len];
            self.receive(rank, Message::Description, lend(&raw mut description[..]))?.await?;
            clients.push((rank, Region::decode(&description)?));
        }
        let (mut transfer, mut outcome) =
            (Transfer::new(&self.file.storage, self.hints.sieving), Ok(()));
        let (mut from, mut stage, mut moved) = (index, Scratch::default(), 0);
        let regions = || clients.iter().map(|client| &client.1).chain([own]);
        while let Some(window) = regions().filter_map(|it| self.next_window(it, from)).min() {
            let shares =
                clients.iter().map(|(rank, region)| (*rank, region, self.share(region, window)));
            let shares: Vec<_> = shares.filter(|share| !share.2.is_empty()).collect();
            let room = outcome.and_then(|()| stage.room(shares.iter().map(|it| it.2.len()).sum()));
            let room = room.map(|room| lend(&raw mut *room));
            outcome = room.as_ref().map(drop).map_err(|&errno| errno);
            let staged = room.unwrap_or_else(|_| Buffer::empty());
            let mut end = 0;
            let place = |(rank, region, positions): (usize, _, Range<usize>)| {
                end += positions.len();
                (rank, Part { region, at: end - positions.len(), positions, data: &staged })
            };
            let (ranks, mut parts): (Vec<usize>, Vec<Part>) = shares.into_iter().map(place).unzip();
            let positions = self.share(own, window);
            if !positions.is_empty() {
                parts.push(Part { region: own, at: positions.start, positions, data });
            }
            // After a failure the pieces are empty.
            let piece = |part: &Part, len| match staged.is_empty() {
                true => Buffer::empty(),
                false => staged.slice(part.at, len),
            };
            let mut lens: Vec<usize> = parts.iter().map(|part| part.positions.len()).collect();
            if self.writes {
                let receive = |(&rank, part): (_, &Part)| {
                    self.receive(rank, Message::Data, piece(part, part.positions.len()))
                };
                let received = finish(ranks.iter().zip(&parts).map(receive).collect()).await;
                if outcome.is_ok() {
                    received?;
                    outcome = transfer.write(&parts);
                }
            } else {
                let present = outcome.and_then(|()| transfer.read(&parts));
                outcome = present.map(|present| lens = present).inspect_err(|_| lens.fill(0));
                let send = |((&rank, part), &len)| self.send(rank, Message::Data, piece(part, len));
                finish(ranks.iter().zip(&parts).zip(&lens).map(send).collect()).await?;
            }
            moved += lens.get(ranks.len()).unwrap_or(&0);
            from = window + self.hints.aggregators;
        }
        let verdict = [outcome.map_or_else(Errno::raw_os_error, |()| 0)];
        let tell = |client: &(usize, _)| self.send(client.0, Message::Verdict, lend(&verdict));
        finish(clients.iter().map(tell).collect()).await?;
        match outcome {
            Err(errno) if self.concerns(me, index) => {
                Err(self.file.access_failure(errno, self.writes))
            }
            _ => Ok(moved),
        }
    }

    /// Whether the bounds of a rank's region meet a window of the aggregator with this index.
    fn concerns(&self, rank: usize, index: usize) -> bool {
        let (Outline { start, end, bytes, .. }, window) = (self.outlines[rank], self.hints.window);
        bytes > 0 && self.round_up(start / window, index) <= (end - 1) / window
    }

    /// The first window from `window` on that has the same aggregator as `like`.
    fn round_up(&self, window: usize, like: usize) -> usize {
        let count = self.hints.aggregators;
        window + (like % count + count - window % count) % count
    }

    /// The first window from `from` on that has its aggregator and holds some of the region.
    fn next_window(&self, region: &Region, mut from: usize) -> Option<usize> {
        loop {
            let position = region.position_of(from.checked_mul(self.hints.window)?);
            let window = (position < region.len())
                .then(|| region.offset_of(position) / self.hints.window)?;
            from = self.round_up(window, from);
            if from == window {
                return Some(window);
            }
        }
    }

    /// The positions of a region that lie in a window.
    fn share(&self, region: &Region, window: usize) -> Range<usize> {
        region.position_of(window * self.hints.window)
            ..region.position_of((window + 1) * self.hints.window)
    }

    fn envelope(&self, source: usize, message: Message) -> Envelope {
        let context = self.file.comm.context().on(Channel::User);
        Envelope { context, source: source as i32, tag: self.first_tag + message as i32 }
    }

    fn send(&self, rank: usize, message: Message, buffer: Buffer) -> Result<Request> {
        let envelope = self.envelope(self.file.comm.rank(), message);
        p2p::start_send(self.file.comm.peers()[rank], envelope, buffer, Mode::Standard)
    }

    fn receive(&self, rank: usize, message: Message, buffer: Buffer) -> Result<Request> {
        p2p::start_receive(self.envelope(rank, message), buffer)
    }
}

/// Aggregation pays if the ranks' regions interleave in small blocks. If they are much the same
/// bytes, an aggregator would only hold a copy for each rank.
fn is_worthwhile(outlines: &[Outline], large_block: usize) -> bool {
    let mut active: Vec<&Outline> = outlines.iter().filter(|outline| outline.bytes > 0).collect();
    active.sort_by_key(|outline| outline.start);
    let end = active.iter().map(|outline| outline.end).max().unwrap_or(0);
    let bytes: usize = active.iter().map(|outline| outline.bytes).sum();
    active.first().is_some_and(|first| bytes / 2 <= end - first.start)
        && active
            .iter()
            .any(|outline| outline.blocks > 1 && outline.bytes / outline.blocks < large_block)
        && active.windows(2).any(|pair| pair[1].start < pair[0].end)
}

/// Awaits every request that did start, since those use borrowed memory, and gives the first error.
async fn finish(requests: Vec<Result<Request>>) -> Result<()> {
    let mut outcome = Ok(());
    for request in requests {
        outcome = outcome.and(async { request?.await.map(drop) }.await);
    }
    outcome
}

async fn both<A, B>(first: impl Future<Output = A>, second: impl Future<Output = B>) -> (A, B) {
    let (mut first, mut second) = (pin!(first), pin!(second));
    let mut results = (Poll::Pending, Poll::Pending);
    std::future::poll_fn(|context| {
        if results.0.is_pending() {
            results.0 = first.as_mut().poll(context);
        }
        if results.1.is_pending() {
            results.1 = second.as_mut().poll(context);
        }
        match std::mem::replace(&mut results, (Poll::Pending, Poll::Pending)) {
            (Poll::Ready(first), Poll::Ready(second)) => Poll::Ready((first, second)),
            unfinished => {
                results = unfinished;
                Poll::Pending
            }
        }
    })
    .await
}
