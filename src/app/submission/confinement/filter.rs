//! A seccomp filter for what Landlock does not cover. Each call that it lists fails with an error.
//!
//! The solver is not killed, so its error can name the line that tried the call. Some calls are always
//! refused, and others only with certain arguments. Those are given by their index, which starts at 0.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{self, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// Each call by its number, with the cases in which it fails. With none, it always does.
type Refusals = BTreeMap<c_long, Vec<SeccompRule>>;

/// On x86-64, every call has a second number from here up, for programs with 32-bit pointers.
const FIRST_X32_CALL: u32 = 0x4000_0000;
/// The bits of a socket's type that are not flags.
const SOCKET_TYPE: c_int = 0xf;
/// Commands of `fcntl` and `ioctl` that `libc` does not name on every processor.
const F_SETOWN_EX: c_int = 15;
const FS_IOC_FSSETXATTR: c_int = 0x401c_5820;

/// Calls that are newer than some versions of `libc`. They have one number on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

/// The calls that always fail. They are in groups, since only x86-64 has some of them.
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
    // A second list of open files, or files on their way through a socket, could not be measured.
    &[SYS_unshare, SYS_sendmsg, SYS_sendmmsg],
    // Opening a file without a path.
    &[SYS_open_by_handle_at],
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

/// A filter cannot read the flags of these. Told that they do not exist, programs use older calls.
const UNREADABLE: [c_long; 2] = [SYS_clone3, SYS_openat2];

/// Filters this thread for good.
pub fn filter_thread() -> Result<(), seccompiler::Error> {
    let mut refused = always(&REFUSED.concat());
    refused.extend(on_other_processes()?);
    refused.extend(on_files()?);
    refused.extend(on_memory()?);

    seccompiler::apply_filter(&compile(refused, EPERM)?)?;
    seccompiler::apply_filter(&compile(always(&UNREADABLE), ENOSYS)?)?;
    seccompiler::apply_filter(&refusing_x32())
}

/// Refuses these calls, whatever their arguments.
fn always(calls: &[c_long]) -> Refusals {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

/// Starting another process, or reaching one.
fn on_other_processes() -> Result<Refusals, BackendError> {
    let mut refused = Refusals::new();
    for call in ONLY_ON_ITSELF {
        let mut is_other = vec![argument(0, Ne, std::process::id() as c_int)?];
        // 0 also means this process, except to `kill`, where it is the whole group.
        if call != SYS_kill {
            is_other.push(argument(0, Ne, 0)?);
        }
        refused.insert(call, vec![SeccompRule::new(is_other)?]);
    }

    // `clone` may only make a thread, and that must share our list of open files, which is measured.
    let no_thread = vec![has_bits(0, CLONE_THREAD, 0)?, has_bits(0, CLONE_FILES, 0)?];
    refused.insert(SYS_clone, no_thread);

    // A pair of datagram sockets could send to any path.
    refused.insert(SYS_socketpair, vec![has_bits(1, SOCKET_TYPE, SOCK_DGRAM)?]);

    // These have the system send signals to another process.
    refused.insert(SYS_fcntl, vec![is(1, F_SETOWN)?, is(1, F_SETOWN_EX)?]);
    Ok(refused)
}

/// Changing a file that may only be read.
fn on_files() -> Result<Refusals, BackendError> {
    let mut refused = Refusals::new();

    // The flags are the third argument of `openat`, and the second of `open`.
    refused.insert(SYS_openat, empties_without_writing(2)?);
    #[cfg(target_arch = "x86_64")]
    refused.insert(SYS_open, empties_without_writing(1)?);

    // These set attributes such as "append only".
    let attributes = vec![is(1, FS_IOC_SETFLAGS as c_int)?, is(1, FS_IOC_FSSETXATTR)?];
    refused.insert(SYS_ioctl, attributes);
    Ok(refused)
}

/// Before Linux 6.2, Landlock lets a file be emptied as it is opened, unless that is for writing.
/// These are the cases in which the argument at `flags_index` asks for that.
fn empties_without_writing(flags_index: u8) -> Result<Vec<SeccompRule>, BackendError> {
    let both_modes = O_WRONLY | O_RDWR;
    let bits = both_modes | O_TRUNC;

    // With both modes, a file is opened for neither.
    Ok(vec![
        has_bits(flags_index, bits, O_RDONLY | O_TRUNC)?,
        has_bits(flags_index, bits, both_modes | O_TRUNC)?,
    ])
}

/// Using memory or files in a way that cannot be measured.
fn on_memory() -> Result<Refusals, BackendError> {
    let shared = MAP_SHARED | MAP_ANONYMOUS;
    let own_list = CLOSE_RANGE_UNSHARE as c_int;

    Ok(Refusals::from([
        // Shared memory stays in use when it is no longer mapped, and a solver has nobody to share it with.
        (SYS_mmap, vec![has_bits(3, shared, shared)?]),
        // This would hide the process's entries in `/proc` from us.
        (SYS_prctl, vec![is(0, PR_SET_DUMPABLE)?]),
        // This would give a thread a list of open files of its own.
        (SYS_close_range, vec![has_bits(2, own_list, own_list)?]),
    ]))
}

/// A test of one argument. It looks at the low 32 bits alone, which are all that an `int` has.
fn argument(index: u8, test: SeccompCmpOp, value: c_int) -> Result<SeccompCondition, BackendError> {
    SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value as u32 as u64)
}

/// The case that an argument has this value.
fn is(index: u8, value: c_int) -> Result<SeccompRule, BackendError> {
    SeccompRule::new(vec![argument(index, SeccompCmpOp::Eq, value)?])
}

/// The case that these bits of an argument have this value.
fn has_bits(index: u8, bits: c_int, value: c_int) -> Result<SeccompRule, BackendError> {
    SeccompRule::new(vec![argument(index, MaskedEq(bits as u64), value)?])
}

/// A filter under which these calls fail with this error, and all others are allowed.
fn compile(refused: Refusals, error: c_int) -> Result<BpfProgram, BackendError> {
    let refusal = SeccompAction::Errno(error as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?.try_into()
}

/// A filter that refuses the x32 numbers, through which a solver could get round all the other rules.
/// `seccompiler` cannot test a range of calls, so this is written in the kernel's own language, BPF.
fn refusing_x32() -> BpfProgram {
    vec![
        // Load the number of the call, and skip the refusal if it is a lower one.
        instruction(BPF_LD | BPF_W | BPF_ABS, 0),
        seccompiler::sock_filter {
            jf: 1,
            ..instruction(BPF_JMP | BPF_JGE | BPF_K, FIRST_X32_CALL)
        },
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM as u32),
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    ]
}

/// One instruction of BPF, which does not jump.
fn instruction(code: u32, value: u32) -> seccompiler::sock_filter {
    seccompiler::sock_filter {
        code: code as u16,
        jt: 0,
        jf: 0,
        k: value,
    }
}
