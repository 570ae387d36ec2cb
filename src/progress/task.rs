//! The ways in which progress drives higher layers.

use super::{Envelope, Request};
use crate::transport::{Flow, Peer};
use std::time::Duration;

/// Work of a higher layer that progress drives.
pub trait Task {
    /// Goes as far as it can without waiting, and says whether the task has ended. It is called
    /// with nothing borrowed, so it may run user callbacks, and never while it is already running.
    fn advance(&self) -> bool;

    /// Whether it never runs user callbacks, so that a thread of the library may advance it.
    fn suits_any_thread(&self) -> bool {
        false
    }
}

/// What serves the active messages of one context.
pub trait Service {
    /// Called with nothing borrowed. It may start transfers and post messages, but must not wait.
    /// The envelope's source and tag are whatever the sender chose.
    fn serve(&self, sender: Peer, envelope: Envelope, payload: &[u8]);
}

/// Matching and the protocols of messages, with their state.
pub trait Protocol {
    /// Takes in the records that have arrived, and says whether the network moved without one.
    /// `after_buffering` says whether to go on with a sender after a message that had no receive.
    fn poll(&self, after_buffering: Flow) -> bool;

    /// Runs the services whose messages have arrived.
    fn serve(&self);

    /// Moves the transfers that no arrival drives, and says whether any work is left.
    fn flush(&self) -> bool;

    /// Cancels a send or a receive that has not been matched.
    fn cancel(&self, transfer: Request);

    /// For a wait or a poll that found nothing to do. Says whether that changed something.
    fn on_idle(&self) -> bool;

    /// How soon a sleeping thread must call [`Protocol::on_idle`] again.
    fn idle_interval(&self) -> Option<Duration>;

    /// Says whether the doorbell will ring for every peer that has no room now.
    fn wake_me_on_room(&self) -> bool;
}
