//! The datatype object.

use super::signature::Signature;
use super::typemap::Typemap;
use super::{Basic, FortranKind, Layout, Recipe};
use crate::base::lock::Global;
use crate::object::{Attributes, Identity, Object};
use crate::{Class, Result, ensure, error};
use foldhash::HashMap;
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

#[derive(Debug)]
pub struct Datatype {
    /// Fewer items than this are plain bytes from the base address on. Zero until commit, and
    /// under `--check`.
    plain_limit: Cell<usize>,
    plain: Cell<bool>,
    size: usize,
    committed: Cell<bool>,
    layout: Rc<Layout>,
    map: Typemap,
    recipe: Recipe<Datatype>,
    large: bool,
    depth: usize,
    element: Option<Basic>,
    pub(super) elements: Signature,
    identity: Identity,
    pub name: RefCell<String>,
    pub attributes: Attributes,
}

impl Datatype {
    /// How deep constructors may nest. Walks recurse, and must fit the stack of a user's thread.
    pub const MAX_DEPTH: usize = 2000;

    /// `large` records that a large-count constructor was called, which decoding must tell.
    pub fn new(recipe: Recipe<Datatype>, large: bool) -> Result<Rc<Datatype>> {
        recipe.check()?;
        let (depth, limit) =
            (recipe.types().iter().map(|old| old.depth + 1).max().unwrap_or(0), Self::MAX_DEPTH);
        ensure!(depth <= limit, Type, "the datatype is nested more than {limit} deep, the limit");
        let native = |basic: Basic| Typemap::element(basic.size(), basic.alignment());
        let map = recipe.typemap(&native, |old| &old.map)?;
        let size = map.size();
        let (element, elements) = match recipe {
            Recipe::Named(basic) | Recipe::Fortran(_, basic) => (Some(basic), Signature::of(basic)),
            _ => {
                let runs = recipe.members(size).map(|(count, member)| member.elements.times(count));
                (common_element(&recipe, size), runs.fold(Signature::EMPTY, Signature::then))
            }
        };
        let datatype = Datatype {
            plain_limit: Cell::new(0),
            plain: Cell::new(false),
            size,
            committed: Cell::new(false),
            layout: Layout::new(&map),
            map,
            large,
            depth,
            element,
            elements,
            identity: Identity::default(),
            name: RefCell::new(
                if let Recipe::Named(basic) = recipe { basic.name() } else { "" }.into(),
            ),
            attributes: Attributes::default(),
            recipe,
        };
        if depth == 0 || matches!(&datatype.recipe, Recipe::Dup(old) if old.committed.get()) {
            datatype.commit();
        }
        Ok(Rc::new(datatype))
    }

    pub fn of(basic: Basic) -> Rc<Datatype> {
        Datatype::lookup(basic.handle()).expect("predefined datatypes always exist")
    }

    /// Equal kinds give the same datatype, which cannot be freed.
    pub fn of_kind(kind: FortranKind) -> Result<Rc<Datatype>> {
        type Made = Vec<(FortranKind, Rc<Datatype>)>;
        // SAFETY: used only inside the engine.
        static MADE: Global<RefCell<Made>> = unsafe { Global::new(RefCell::new(Vec::new())) };
        if let Some((_, made)) = MADE.borrow().iter().find(|made| made.0 == kind) {
            return Ok(made.clone());
        }
        let datatype = Datatype::new(Recipe::Fortran(kind, kind.basic()?), false)?;
        MADE.borrow_mut().push((kind, datatype.clone()));
        Ok(datatype)
    }

    pub fn commit(&self) {
        self.committed.set(true);
        if self.size > 0 && self.map.offset == 0 && self.map.shape.is_dense(self.extent()) {
            self.plain.set(true);
            if !crate::tools::check::is_on() {
                self.plain_limit.set(isize::MAX as usize / self.size);
            }
        }
    }

    /// The bytes of `count` items, if they are evidently valid and their own packed form.
    #[inline(always)]
    pub fn plain_len(&self, count: usize) -> Option<usize> {
        if count < self.plain_limit.get() { Some(count * self.size) } else { None }
    }

