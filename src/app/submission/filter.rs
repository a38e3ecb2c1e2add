//! A seccomp filter for what Landlock does not cover. Each call that it lists fails with an error.
//!
//! It forbids new processes, so it can only be set in the solver's own. The command therefore starts a
//! copy of itself, which sets the filter and then becomes the solver.

use std::collections::BTreeMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::check::process::Launch;
use libc::*;
use seccompiler::SeccompCmpOp::{self, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

/// The first argument of the copy.
const AS_SOLVER: &str = "--become-filtered";

/// Calls that are newer than some versions of `libc`. They have one number on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

const REFUSED: &[&[c_long]] = &[
    // Permissions, owners, times and attributes, and what early versions of Landlock miss.
    &[
        SYS_fchmod,
        SYS_fchmodat,
        FCHMODAT2,
        SYS_fchown,
        SYS_fchownat,
        SYS_utimensat,
        SYS_truncate,
        SYS_setxattr,
        SYS_lsetxattr,
        SYS_fsetxattr,
        SETXATTRAT,
        FILE_SETATTR,
        SYS_removexattr,
        SYS_lremovexattr,
        SYS_fremovexattr,
        REMOVEXATTRAT,
    ],
    #[cfg(target_arch = "x86_64")]
    &[
        SYS_chmod,
        SYS_chown,
        SYS_lchown,
        SYS_utime,
        SYS_utimes,
        SYS_futimesat,
    ],
    // Other processes.
    &[
        SYS_tkill,
        SYS_pidfd_open,
        SYS_ptrace,
        SYS_process_vm_readv,
        SYS_process_vm_writev,
        SYS_setpriority,
        SYS_ioprio_set,
    ],
    // New processes, and leaving the process group that is killed at the end.
    #[cfg(target_arch = "x86_64")]
    &[SYS_fork, SYS_vfork],
    &[SYS_setsid, SYS_setpgid],
    // Sockets. `io_uring` would get round this filter.
    &[SYS_socket, SYS_io_uring_setup],
    // Memory and storage that outlive the process, or that no limit counts.
    &[
        SYS_shmget,
        SYS_msgget,
        SYS_semget,
        SYS_mq_open,
        SYS_add_key,
        SYS_memfd_create,
        SYS_fallocate,
        SYS_shmat,
        SYS_shmctl,
        SYS_msgsnd,
        SYS_msgrcv,
        SYS_msgctl,
        SYS_semop,
        SYS_semtimedop,
        SYS_semctl,
    ],
];

/// Calls whose first argument is a process. It must be this one.
const ONLY_ON_ITSELF: [c_long; 9] = [
    SYS_kill,
    SYS_tgkill,
    SYS_rt_sigqueueinfo,
    SYS_rt_tgsigqueueinfo,
    SYS_prlimit64,
    SYS_sched_setaffinity,
    SYS_sched_setscheduler,
    SYS_sched_setparam,
    SYS_sched_setattr,
];

/// The same program, started through a copy of this command.
pub fn filtered(launch: Launch) -> io::Result<Launch> {
    let arguments = [
        vec![AS_SOLVER.into(), launch.program.into()],
        launch.arguments,
    ]
    .concat();
    Ok(Launch {
        program: std::env::current_exe()?,
        arguments,
        ..launch
    })
}

/// If this process is such a copy, it becomes the program, and this does not return.
pub fn become_filtered_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == AS_SOLVER) {
        // A system that has no filters was reported once already.
        let _ = filter_thread();
        let error = Command::new(arguments.next().unwrap_or_default())
            .args(arguments)
            .exec();
        eprintln!("the solver did not start: {error}");
        std::process::exit(127);
    }
}

/// Filters this thread for good.
pub fn filter_thread() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let when = |argument, test: SeccompCmpOp, value: c_int| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)
    };
    let rule = |conditions: Vec<_>| SeccompRule::new(conditions).map(|rule| vec![rule]);
    let mut refused =
        BTreeMap::from_iter(REFUSED.concat().into_iter().map(|call| (call, Vec::new())));
    for call in ONLY_ON_ITSELF {
        // 0 also means this process, except to `kill`, where it is the whole group.
        let mut is_other = vec![when(0, Ne, std::process::id() as c_int)?];
        is_other.extend((call != SYS_kill).then(|| when(0, Ne, 0)).transpose()?);
        refused.insert(call, rule(is_other)?);
    }
    refused.insert(
        SYS_clone,
        rule(vec![when(0, MaskedEq(CLONE_THREAD as u64), 0)?])?,
    );
    // A pair of datagram sockets could send to any path.
    refused.insert(
        SYS_socketpair,
        rule(vec![when(1, MaskedEq(0xf), SOCK_DGRAM)?])?,
    );
    // This has the system send signals to another process.
    refused.insert(SYS_fcntl, rule(vec![when(1, SeccompCmpOp::Eq, F_SETOWN)?])?);

    // A filter cannot read the flags of `clone3`. Told that it does not exist, programs use `clone`.
    for (calls, error) in [
        (refused, EPERM),
        (BTreeMap::from([(SYS_clone3, Vec::new())]), ENOSYS),
    ] {
        let refusal = SeccompAction::Errno(error as u32);
        let filter = SeccompFilter::new(
            calls,
            SeccompAction::Allow,
            refusal,
            std::env::consts::ARCH.try_into()?,
        )?;
        seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?;
    }
    Ok(())
}
