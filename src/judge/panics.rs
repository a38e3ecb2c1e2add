//! Catching a solver's panic, and going on after one.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

thread_local! {
    /// `Some` while this thread is in a solver; then it receives the place of a panic.
    static PANIC_PLACE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Turns a panic into text. Shrinking repeats one hundreds of times, so it is not printed. Panics
/// anywhere else go to the hook that was there before.
pub(crate) fn catch_quietly<T>(job: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let place = info
                .location()
                .map(|at| format!(" at {}:{}", at.file(), at.line()));
            let note = |slot: &RefCell<Option<String>>| {
                slot.borrow_mut()
                    .as_mut()
                    .map(|slot| *slot = place.unwrap_or_default())
            };
            if PANIC_PLACE.try_with(note).ok().flatten().is_none() {
                previous(info);
            }
        }));
    });
    PANIC_PLACE.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(job));
    let place = PANIC_PLACE.take().unwrap_or_default();
    result.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        format!(
            "panicked{place}: {}",
            text.or(payload.downcast_ref().copied())
                .unwrap_or("no message")
        )
    })
}

/// Locks a mutex, even if a thread panicked while it held the lock.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
