//! Merging the ranks' streams, on a clock that the tests move.

use crate::front::lines::Merger;
use crate::wire::{RankId, Stream};
use std::time::{Duration, Instant};

struct Screen {
    merger: Merger,
    now: Instant,
    text: String,
    consumed: usize,
}

impl Screen {
    fn new() -> Screen {
        Screen { merger: Merger::default(), now: Instant::now(), text: String::new(), consumed: 0 }
    }

    fn write(&mut self, rank: usize, text: &str) -> &mut Screen {
        let origin = Some((RankId { job: 0, rank }, Stream::Stdout));
        self.merger.push(origin, format!("{rank}>"), text.into(), self.now);
        self.after(0)
    }

    fn after(&mut self, milliseconds: u64) -> &mut Screen {
        self.now += Duration::from_millis(milliseconds);
        for piece in self.merger.pump(self.now) {
            self.text += std::str::from_utf8(&piece.text).unwrap();
            self.consumed += piece.consumed;
        }
        assert!(self.merger.deadline().is_none_or(|deadline| deadline > self.now));
        self
    }
}

#[test]
fn a_prompt_shows_and_others_wait_for_its_end() {
    let mut screen = Screen::new();
    assert_eq!(screen.write(0, "n? ").write(1, "a\nb\n").text, "1>a\n1>b\n");
    assert_eq!(screen.after(100).write(1, "c\n").after(1900).text, "1>a\n1>b\n0>n? ");
    assert_eq!(screen.write(0, "4\n").text, "1>a\n1>b\n0>n? 4\n1>c\n");
}

#[test]
fn a_line_that_stalls_or_is_cut_off_is_ended_for_the_others() {
    let mut screen = Screen::new();
    screen.write(0, ".").after(100).write(1, "a\n").after(1000).write(0, ".").after(1000);
    assert_eq!(screen.text, "0>..\n1>a\n");
    assert_eq!(
        screen.write(0, "x").write(0, "").write(1, "y").write(1, "").text,
        "0>..\n1>a\n0>x\n1>y"
    );
}

#[test]
fn a_long_line_that_keeps_coming_is_never_cut() {
    let mut screen = Screen::new();
    screen.write(0, "x").after(100).write(1, "a\n");
    (0..10).for_each(|_| _ = screen.after(1500).write(0, &"x".repeat(5000)));
    assert_eq!(screen.write(0, "\n").text, format!("0>{}\n1>a\n", "x".repeat(50_001)));
}

#[test]
fn random_writes_lose_nothing_and_never_share_a_line() {
    for seed in 0..200 {
        let (mut random, mut screen) = (fastrand::Rng::with_seed(seed), Screen::new());
        let letters = ['a', 'b', 'c'];
        let mut written = String::new();
        for _ in 0..60 {
            let rank = random.usize(..3);
            let text = (0..random.usize(1..9))
                .map(|_| if random.u8(..6) == 0 { '\n' } else { letters[rank] });
            let text: String = text.collect();
            screen.write(rank, &text).after([0, 0, 60, 1500][random.usize(..4)]);
            written += &text;
        }
        screen.merger.end_all();
        assert_eq!(screen.after(0).consumed, written.len(), "seed {seed}");
        for line in screen.text.lines() {
            let (rank, text) = line.split_once('>').expect("a tag");
            let letter = letters[rank.parse::<usize>().unwrap()];
            assert!(text.chars().all(|c| c == letter), "seed {seed}: {line}");
        }
        assert_eq!(screen.text.matches(letters).count(), written.matches(letters).count());
    }
}
