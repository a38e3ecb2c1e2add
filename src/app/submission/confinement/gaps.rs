//! Where systems differ: what each cannot enforce, as sentences for the user, and what Windows does in
//! place of process groups.

/// For a system where the limit on memory has no effect.
pub const MEMORY_GAP: Option<&str> = if cfg!(target_os = "linux") {
    None
} else {
    Some("this system cannot limit memory, except for a Java solver that powermaze builds")
};

const NO_LANDLOCK: &str =
    "solvers are not confined, since this system has no Landlock; they can use all of your files";

#[cfg(target_os = "linux")]
const NO_SECCOMP: &str =
    "this system has no seccomp, so solvers can use the network and change your files' permissions";

/// What this system's confinement cannot stop.
#[cfg(target_os = "linux")]
pub fn gap() -> Option<&'static str> {
    // A thread is confined for good, so a spare one tries it.
    let trial = std::thread::Builder::new().spawn(try_to_confine_thread);
    trial.ok()?.join().ok()?
}

#[cfg(not(target_os = "linux"))]
pub fn gap() -> Option<&'static str> {
    Some(NO_LANDLOCK)
}

/// Gives the sentence for the first protection that this system lacks.
#[cfg(target_os = "linux")]
fn try_to_confine_thread() -> Option<&'static str> {
    use landlock::RulesetStatus;

    let status = super::enter::restrict_thread(&Default::default(), &[]);
    if matches!(status, Ok(RulesetStatus::NotEnforced) | Err(_)) {
        return Some(NO_LANDLOCK);
    }

    match super::filter::filter_thread() {
        Ok(()) => None,
        Err(_) => Some(NO_SECCOMP),
    }
}

/// Puts this process into a *job*. Its children join that, and Windows ends them all when the job's
/// last handle closes, which happens however this process ends.
#[cfg(windows)]
pub fn end_children_with_us() {
    let mut limits = win32job::ExtendedLimitInfo::new();
    if let Ok(job) = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()) {
        let _ = job.assign_current_process();
        // To drop the handle now would end this process too.
        std::mem::forget(job);
    }
}
