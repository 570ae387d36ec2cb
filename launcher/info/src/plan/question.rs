//! The command line of `stride-info plan`: a call and a cluster.

use crate::arguments::{byte_count, collective_named};
use stride::base::variables;
use stride::coll::outline::Outline;
use stride::coll::{Kind, tuning};
use stride::transport::Place;
use stride_common::settings::{self, Setting};
use stride_launcher::Result;

pub const HELP: &str = "\
Usage: stride-info plan COLLECTIVE [OPTIONS]

Shows which algorithm runs and why, its steps and bytes, and its tree. It starts no job.

  --bytes N            of the vector, or of one rank's block; k, m and g work (default: 8)
  --nodes N            (default: 1, or as many as --ppn lists)
  --ppn N[,N...]       ranks on each node (default: 1)
  --sockets N          of each node, which its ranks fill evenly (default: 1); 0 if they are unbound
  --map-by slot|node   with node, ranks are dealt to the nodes in turn (default: slot)
  --root RANK          (default: 0)
  --element N          bytes of one element of a reduction (default: 8, or less to divide the vector)
  --non-commutative    the operation does not commute
  --algorithm N        the same as -x UCX_BUILTIN_*_ALGORITHM=N
  -x NAME=VALUE        a setting, which otherwise comes from the environment
  --svg                draw in SVG, not as text
";

const MOST_RANKS: usize = 4096;
const MOST_BYTES: i64 = 1 << 40;
const KINDS: [Kind; 11] = [
    Kind::Allreduce,
    Kind::Bcast,
    Kind::Barrier,
    Kind::Reduce,
    Kind::ReduceScatter,
    Kind::Allgather,
    Kind::Alltoall,
    Kind::Gather,
    Kind::Scatter,
    Kind::Scan,
    Kind::Exscan,
];

pub struct Question {
    pub kind: Kind,
    pub bytes: usize,
    pub root: usize,
    pub commutes: bool,
    pub svg: bool,
    element: usize,
    ranks_per_node: Vec<usize>,
    sockets: usize,
    dealt: bool,
}

fn number(flag: &str, text: &str, least: usize, most: usize) -> Result<usize> {
    let value = text.parse().ok().filter(|value| (least..=most).contains(value));
    value.ok_or_else(|| format!("{flag} takes a number from {least} to {most}, not {text:?}"))
}

fn set(setting: &Setting, text: &str) -> Result<()> {
    let (name, range) = (setting.name, setting.kind.range());
    let value =
        setting.kind.parse(text).ok_or_else(|| format!("{name} takes {range}, not {text:?}"))?;
    setting.set(value);
    Ok(())
}

impl Question {
    /// Also applies the settings, from the environment and from `-x`.
    pub fn parse(arguments: &[String]) -> Result<Question> {
        variables::load().iter().for_each(|warning| eprintln!("stride-info: {warning}"));
        let mut words = arguments.iter().map(String::as_str);
        let kind = collective_named(words.next().unwrap_or_default(), &KINDS)?;
        let mut it = Question {
            kind,
            bytes: 8,
            root: 0,
            commutes: true,
            svg: false,
            element: 0,
            ranks_per_node: vec![1],
            sockets: 1,
            dealt: false,
        };
        let mut nodes = None;
        while let Some(flag) = words.next() {
            let mut value = || words.next().ok_or_else(|| format!("{flag} needs a value"));
            match flag {
                "--bytes" => it.bytes = byte_count(flag, value()?, MOST_BYTES)?,
                "--element" => it.element = number(flag, value()?, 1, i32::MAX as usize)?,
                "--nodes" => nodes = Some(number(flag, value()?, 1, MOST_RANKS)?),
                "--ppn" => {
                    let counts =
                        value()?.split(',').map(|count| number(flag, count, 1, MOST_RANKS));
                    it.ranks_per_node = counts.collect::<Result<_>>()?;
                }
                "--sockets" => it.sockets = number(flag, value()?, 0, MOST_RANKS)?,
                "--root" => it.root = number(flag, value()?, 0, MOST_RANKS - 1)?,
                "--map-by" => {
                    it.dealt = match value()? {
                        "node" => true,
                        "slot" => false,
                        other => return Err(format!("{flag} takes slot or node, not {other:?}")),
                    };
                }
                "--algorithm" => {
                    let setting = tuning::algorithm_setting(kind);
                    set(
                        setting.ok_or(format!("{} has no numbered algorithms", kind.name()))?,
                        value()?,
                    )?;
                }
                "-x" => {
                    let (name, text) = value()?.split_once('=').ok_or("-x takes NAME=VALUE")?;
                    match settings::ALL.iter().find(|setting| setting.name == name) {
                        Some(setting) => set(setting, text)?,
                        None if name.starts_with("UCG_") => variables::apply(name, text)?,
                        None => {
                            return Err(format!(
                                "{name:?} is not a setting (see stride-info settings)"
                            ));
                        }
                    }
                }
                "--non-commutative" => it.commutes = !kind.reduces(),
                "--svg" => it.svg = true,
                _ => {
                    return Err(format!("{flag:?} is not an option (see stride-info plan --help)"));
                }
            }
        }
        it.complete(nodes)
    }

    fn complete(mut self, nodes: Option<usize>) -> Result<Question> {
        match (nodes, self.ranks_per_node.len()) {
            (Some(nodes), 1) => self.ranks_per_node.resize(nodes, self.ranks_per_node[0]),
            (Some(nodes), listed) if nodes != listed => {
                return Err(format!("--nodes is {nodes}, but --ppn lists {listed}"));
            }
            _ => {}
        }
        if self.element == 0 || !self.kind.reduces() {
            self.element = 1 << self.bytes.trailing_zeros().min(3);
        }
        let (size, Question { root, bytes, element, .. }) = (self.size(), &self);
        if size > MOST_RANKS {
            Err(format!("that is {size} ranks, and the limit of a plan is {MOST_RANKS}"))
        } else if *root >= size || *root > 0 && !self.kind.is_rooted() {
            Err(format!("{} on {size} ranks cannot have root {root}", self.kind.name()))
        } else if !bytes.is_multiple_of(*element) {
            Err(format!("{bytes} bytes are no whole number of elements of {element}"))
        } else {
            Ok(self)
        }
    }

    fn size(&self) -> usize {
        self.ranks_per_node.iter().sum()
    }

    pub fn places(&self) -> Vec<Place> {
        let mut participants: Vec<(usize, Place)> = Vec::new();
        for (node, &ranks) in self.ranks_per_node.iter().enumerate() {
            participants.extend((0..ranks).map(|index| {
                let socket = (self.sockets > 0).then_some((index * self.sockets / ranks) as u32);
                (index, Place { socket, ..Place::on(node as u64) })
            }));
        }
        if self.dealt {
            participants.sort_by_key(|participant| participant.0);
        }
        participants.into_iter().map(|participant| participant.1).collect()
    }

    pub fn outline(&self, rank: usize) -> Outline {
        let call = Outline::regular(self.kind, self.bytes, self.root, rank, self.size());
        Outline { element: self.element, commutes: self.commutes, ..call }
    }
}
