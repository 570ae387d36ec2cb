//! Categories of variables (MPI 5.0, section 15.3.9).

use super::{Result, at, give, give_text, index_of};
use crate::ffi::prelude::*;
use stride::base::settings;
use stride::progress::counters;

#[derive(Clone, Copy)]
struct Category {
    name: &'static str,
    help: &'static str,
    cvars: usize,
    pvars: usize,
}

fn all() -> [Category; 2] {
    let (cvars, pvars) = (settings::ALL.len(), counters::ALL.len());
    [
        Category { name: "settings", help: "What the environment can set", cvars, pvars: 0 },
        Category { name: "counters", help: "What this process has done", cvars: 0, pvars },
    ]
}

#[mpi(tool)]
fn MPI_T_category_get_num(num_cat: Out<Natural>) -> Result<()> {
    Ok(num_cat.set(all().len())?)
}

#[mpi(tool)]
fn MPI_T_category_get_index(name: Text, cat_index: Out<Natural>) -> Result<()> {
    Ok(cat_index.set(index_of(all().iter().map(|category| category.name), &name)?)?)
}

#[mpi(tool)]
fn MPI_T_category_get_info(
    cat_index: Int,
    name: OutSizedText,
    name_len: Optional<InOut<Natural>>,
    desc: OutSizedText,
    desc_len: Optional<InOut<Natural>>,
    num_cvars: Optional<Out<Natural>>,
    num_pvars: Optional<Out<Natural>>,
    num_categories: Optional<Out<Natural>>,
) -> Result<()> {
    let category = at(&all(), cat_index)?;
    give_text(name, name_len, category.name)?;
    give_text(desc, desc_len, category.help)?;
    give(num_cvars, category.cvars)?;
    give(num_pvars, category.pvars)?;
    give(num_categories, 0)
}

#[mpi(tool)]
fn MPI_T_category_get_cvars(
    cat_index: Int,
    len: Natural,
    indices: OutArray<Natural>,
) -> Result<()> {
    Ok(indices.write(0..at(&all(), cat_index)?.cvars.min(len))?)
}

#[mpi(tool)]
fn MPI_T_category_get_pvars(
    cat_index: Int,
    len: Natural,
    indices: OutArray<Natural>,
) -> Result<()> {
    Ok(indices.write(0..at(&all(), cat_index)?.pvars.min(len))?)
}

#[mpi(tool)]
fn MPI_T_category_get_categories(
    cat_index: Int,
    _len: Natural,
    _indices: OutArray<Natural>,
) -> Result<()> {
    at(&all(), cat_index).map(drop)
}

#[mpi(tool)]
fn MPI_T_category_get_num_events(cat_index: Int, num_events: Out<Natural>) -> Result<()> {
    at(&all(), cat_index)?;
    Ok(num_events.set(0)?)
}

#[mpi(tool)]
fn MPI_T_category_get_events(
    cat_index: Int,
    _len: Natural,
    _indices: OutArray<Natural>,
) -> Result<()> {
    at(&all(), cat_index).map(drop)
}

/// The categories never change.
#[mpi(tool)]
fn MPI_T_category_changed(update_number: Out<Int>) -> Result<()> {
    Ok(update_number.set(0)?)
}
