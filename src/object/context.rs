//! Contexts keep the messages of different communicators apart.
//!
//! A new context is a hash of its parent and of numbers that all its members know, so making one
//! needs no agreement between ranks or threads, and none is ever reused. Among 100,000 live
//! communicators the chance of a collision in 58 bits is about 2 in 10^8.

use crate::base::vci_lock::VCIS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Context(pub u64);

/// The separate streams of messages within one communicator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    User,
    Collective,
    /// Constructors that only some of the ranks call.
    Setup,
    Partitioned,
    /// Requests to a window's or a file's service, and their data.
    Service,
    /// What ranks tell each other of their collectives under `--check`.
    Check,
}

const VCI_SHIFT: u32 = 3;
const CHANNEL_MASK: u64 = (1 << VCI_SHIFT) - 1;

impl Context {
    pub const WORLD: Context = Context(1 << VCI_SHIFT);
    pub const SELF: Context = Context(2 << VCI_SHIFT);

    /// The context that every caller with this parent and this `salt` gets. Consecutive salts give
    /// different VCIs.
    pub fn derive(self, salt: u64) -> Context {
        let vcis = VCIS as u64;
        let hash = scramble(scramble(self.0).wrapping_add(salt)) >> VCI_SHIFT;
        let vci = (self.vci() as u64 + 1 + salt % vcis) % vcis;
        Context((hash - hash % vcis + vci) << VCI_SHIFT)
    }

    #[inline(always)]
    pub fn vci(self) -> usize {
        (self.0 >> VCI_SHIFT) as usize % VCIS
    }

    #[inline(always)]
    pub fn on(self, channel: Channel) -> Context {
        Context(self.0 & !CHANNEL_MASK | channel as u64)
    }

    pub fn is_on(self, channel: Channel) -> bool {
        self == self.on(channel)
    }
}

/// SplitMix64's finaliser: fixed, unlike a library's hash, because other processes must agree.
fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
