//! Counting and visiting the basic elements of a datatype (MPI 5.0, section 5.1.11).

use super::Datatype;
use super::basic::{Basic, Category};
use super::signature::Signature;

impl Datatype {
    /// A hash of the elements in the first `bytes` bytes of an array of this type. Types whose
    /// signatures agree that far give the same hash. It is known only under `--check`.
    pub fn signature(&self, bytes: usize) -> u64 {
        let (prefix, used) = self.prefix(bytes, Datatype::size);
        prefix.hash_with(bytes - used)
    }

    /// How many items `bytes` bytes are, if they end with one.
    pub fn count_of(&self, bytes: usize) -> Option<usize> {
        bytes.is_multiple_of(self.size()).then(|| bytes.checked_div(self.size()).unwrap_or(0))
    }

    /// How many basic elements `bytes` bytes are, if they end with one.
    pub fn elements_in(&self, bytes: usize) -> Option<usize> {
        let (prefix, used) = self.prefix(bytes, Datatype::size);
        (used == bytes).then_some(prefix.elements)
    }

    /// How many bytes the first `elements` basic elements take, unless that overflows.
    pub fn bytes_in(&self, elements: usize) -> Option<usize> {
        let items = elements.checked_div(self.elements.elements).unwrap_or(0);
        isize::try_from(items.checked_add(1)?.checked_mul(self.size())?).ok()?;
        Some(self.prefix(elements, |datatype| datatype.elements.elements).1)
    }

    /// The whole elements within the first `amount` of an array of this type, and their bytes.
    /// `measure` tells how much of `amount` one item of a type is.
    fn prefix(
        &self,
        mut amount: usize,
        measure: impl Fn(&Datatype) -> usize,
    ) -> (Signature, usize) {
        let (mut prefix, mut bytes) = (Signature::EMPTY, 0);
        // Takes up to `most` items, and says whether it had to stop within one.
        let mut take = |datatype: &Datatype, most: usize| {
            let count = amount.checked_div(measure(datatype)).unwrap_or(0).min(most);
            prefix = prefix.then(datatype.elements.times(count));
            bytes += count * datatype.size();
            amount -= count * measure(datatype);
            count < most
        };
        take(self, usize::MAX);
        let mut cut = self;
        while let Some((_, member)) =
            cut.recipe().members(cut.size()).find(|&(count, member)| take(member, count))
        {
            cut = member;
        }
        if let Some(Category::Pair(value, _)) = cut.basic().map(Basic::category) {
            take(&Datatype::of(value), 1);
        }
        (prefix, bytes)
    }

    /// Calls `visit` for each run of one basic type in `count` items. Pairs come as their parts.
    pub fn for_each_run<E>(
        &self,
        count: usize,
        visit: &mut impl FnMut(Basic, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let bytes = count * self.size();
        match self.element().map(|basic| (basic, basic.category())) {
            _ if bytes == 0 => Ok(()),
            Some((pair, Category::Pair(value, index))) => (0..bytes / pair.size())
                .try_for_each(|_| visit(value, 1).and_then(|()| visit(index, 1))),
            Some((basic, _)) => visit(basic, bytes / basic.size()),
            None => {
                for _ in 0..count {
                    for (count, member) in self.recipe().members(self.size()) {
                        member.for_each_run(count, visit)?;
                    }
                }
                Ok(())
            }
        }
    }
}
