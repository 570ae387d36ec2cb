//! A plan as text or as SVG. It holds only numbers and our own words, so nothing needs escaping.

use super::traffic::Tree;
use stride::coll::layout::Layout;

/// A ring's chain is indented no further than this.
const DEEPEST_INDENT: usize = 24;
/// Pixels: between ranks, between levels, and between lines of text.
const COLUMN: usize = 40;
const ROW: usize = 60;
const LINE: usize = 20;

/// A rank, as a walk from the roots meets it.
struct Visit {
    rank: usize,
    depth: usize,
    /// The parent's place in the walk, and the step of the message between them.
    link: Option<(usize, usize)>,
    last_child: bool,
}

fn walk(tree: &Tree) -> Vec<Visit> {
    let root = |&rank| Visit { rank, depth: 0, link: None, last_child: true };
    let (mut open, mut visits): (Vec<_>, Vec<Visit>) =
        (tree.roots.iter().rev().map(root).collect(), Vec::new());
    while let Some(visit) = open.pop() {
        for (index, &(rank, step)) in tree.children[visit.rank].iter().rev().enumerate() {
            let link = Some((visits.len(), step));
            open.push(Visit { rank, depth: visit.depth + 1, link, last_child: index == 0 });
        }
        visits.push(visit);
    }
    visits
}

pub fn text(summary: &[String], trees: &[Tree], layout: &Layout) -> String {
    let mut lines = summary.to_vec();
    for tree in trees {
        lines.push(format!("\n{}:", tree.title));
        let (visits, mut rails) = (walk(tree), Vec::new());
        for &Visit { rank, depth, link, last_child } in &visits {
            let node = layout.nodes.unit_of(rank);
            let Some((parent, step)) = link else {
                lines.push(format!("{rank}  (node {node})"));
                continue;
            };
            rails.truncate(depth - 1);
            let (indent, branch) = (
                rails[..rails.len().min(DEEPEST_INDENT)].concat(),
                if last_child { '`' } else { '+' },
            );
            let crosses = layout.nodes.unit_of(visits[parent].rank) != node;
            let place = if crosses { format!(", node {node}") } else { String::new() };
            lines.push(format!("{indent}{branch}- {rank}  (step {step}{place})"));
            rails.push(if last_child { "   " } else { "|  " });
        }
    }
    lines.join("\n") + "\n"
}

pub fn svg(summary: &[String], trees: &[Tree], layout: &Layout) -> String {
    let (mut body, mut top, mut width) = (String::new(), LINE, 20 * COLUMN);
    let legend =
        "Colours are nodes. Thick lines cross between nodes; small numbers are steps.".to_string();
    for line in summary.iter().chain([&legend]) {
        body += &format!("<text x='10' y='{top}' xml:space='preserve'>{line}</text>\n");
        top += LINE;
    }
    for tree in trees {
        body +=
            &format!("<text x='10' y='{}' font-weight='bold'>{}</text>\n", top + LINE, tree.title);
        let visits = walk(tree);
        // A first child stands below its parent, and every other rank in a new column.
        let mut column = 0;
        let place = |(index, visit): (usize, &Visit)| {
            column += usize::from(visit.link.is_none_or(|link| link.0 + 1 != index));
            (column * COLUMN, top + (visit.depth + 1) * ROW)
        };
        let places: Vec<(usize, usize)> = visits.iter().enumerate().map(place).collect();
        let mut circles = String::new();
        for (&Visit { rank, link, .. }, &(x, y)) in visits.iter().zip(&places) {
            let node = layout.nodes.unit_of(rank);
            if let Some((parent, step)) = link {
                let thickness =
                    if layout.nodes.unit_of(visits[parent].rank) == node { 1 } else { 3 };
                let ((parent_x, parent_y), label_x, label_y) = (places[parent], x + 4, y - 19);
                body += &format!(
                    "<path d='M{parent_x} {parent_y}v{}H{x}V{y}' fill='none' stroke='gray' stroke-width='{thickness}'/>\
                     <text x='{label_x}' y='{label_y}' font-size='9'>{step}</text>\n",
                    ROW / 3 + thickness * 2
                );
            }
            // The golden angle keeps the hues of nearby nodes apart.
            let hue = node * 137 % 360;
            circles += &format!(
                "<circle cx='{x}' cy='{y}' r='16' fill='hsl({hue},70%,80%)' stroke='black'/>\
                 <text x='{x}' y='{}' text-anchor='middle' font-size='11'>{rank}</text>\n",
                y + 4
            );
            (width, top) = (width.max(x + COLUMN), top.max(y + LINE));
        }
        body += &circles;
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{}' font-family='monospace' font-size='13'>\n\
         <rect width='100%' height='100%' fill='white'/>\n{body}</svg>\n",
        top + LINE
    )
}
