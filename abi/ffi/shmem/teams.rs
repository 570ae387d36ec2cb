//! Teams and contexts.

use super::{Raw, Routine};
use crate::ffi::prelude::*;
use std::ffi::c_long;
use stride::object::Handle;
use stride::shmem::{context::Context, team::Team, transfer};

const NUM_CONTEXTS: c_long = 1;
/// `SHMEM_CTX_SERIALIZED`, `SHMEM_CTX_PRIVATE` and `SHMEM_CTX_NOSTORE`: promises that nothing needs.
const CONTEXT_OPTIONS: c_long = 7;

/// Whether the mask names the one member of `shmem_team_config_t`.
fn names_contexts(mask: c_long, config: *const c_int) -> Result<bool> {
    ensure!(
        mask & !NUM_CONTEXTS == 0,
        Arg,
        "the mask is {mask}, but it takes only SHMEM_TEAM_NUM_CONTEXTS"
    );
    ensure!(
        mask == 0 || !config.is_null(),
        Arg,
        "the configuration is NULL, but its mask is not 0"
    );
    Ok(mask != 0)
}

#[repr(C)]
struct NewTeam {
    config: *const c_int,
    mask: c_long,
    handle: *mut Raw,
}

impl NewTeam {
    /// Sets the handle to the invalid one, and gives the contexts that were asked for.
    fn prepare(&self) -> Result<c_int> {
        ensure!(!self.handle.is_null(), Arg, "the pointer for the new team is NULL");
        self.set(None);
        // SAFETY: it is not null, and points to the program's configuration.
        Ok(if names_contexts(self.mask, self.config)? { unsafe { *self.config } } else { 0 })
    }

    fn set(&self, team: Option<Handle>) {
        // SAFETY: `prepare` saw that it is not null.
        unsafe { self.handle.write(Raw::of(team)) };
    }
}

/// The answer is -1 for the invalid team.
fn ask(
    routine: &Routine,
    team: Raw,
    question: impl FnOnce(&Team) -> Result<Option<usize>>,
) -> c_int {
    let answer = routine.run(|| team.lookup::<Team>()?.map_or(Ok(None), |team| question(&team)));
    answer.map_or(-1, |number| number as c_int)
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_team_my_pe(routine: &Routine, team: Raw) -> c_int {
    ask(routine, team, |team| Ok(Some(team.comm.rank())))
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_team_n_pes(routine: &Routine, team: Raw) -> c_int {
    ask(routine, team, |team| Ok(Some(team.comm.size())))
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_team_translate_pe(
    routine: &Routine,
    from: Raw,
    pe: c_int,
    to: Raw,
) -> c_int {
    ask(routine, from, |from| Ok(to.lookup::<Team>()?.and_then(|to| from.translate(pe, &to))))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn stride_shmem_team_get_config(
    routine: &Routine,
    team: Raw,
    mask: c_long,
    config: *mut c_int,
) -> c_int {
    ask(routine, team, |team| {
        if names_contexts(mask, config)? {
            // SAFETY: it is not null, and points to the program's configuration.
            unsafe { config.write(team.num_contexts) };
        }
        Ok(Some(0))
    })
}

/// The invalid team and a failure of `make` are returned. A stale handle ends the job.
fn derive(
    routine: &Routine,
    team: Raw,
    make: impl FnOnce(Rc<Team>) -> Result<()>,
) -> Result<c_int> {
    team.lookup::<Team>()?;
    Ok(routine.status(Team::get(team.handle()).and_then(make)))
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_team_split_strided(
    routine: &Routine,
    parent: Raw,
    start: c_int,
    stride: c_int,
    size: c_int,
    new: &NewTeam,
) -> c_int {
    routine.run(|| {
        let contexts = new.prepare()?;
        derive(routine, parent, |parent| {
            parent.split_strided([start, stride, size], contexts).map(|team| new.set(team))
        })
    })
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_team_split_2d(
    routine: &Routine,
    parent: Raw,
    xrange: c_int,
    row: &NewTeam,
    column: &NewTeam,
) -> c_int {
    routine.run(|| {
        let contexts = [row.prepare()?, column.prepare()?];
        derive(routine, parent, |parent| {
            let teams = parent.split_2d(xrange, contexts)?;
            row.set(Some(teams[0]));
            column.set(Some(teams[1]));
            Ok(())
        })
    })
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_team_destroy(routine: &Routine, team: Raw) {
    routine.run(|| {
        let Some(team) = team.lookup::<Team>()? else { return Ok(()) };
        transfer::quiet().and_then(|()| Context::destroy_team(&team))
    })
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_ctx_create(
    routine: &Routine,
    team: Raw,
    options: c_long,
    handle: Option<&mut Raw>,
) -> c_int {
    routine.run(|| {
        let handle =
            handle.ok_or_else(|| error!(Arg, "the pointer for the new context is NULL"))?;
        *handle = Raw::of(None);
        derive(routine, team, |team| {
            ensure!(
                options & !CONTEXT_OPTIONS == 0,
                Arg,
                "{options} is not made of SHMEM_CTX_ options"
            );
            Context::create(team).map(|context| *handle = Raw::of(Some(context)))
        })
    })
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_ctx_destroy(routine: &Routine, context: Raw) {
    routine.run(|| {
        let Some(context) = context.lookup::<Context>()? else { return Ok(()) };
        transfer::quiet().and_then(|()| context.destroy())
    })
}

#[unsafe(no_mangle)]
extern "C" fn stride_shmem_ctx_team(routine: &Routine, context: Raw) -> Raw {
    routine.run(|| Ok(Raw::of(context.lookup::<Context>()?.and_then(|it| it.team.handle()))))
}
