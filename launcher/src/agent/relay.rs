//! An agent as a parent: passing messages to and from the hosts below it.

use super::cache::Asker;
use super::{Agent, store};
use crate::Result;
use crate::link::decode;
use crate::wire::{Key, ToAgent, ToFront};

impl Agent {
    pub(super) fn receive(&mut self) -> Result<()> {
        for message in self.link.receive()? {
            match message {
                ToAgent::Relay { host: Some(host), message } => {
                    self.children.send(host, &decode(&message)?);
                }
                ToAgent::Relay { host: None, message } => {
                    let message = decode(&message)?;
                    self.children.broadcast(&message);
                    self.obey(message);
                }
                _ => self.obey(message),
            }
        }
        Ok(())
    }

    pub(super) fn pass_news_up(&mut self) {
        for (host, message) in self.children.news() {
            let ToFront::Fetch(key) = message else {
                self.link.send(&ToFront::Relayed { host, message: message.into() });
                continue;
            };
            if let Some(value) = self.cache.values.get(&key).cloned() {
                self.children.send(host, &ToAgent::Value { key, value: Some(value) });
            } else if self.cache.await_value(key.clone(), Asker::Host(host)) {
                self.link.send(&ToFront::Fetch(key));
            }
        }
    }

    pub(super) fn take_value(&mut self, key: Key, value: Option<String>) {
        let (askers, reply) =
            (self.cache.learn(&key, value.as_ref()), store::get_result(value.as_ref()));
        let message = ToAgent::Value { key, value };
        for asker in askers {
            match asker {
                Asker::Rank(id) => _ = self.ranks.entry(id).and_modify(|rank| rank.reply(&reply)),
                Asker::Host(host) => self.children.send(host, &message),
            }
        }
    }
}