    /// Whether the type is committed and an array of it is its own packed form.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.plain.get()
    }

    #[inline(always)]
    pub fn check_committed(&self) -> Result<()> {
        match self.committed.get() {
            true => Ok(()),
            false => Err(error!(Type, "the datatype is not committed")
                .with_hint("call MPI_Type_commit on it first")),
        }
    }

    #[inline(always)]
    pub fn committed_layout(&self) -> Result<&Rc<Layout>> {
        self.check_committed().map(|()| &self.layout)
    }

    /// The layout, whether or not the type is committed.
    #[inline(always)]
    pub fn any_layout(&self) -> &Rc<Layout> {
        &self.layout
    }

    /// The layout in a file whose elements have these sizes and no padding (MPI 5.0, section 14.5.1).
    pub fn layout_with(&self, size_of: &impl Fn(Basic) -> Result<usize>) -> Result<Rc<Layout>> {
        let mut maps: HashMap<*const Datatype, Typemap> = HashMap::default();
        let mut pending = vec![(self, false)];
        while let Some((datatype, ready)) = pending.pop() {
            if ready {
                let parts = datatype.basic().into_iter().flat_map(Basic::parts);
                let sizes = parts
                    .map(|part| Ok((part, size_of(part)?)))
                    .collect::<Result<HashMap<_, _>>>()?;
                let element = |basic| Typemap::element(sizes[&basic], 1);
                let map = datatype.recipe.typemap(&element, |old| &maps[&(old as *const _)]);
                maps.insert(datatype, map?);
            } else if !maps.contains_key(&(datatype as *const _)) {
                pending.push((datatype, true));
                pending.extend(datatype.recipe.types().iter().map(|old| (&**old, false)));
            }
        }
        Ok(Layout::new(&maps[&(self as *const _)]))
    }

    /// Bytes of data in one item.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn lb(&self) -> isize {
        self.map.lb()
    }

    #[inline(always)]
    pub fn extent(&self) -> isize {
        self.layout.extent()
    }

    pub fn true_lb(&self) -> isize {
        self.map.true_bounds().start
    }

    pub fn true_extent(&self) -> isize {
        self.map.true_bounds().len() as isize
    }

    /// The bytes that `count` items touch, counted from their base address.
    #[inline]
    pub fn span(&self, count: usize) -> Result<Range<isize>> {
        self.layout.span(count)
    }

    /// Which predefined type this is, if it is one. A Fortran kind counts as the type of its size.
    #[inline(always)]
    pub fn basic(&self) -> Option<Basic> {
        self.element.filter(|_| self.depth == 0)
    }

    /// The predefined type that all the data consists of, if there is only one.
    #[inline(always)]
    pub fn element(&self) -> Option<Basic> {
        self.element
    }

    pub fn recipe(&self) -> &Recipe<Datatype> {
        &self.recipe
    }

    /// Whether a large-count constructor made it.
    pub fn is_large(&self) -> bool {
        self.large
    }
}

impl Recipe<Datatype> {
    /// The signature of a type of `size` bytes, as so many of one type, then so many of the next.
    pub(super) fn members(&self, size: usize) -> impl Iterator<Item = (usize, &Rc<Datatype>)> {
        let members = self.types().iter().enumerate().filter(|(_, member)| member.size() > 0);
        let counted = members.map(move |(index, member)| match self {
            Recipe::Struct { lengths, .. } => (lengths[index] as usize, member),
            _ => (size / member.size(), member),
        });
        counted.filter(|member| member.0 > 0)
    }
}

fn common_element(recipe: &Recipe<Datatype>, size: usize) -> Option<Basic> {
    let mut elements = recipe.members(size).map(|(_, member)| member.element);
    let first = elements.next().unwrap_or_else(|| recipe.types().first()?.element)?;
    elements.all(|element| element == Some(first)).then_some(first)
}

impl Object for Datatype {
    const NOUN: &'static str = "datatype";
    const CLASS: Class = Class::Type;
    const PREDEFINED: usize = Basic::ALL.len();
    crate::object_table!(Datatype);

    fn predefined(index: usize) -> Option<Rc<Datatype>> {
        Datatype::new(Recipe::Named(Basic::ALL[index]), false).ok()
    }
}
