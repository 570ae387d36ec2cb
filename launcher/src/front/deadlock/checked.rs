//! What a report of deadlock gains under `--check`.

use super::picture::Picture;
use crate::wire::RankId;
use std::collections::BTreeMap;
use stride_common::deadlock::{Kind, Snapshot};

const MOST_SITES: usize = 8;

/// Lines to follow the picture. Only checked ranks tell the sites of their calls.
pub fn notes(picture: &Picture, asleep: &BTreeMap<RankId, Snapshot>) -> String {
    let (mut sites, mut is_sending) = (BTreeMap::<_, Vec<RankId>>::new(), false);
    for (&id, snapshot) in asleep {
        for wait in &snapshot.waits {
            let Some(site) = &wait.site else { continue };
            sites.entry(site).or_default().push(id);
            is_sending |= wait.needs.iter().any(|need| matches!(need.kind, Kind::Send));
        }
    }
    if sites.is_empty() {
        return String::new();
    }
    let line = |(site, ranks): (_, Vec<RankId>)| {
        format!("\n  check: {}: {site}", picture.list(ranks.into_iter()))
    };
    let lines: String = sites.into_iter().take(MOST_SITES).map(line).collect();
    let waiting = match is_sending {
        true => "every send wait for its receive",
        false => "every collective wait for all its ranks",
    };
    format!(
        "{lines}\n  check: --check makes {waiting}, as MPI allows; \
         a program that runs without it relies on buffering"
    )
}
