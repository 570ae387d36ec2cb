//! Seeded property tests of random nested types against a naive typemap.

use super::*;
use crate::base::lock;
use fastrand::Rng;
use std::rc::Rc;

/// A datatype, and its elements' displacements as the standard defines them.
#[derive(Clone)]
struct Model {
    datatype: Rc<Datatype>,
    elements: Vec<(isize, Basic)>,
}

impl Model {
    fn of(basic: Basic) -> Model {
        let elements = match basic {
            Basic::ShortInt => vec![(0, Basic::Short), (4, Basic::Int)],
            _ => vec![(0, basic)],
        };
        Model { datatype: Datatype::of(basic), elements }
    }

    fn block(&self, at: isize, count: isize) -> Vec<(isize, Basic)> {
        let item = |index| {
            self.elements
                .iter()
                .map(move |&(to, basic)| (at + index * self.datatype.extent() + to, basic))
        };
        (0..count).flat_map(item).collect()
    }

    fn bytes(&self, count: usize) -> Vec<isize> {
        self.block(0, count as isize)
            .into_iter()
            .flat_map(|(at, basic)| at..at + basic.size() as isize)
            .collect()
    }

    fn random(rng: &mut Rng, depth: usize) -> Model {
        if depth == 0 {
            let basics = [
                Basic::Char,
                Basic::Short,
                Basic::Int,
                Basic::Double,
                Basic::DoubleComplex,
                Basic::ShortInt,
            ];
            return Model::of(rng.choice(basics).unwrap());
        }
        let inner = Model::random(rng, depth - 1);
        let (old, extent) = (inner.datatype.clone(), inner.datatype.extent());
        let (unit, scale) = if rng.bool() { (Unit::Bytes, 1) } else { (Unit::Extents, extent) };
        let most = if inner.elements.len() < 5 && rng.bool() { 40 } else { 4 };
        let (count, length) = (rng.isize(0..most), rng.isize(0..most / 4 + 3));
        let stride = rng.isize(-9..40);
        let lengths: Vec<isize> = (0..count).map(|_| rng.isize(0..4)).collect();
        let regular = rng.bool();
        let displacements: Vec<isize> =
            (0..count).map(|at| if regular { at * stride } else { rng.isize(-50..200) }).collect();
        let blocks =
            |block: &dyn Fn(usize) -> Vec<_>| (0..count as usize).flat_map(block).collect();
        let (elements, recipe) = match rng.u8(0..6) {
            0 => (inner.block(0, count), Recipe::Contiguous { count, old }),
            1 => (
                blocks(&|at| inner.block(at as isize * stride * scale, length)),
                Recipe::Vector { count, length, stride, unit, old },
            ),
            2 => (
                blocks(&|at| inner.block(displacements[at] * scale, lengths[at])),
                Recipe::Indexed { lengths, displacements, unit, old },
            ),
            3 => (
                blocks(&|at| inner.block(displacements[at] * scale, length)),
                Recipe::IndexedBlock { length, displacements, unit, old },
            ),
            4 => {
                let other = Model::random(rng, depth / 2);
                let members: Vec<_> =
                    (0..count).map(|_| if rng.bool() { &inner } else { &other }).collect();
                let types = members.iter().map(|member| member.datatype.clone()).collect();
                (
                    blocks(&|at| members[at].block(displacements[at], lengths[at])),
                    Recipe::Struct { lengths, displacements, types },
                )
            }
            _ => (
                inner.elements.clone(),
                Recipe::Resized { lb: rng.isize(-8..8), extent: stride, old },
            ),
        };
        Model { datatype: committed(recipe), elements }
    }
}

fn committed(recipe: Recipe<Datatype>) -> Rc<Datatype> {
    Datatype::new(recipe, false).inspect(|datatype| datatype.commit()).unwrap()
}

/// Random bytes around some items, with the index of each byte of their stream.
struct Arena {
    memory: Vec<u8>,
    stream: Vec<usize>,
    buffer: Buffer,
}

impl Arena {
    fn new(rng: &mut Rng, model: &Model, count: usize) -> Arena {
        let (bytes, span) = (model.bytes(count), model.datatype.span(count).unwrap());
        assert_eq!(
            span,
            bytes.iter().min().map_or(0..0, |&low| low..bytes.iter().max().unwrap() + 1)
        );
        let mut memory = vec![0; span.len() + 128];
        rng.fill(&mut memory);
        let base = 64 - span.start;
        let layout = model.datatype.any_layout().clone();
        let mut encoded = Vec::new();
        layout.encode(&mut encoded);
        let layout = if rng.bool() { layout } else { Layout::decode(&mut &encoded[..]) };
        // SAFETY: the span lies in `memory`, which the arena keeps.
        let buffer = unsafe {
            Buffer::from_layout(memory.as_mut_ptr().wrapping_offset(base), count, &layout)
        };
        Arena { memory, stream: bytes.iter().map(|at| (at + base) as usize).collect(), buffer }
    }

    fn packed(&self, offset: usize, len: usize) -> Vec<u8> {
        self.stream[offset..][..len].iter().map(|&at| self.memory[at]).collect()
    }

