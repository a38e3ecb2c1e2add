//! Catching a solver's panic, and going on after one.

use std::any::Any;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

thread_local! {
    /// `Some` while this thread is running a solver. The panic hook then writes the file and the
    /// line of a panic here, since `catch_unwind` gives only the message.
    static PANIC_PLACE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs `job`, and turns a panic in it into text that gives the place and the message.
///
/// The panic is not printed, because shrinking a failed case repeats it hundreds of times.
pub(crate) fn catch_quietly<T>(job: impl FnOnce() -> T) -> Result<T, String> {
    // A process has only one panic hook, which all threads share.
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);

    PANIC_PLACE.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(job));
    let place = PANIC_PLACE.take().unwrap_or_default();

    result.map_err(|payload| format!("panicked{place}: {}", message_of(&*payload)))
}

/// Silences the panics of solvers. Any other panic goes to the hook that was there before.
fn install_hook() {
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // `try_with` fails while the thread is ending, and by then it is in no solver.
        let is_in_solver = PANIC_PLACE.try_with(|slot| slot.borrow().is_some());
        if is_in_solver == Ok(true) {
            PANIC_PLACE.set(Some(place_of(info)));
        } else {
            previous(info);
        }
    }));
}

/// " at FILE:LINE", or nothing if the place is unknown.
fn place_of(info: &PanicHookInfo) -> String {
    match info.location() {
        Some(location) => format!(" at {}:{}", location.file(), location.line()),
        None => String::new(),
    }
}

/// The text that was given to `panic!`. It is a `String` if it was formatted, and else a `&str`.
fn message_of(payload: &(dyn Any + Send)) -> &str {
    if let Some(text) = payload.downcast_ref::<String>() {
        text
    } else if let Some(text) = payload.downcast_ref::<&str>() {
        text
    } else {
        "no message"
    }
}

/// Locks a mutex, even if a thread panicked while it held the lock.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
