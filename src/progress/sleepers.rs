//! The threads that have waited long for transfers or messages, and whom each completion wakes.

use super::Envelope;
use crate::base::doorbell::Doorbell;
use std::rc::Rc;

/// What rings a thread's own bell.
#[derive(Default)]
pub(super) struct Interest {
    /// The indexes of requests.
    pub transfers: Vec<u32>,
    /// A probe's.
    pub pattern: Option<Envelope>,
}

pub(super) struct Sleepers {
    /// The last one keeps watch for all.
    bells: Vec<Rc<Doorbell>>,
    by_request: Vec<Option<Rc<Doorbell>>>,
    probes: Vec<(Envelope, Rc<Doorbell>)>,
}

impl Sleepers {
    pub const fn new() -> Sleepers {
        Sleepers { bells: Vec::new(), by_request: Vec::new(), probes: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.bells.is_empty()
    }

    pub fn add(&mut self, bell: &Rc<Doorbell>, interest: &Interest) {
        self.bells.push(bell.clone());
        self.probes.extend(interest.pattern.map(|pattern| (pattern, bell.clone())));
        for &index in &interest.transfers {
            self.by_request.resize(self.by_request.len().max(index as usize + 1), None);
            self.by_request[index as usize] = Some(bell.clone());
        }
    }

    pub fn remove(&mut self, bell: &Rc<Doorbell>, interest: &Interest) {
        let kept_watch = self.keeps_watch(bell);
        self.bells.retain(|other| !Rc::ptr_eq(other, bell));
        self.probes.retain(|other| !Rc::ptr_eq(&other.1, bell));
        for &index in &interest.transfers {
            self.by_request[index as usize].take_if(|other| Rc::ptr_eq(other, bell));
        }
        self.bells.last().filter(|_| kept_watch).inspect(|next| next.ring());
    }

    /// Wakes the thread that waits for the request with this index.
    pub fn wake_for_request(&self, index: u32) {
        if let Some(Some(bell)) = self.by_request.get(index as usize) {
            bell.ring();
        }
    }

    pub fn wake_for_message(&self, message: Envelope) {
        self.probes.iter().filter(|probe| probe.0.fits(message)).for_each(|probe| probe.1.ring());
    }

    pub fn keeps_watch(&self, bell: &Rc<Doorbell>) -> bool {
        self.bells.last().is_some_and(|last| Rc::ptr_eq(last, bell))
    }
}