    /// Checks that `write` stores `data` at `offset` and touches nothing else.
    fn check_write(&self, offset: usize, data: &[u8], write: impl FnOnce(&Buffer)) {
        let mut expected = self.memory.clone();
        let mut writes = vec![0; expected.len()];
        for (&at, &byte) in self.stream[offset..].iter().zip(data) {
            (expected[at], writes[at]) = (byte, writes[at] + 1);
        }
        write(&self.buffer);
        // Receiving into overlapping entries is erroneous, so either byte may win there.
        assert!((0..expected.len()).all(|at| self.memory[at] == expected[at] || writes[at] > 1));
    }
}

fn small_model(rng: &mut Rng) -> (Model, usize) {
    loop {
        let depth = rng.usize(1..4);
        let model = Model::random(rng, depth);
        let count = if model.elements.len() < 20 { rng.usize(1..80) } else { rng.usize(1..4) };
        if model.datatype.size() * count < 10_000
            && model.datatype.span(count).unwrap().len() < 30_000
        {
            return (model, count);
        }
    }
}

#[test]
fn any_part_of_a_random_type_is_copied_as_its_typemap_says() {
    let _entered = lock::enter();
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let [one, other] = [(); 2].map(|()| {
            let (model, count) = small_model(rng);
            Arena::new(rng, &model, count)
        });
        let total = one.stream.len();
        assert_eq!(one.buffer.to_vec(), one.packed(0, total), "seed {seed}");
        let offset = rng.usize(0..=total);
        let mut part = vec![0; rng.usize(0..=total - offset)];
        one.buffer.pack(offset, &mut part);
        assert_eq!(part, one.packed(offset, part.len()), "seed {seed}");

        let blocks = one.buffer.blocks(offset, part.len());
        let visited = blocks
            .flat_map(|(at, len)| at.addr()..at.addr() + len)
            .map(|at| at - one.memory.as_ptr().addr());
        assert_eq!(visited.collect::<Vec<_>>(), one.stream[offset..][..part.len()], "seed {seed}");

        rng.fill(&mut part);
        one.check_write(offset, &part, |buffer| buffer.unpack(offset, &part));
        let len = part.len().min(other.stream.len());
        let from = rng.usize(0..=other.stream.len() - len);
        one.check_write(offset, &other.packed(from, len), |buffer| {
            buffer.copy_range(offset, &other.buffer, from, len)
        });
    }
}

fn vector(count: isize, length: isize, stride: isize, inner: &Model) -> Model {
    let recipe =
        Recipe::Vector { count, length, stride, unit: Unit::Extents, old: inner.datatype.clone() };
    let elements = (0..count)
        .flat_map(|at| inner.block(at * stride * inner.datatype.extent(), length))
        .collect();
    Model { datatype: committed(recipe), elements }
}

#[test]
fn every_block_width_is_copied_from_layout_to_layout() {
    let _entered = lock::enter();
    let (rng, byte) = (&mut Rng::with_seed(1), Model::of(Basic::Byte));
    for width in (1..140).chain([300, 2048, 2049]) {
        let from = Arena::new(rng, &vector(6, width, width + 3, &byte), 2);
        for to in [vector(4, width, -2 * width, &byte), vector(4 * width, 1, 2, &byte)] {
            let (to, len) = (Arena::new(rng, &to, 3), from.stream.len());
            to.check_write(0, &from.packed(0, len), |buffer| buffer.copy_from(&from.buffer, len));
            from.check_write(0, &to.packed(0, len - 1), |buffer| {
                buffer.copy_from(&to.buffer, len - 1)
            });
        }
    }
}

#[test]
fn long_runs_of_close_small_blocks_are_packed_and_unpacked() {
    let _entered = lock::enter();
    let (rng, byte) = (&mut Rng::with_seed(3), Model::of(Basic::Byte));
    for _ in 0..150 {
        let width = rng.isize(1..10);
        let item = vector(rng.isize(1..5), width, width + rng.isize(1..10), &byte);
        let recipe = Recipe::Resized {
            lb: 0,
            extent: item.datatype.extent() + rng.isize(1..9),
            old: item.datatype,
        };
        let arena = Arena::new(rng, &Model { datatype: committed(recipe), ..item }, 90);
        let mut data = arena.buffer.to_vec();
        assert_eq!(data, arena.packed(0, data.len()));
        rng.fill(&mut data);
        arena.check_write(1, &data[1..], |buffer| buffer.unpack(1, &data[1..]));
    }
}

#[test]
fn signatures_and_element_counts_follow_the_sequence_of_elements() {
    let _entered = lock::enter();
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let model = small_model(rng).0;
        let mut elements = model.block(0, 2);
        elements.truncate(rng.usize(0..=elements.len().min(200)));
        let (count, bytes) =
            (elements.len(), elements.iter().map(|element| element.1.size()).sum());
        assert_eq!(model.datatype.elements_in(bytes), Some(count), "seed {seed}");
        assert_eq!(model.datatype.bytes_in(count), Some(bytes), "seed {seed}");
        let flat = |elements: &[(isize, Basic)]| {
            let types = elements.iter().map(|element| Datatype::of(element.1)).collect();
            committed(Recipe::Struct {
                lengths: vec![1; count],
                displacements: vec![0; count],
                types,
            })
            .signature(bytes)
        };
        assert_eq!(model.datatype.signature(bytes), flat(&elements), "seed {seed}");
        if let Some(int) = elements.iter_mut().find(|element| element.1 == Basic::Int) {
            int.1 = Basic::Float;
            assert_ne!(model.datatype.signature(bytes), flat(&elements), "seed {seed}");
        }
    }
}

