//! The second step of placement: which of the mapped processes gets which rank.

use super::policy::Ranking;
use super::{Layout, Process, overlap};
use crate::topology::Level;
use std::collections::{BTreeMap, VecDeque};

/// `processes` come in the order that they were mapped, and leave in the order of their ranks.
pub fn rank(mut processes: Vec<Process>, ranking: Ranking, layouts: &[Layout]) -> Vec<Process> {
    let mut positions = BTreeMap::new();
    for process in &processes {
        let next = positions.len();
        positions.entry(process.host).or_insert(next);
    }
    processes.sort_by_key(|process| positions[&process.host]);
    let by_host = processes.chunk_by(|a, b| a.host == b.host);
    let rounds = |host: &[Process], level| rounds(host, level, &layouts[host[0].host]);
    let mut keyed: Vec<(usize, Process)> = match ranking {
        Ranking::Slot => return processes,
        Ranking::Fill => {
            processes.sort_by_key(|process| (positions[&process.host], process.locale));
            return processes;
        }
        Ranking::Object(level) => {
            return by_host.flat_map(|host| rounds(host, level)).map(|(_, it)| it).collect();
        }
        Ranking::Span(level) => by_host.flat_map(|host| rounds(host, level)).collect(),
        Ranking::Node => by_host.flat_map(|host| host.iter().copied().enumerate()).collect(),
    };
    keyed.sort_by_key(|(round, _)| *round);
    keyed.into_iter().map(|(_, process)| process).collect()
}

/// Goes round a host's objects, each of which takes the earliest process mapped to a place that it
/// touches. Returns the processes in that order, with the round that took each.
fn rounds(host: &[Process], level: Option<Level>, layout: &Layout) -> Vec<(usize, Process)> {
    let mut waiting = vec![VecDeque::new(); layout.locales.len()];
    host.iter().enumerate().for_each(|(index, process)| waiting[process.locale].push_back(index));
    let objects = level.map_or(layout.locales.clone(), |level| layout.topology.objects(level));
    let touched = objects.iter().map(|object| {
        (0..waiting.len()).filter(|&locale| overlap(object, &layout.locales[locale])).collect()
    });
    let touched: Vec<Vec<usize>> = touched.collect();
    let mut taken = Vec::new();
    let mut round = 0;
    while taken.len() < host.len() {
        for locales in &touched {
            let fronts = locales.iter().filter_map(|&it| Some((*waiting[it].front()?, it)));
            if let Some((index, locale)) = fronts.min() {
                waiting[locale].pop_front();
                taken.push((round, host[index]));
            }
        }
        round += 1;
    }
    taken
}
