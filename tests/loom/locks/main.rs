//! Runs the real locks of the engine and of the VCIs under every interleaving and reordering that loom
//! models. Two threads inside at once, or a missing acquire or release, show as a data race.

#![allow(dead_code, reason = "the sources hold more than their protocols")]

#[path = "../../../src/base/call.rs"]
mod call;
#[path = "../../../src/base/lock.rs"]
mod lock;
#[path = "stand_ins.rs"]
mod sync;
#[path = "../../../src/base/vci_lock.rs"]
mod vci_lock;

use loom::cell::Cell;
use vci_lock::InVci;

const NAME: &&str = &"a call";

#[derive(Default)]
struct Engine {
    shared: Cell<u32>,
    of_vcis: [Cell<u32>; 2],
}

impl Engine {
    fn change_all(&self) {
        self.of_vcis.iter().chain([&self.shared]).for_each(|cell| cell.set(cell.get() + 1));
    }

    fn call(&self) {
        let _call = lock::enter_call(NAME);
        self.change_all();
    }

    fn call_that_waits(&self) {
        let _call = lock::enter_call(NAME);
        self.change_all();
        lock::share();
        self.change_all();
    }

    fn call_with_fast_path(&self, index: usize) {
        let fast_path = || {
            let mut vci = InVci::enter()?;
            vci.move_to(index)?;
            self.of_vcis[index].set(self.shared.get());
            Some(())
        };
        fast_path().unwrap_or_else(|| self.call());
    }
}

type Part = fn(&Engine);

/// `start` runs inside `MPI_Init`. Then `main` runs on that thread, beside `other`.
fn model(start: fn(), main: Part, other: Part) {
    let run = move |is_concurrent: bool| {
        sync::reset_statics();
        let engine: &Engine = Box::leak(Box::default());
        let init = lock::enter_call(NAME);
        start();
        drop(init);
        let thread = loom::thread::spawn(move || other(engine));
        is_concurrent.then(|| main(engine));
        thread.join().unwrap();
        (!is_concurrent).then(|| main(engine));
        // Also leaves the thread's latest VCI as the next execution expects it.
        engine.call_with_fast_path(0);
        engine.call();
    };
    let mut builder = loom::model::Builder::new();
    (builder.preemption_bound, builder.max_branches) = (Some(2), 10_000);
    // This finds the statics, which must exist before two threads use them.
    builder.check(move || run(false));
    builder.check(move || run(true));
}

fn a_second_thread_ends_the_bias() {
    model(lock::bias_to_this_thread, Engine::call_that_waits, Engine::call);
}

fn a_session_switches_the_lock_on_under_a_running_call() {
    let open_session: Part = |engine| {
        let _call = lock::enter_threaded_call(NAME);
        engine.change_all();
    };
    model(|| lock::set_threaded(false), Engine::call_that_waits, open_session);
}

fn the_vcis_come_into_use_beside_a_fast_path() {
    let start_vcis: Part = |engine| {
        engine.call();
        let _call = lock::enter_call(NAME);
        vci_lock::set_in_use(true);
        engine.change_all();
    };
    model(|| (), start_vcis, |engine| engine.call_with_fast_path(0));
}

fn fast_paths_exclude_each_other_and_the_engine() {
    let on_second: Part = |engine| engine.call_with_fast_path(1);
    model(|| vci_lock::set_in_use(true), on_second, on_second);
    model(|| vci_lock::set_in_use(true), Engine::call_that_waits, on_second);
}

fn a_visit_leaves_the_bias_in_place() {
    lock::time_calls(|_| (), || ());
    let two_calls: Part = |engine| (0..2).for_each(|_| engine.call());
    model(lock::bias_to_this_thread, two_calls, |engine| lock::visit(|| engine.change_all()));
}

/// They are one test, since the last sets a timer that stays.
#[test]
fn one_thread_at_a_time_changes_the_engine() {
    a_second_thread_ends_the_bias();
    a_session_switches_the_lock_on_under_a_running_call();
    the_vcis_come_into_use_beside_a_fast_path();
    fast_paths_exclude_each_other_and_the_engine();
    a_visit_leaves_the_bias_in_place();
}
