//! `stride-info plan`: which algorithm a collective runs on a cluster of some shape, and its messages.

mod draw;
mod question;
mod traffic;

use question::Question;
use stride::coll::Kind;
use stride::coll::algorithm::{Algorithm, Participant};
use stride::coll::layout::Layout;
use stride::coll::schedule::Schedule;
use stride::coll::select::{self, Choice};
use stride::coll::tuning::{self, Degrees};
use stride_common::settings;
use stride_launcher::Result;
use traffic::Traffic;

pub fn run(arguments: &[String]) -> Result<String> {
    if arguments.iter().any(|word| word == "--help" || word == "-h") {
        return Ok(question::HELP.into());
    }
    let question = Question::parse(arguments)?;
    let layout = Layout::new(&question.places());
    let is_consistent = settings::REDUCE_CONSISTENCY.is_on();
    let participant = |rank| Participant {
        is_consistent,
        ..Participant::new(&layout, rank, Degrees::from_settings(question.kind))
    };
    let choice = select::choose(
        tuning::requested(&question.outline(0), question.kind, layout.size()),
        &participant(0),
        &question.outline(0),
    );
    let schedules = (0..layout.size())
        .map(|rank| Schedule::of(choice.algorithm, &participant(rank), &question.outline(rank)));
    let traffic = Traffic::of(schedules)?;
    let trees = traffic.trees(question.kind, question.root);
    let summary = summary(&question, &layout, &choice, &traffic);
    Ok(if question.svg {
        draw::svg(&summary, &trees, &layout)
    } else {
        draw::text(&summary, &trees, &layout)
    })
}

fn summary(
    question: &Question,
    layout: &Layout,
    choice: &Choice,
    traffic: &Traffic,
) -> Vec<String> {
    let (kind, algorithm, nodes) = (question.kind, choice.algorithm, &layout.nodes);
    let size =
        if kind == Kind::Barrier { String::new() } else { format!(" of {} bytes", question.bytes) };
    let mut rows = vec![
        ("Call", format!("{}{size}, ranks={} nodes={}", kind.name(), layout.size(), nodes.count())),
        ("Requested", choice.requested.to_string()),
        ("Runs", format!("{algorithm} ({})", describe(kind, algorithm))),
    ];
    let call = question.outline(0);
    let findings = choice
        .causes
        .iter()
        .map(|cause| ("Why", format!("{}: {}", cause.name(), cause.finding(layout, &call))));
    rows.extend(findings);
    if choice.requested == 0 {
        rows.push(("Why", "the default for this size and layout".into()));
    } else if choice.causes.is_empty() {
        rows.push(("Why", "it was requested, and suits this layout and call".into()));
    }
    let crossing =
        || traffic.messages.iter().filter(|it| nodes.unit_of(it.from) != nodes.unit_of(it.to));
    let bytes = traffic.messages.iter().map(|it| it.bytes as u128).sum::<u128>();
    let bytes_crossing = crossing().map(|it| it.bytes as u128).sum::<u128>();
    rows.extend([
        ("Steps", traffic.steps().to_string()),
        (
            "Messages",
            format!("{}, of which {} between nodes", traffic.messages.len(), crossing().count()),
        ),
        ("Bytes", format!("{bytes}, of which {bytes_crossing} between nodes")),
    ]);
    rows.into_iter().map(|(label, value)| format!("{:<11}{value}", format!("{label}:"))).collect()
}

fn describe(kind: Kind, algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Numbered(number) => tuning::describe(kind, number),
        Algorithm::SharedMemory => "each rank reads what it needs where its owner posted it",
        Algorithm::Hierarchical => "level by level inside each node, and once between nodes",
        Algorithm::Binomial => "a binomial tree",
        Algorithm::Bruck => "blocks are forwarded to save steps",
        Algorithm::Direct | Algorithm::BetweenGroups => "each block goes straight to its receiver",
        Algorithm::Rabenseifner => "recursive halving, then a gather",
        Algorithm::RecursiveDoubling => "the distance doubles in each step",
        Algorithm::Ring => "blocks pass from neighbour to neighbour",
        Algorithm::ScatterAllgather => "pieces go down a tree, then around a ring",
    }
}
