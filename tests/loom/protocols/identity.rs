//! Reading a process's identity while it starts.

use super::{leak, model};
use crate::identity::{Identity, SharedIdentity};
use loom::thread;

#[test]
fn an_identity_is_seen_whole_or_not_at_all() {
    const IDENTITY: Identity = Identity { pid: 1, nonce: 2, nonce_address: 3 };
    model(|| {
        let shared = &*leak(SharedIdentity::default());
        let peer = thread::spawn(|| shared.read());
        shared.publish(IDENTITY);
        assert!(peer.join().unwrap().is_none_or(|seen| seen == IDENTITY));
        assert_eq!(shared.read(), Some(IDENTITY));
    });
}