#[test]
fn the_spellings_of_one_layout_reach_one_form() {
    let _entered = lock::enter();
    let (double, unit) = (|| Datatype::of(Basic::Double), Unit::Extents);
    let rows: Vec<isize> =
        (0..5).flat_map(|plane| (0..30).map(move |row| plane * 400 + row * 10)).collect();
    let plane = committed(Recipe::Vector { count: 30, length: 3, stride: 10, unit, old: double() });
    let array = Subarray {
        sizes: vec![5, 40, 10],
        subsizes: vec![5, 30, 3],
        starts: vec![0; 3],
        order: Order::C,
    };
    let singles: Vec<isize> = rows.iter().flat_map(|&row| row..row + 3).map(|at| at * 8).collect();
    let forms = [
        Recipe::Vector { count: 5, length: 1, stride: 3200, unit: Unit::Bytes, old: plane },
        Recipe::Subarray { array, old: double() },
        Recipe::Indexed { lengths: vec![3; 150], displacements: rows.clone(), unit, old: double() },
        Recipe::IndexedBlock { length: 3, displacements: rows, unit, old: double() },
        Recipe::Struct {
            lengths: vec![1; 450],
            displacements: singles,
            types: vec![double(); 450],
        },
    ]
    .map(|recipe| {
        committed(Recipe::Resized { lb: 0, extent: 16000, old: committed(recipe) })
            .any_layout()
            .clone()
    });
    assert!(forms.iter().all(|form| *form == forms[0]));
}

#[test]
fn cost_follows_the_description_up_to_the_limits() {
    let _entered = lock::enter();
    let (int, unit) = (Datatype::of(Basic::Int), Unit::Extents);
    let huge = committed(Recipe::Vector {
        count: 1_000_000_000,
        length: 1,
        stride: 2,
        unit,
        old: int.clone(),
    });
    let mut encoded = Vec::new();
    huge.any_layout().encode(&mut encoded);
    assert!(encoded.len() < 100);
    assert!(Datatype::new(Recipe::Contiguous { count: 1 << 40, old: huge }, true).is_err());

    let deeper = |old: Rc<Datatype>| {
        let displacements = vec![0, old.extent() + 4 * (old.size() as isize % 7 + 1)];
        Datatype::new(
            Recipe::Struct { lengths: vec![1, 1], displacements, types: vec![old, int.clone()] },
            false,
        )
    };
    let deep =
        (0..Datatype::MAX_DEPTH).fold(Datatype::of(Basic::Float), |old, _| deeper(old).unwrap());
    deep.commit();
    let scratch = Scratch::new(1, &deep).unwrap();
    let data: Vec<u8> = (0..deep.size()).map(|at| at as u8).collect();
    scratch.buffer().unpack(0, &data[..1]);
    scratch.buffer().unpack(1, &data[1..]);
    assert_eq!(scratch.buffer().to_vec(), data);
    assert_eq!(deeper(deep).unwrap_err().class(), crate::Class::Type);
}

#[test]
fn accumulation_combines_elements_in_place_and_spares_the_gaps() {
    let _entered = lock::enter();
    let rng = &mut Rng::with_seed(2);
    let target = Arena::new(rng, &vector(700, 3, 5, &Model::of(Basic::Short)), 1);
    let operand: Vec<u8> = std::iter::repeat_with(|| rng.u8(..)).take(4190).collect();
    let short = |bytes: &[u8]| i16::from_ne_bytes([bytes[0], bytes[1]]);
    let old = target.packed(10, operand.len());
    let sums: Vec<u8> = old
        .chunks(2)
        .zip(operand.chunks(2))
        .flat_map(|(a, b)| short(a).wrapping_add(short(b)).to_ne_bytes())
        .collect();
    target.check_write(10, &sums, |buffer| {
        BuiltinOp::Sum.accumulate(Basic::Short, buffer, 10, &operand).unwrap()
    });

    let target = Arena::new(rng, &Model::of(Basic::ShortInt), 600);
    let key = |pair: &&[u8]| (short(pair), i32::from_ne_bytes(pair[2..].try_into().unwrap()));
    let (old, operand) = (target.packed(0, 3600), &operand[..3600]);
    let least: Vec<u8> = old
        .chunks(6)
        .zip(operand.chunks(6))
        .flat_map(|(a, b)| std::cmp::min_by_key(a, b, key))
        .copied()
        .collect();
    target.check_write(0, &least, |buffer| {
        BuiltinOp::Minloc.accumulate(Basic::ShortInt, buffer, 0, operand).unwrap()
    });
}
