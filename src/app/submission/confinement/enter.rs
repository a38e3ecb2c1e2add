//! Entering a confinement, on Linux.
//!
//! The command starts a copy of itself, which confines itself and then becomes the program. So the
//! program need not be able to read the command, which holds correct solvers.

use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    RulesetStatus, Scope, path_beneath_rules,
};

use super::filter::filter_thread;
use super::paths::Readable;
use super::rules::{BECOME_CONFINED, END_OF_LIST, Role};

/// What a shell exits with when it cannot start a program.
const DID_NOT_START: i32 = 127;

/// If this process is such a copy, it becomes the program, and this does not return.
pub fn become_confined_if_asked() {
    let mut arguments = env::args_os().skip(1);
    let is_asked = arguments.next().is_some_and(|it| it == BECOME_CONFINED);
    if !is_asked {
        return;
    }

    // `exec` returns only if it fails.
    let error = match confine(&mut arguments) {
        Ok(program) => Command::new(program).args(arguments).exec().into(),
        Err(error) => error,
    };
    eprintln!("the confined program did not start: {error}");
    std::process::exit(DID_NOT_START);
}

/// Confines this thread as the arguments say, and gives the program that follows them.
fn confine(arguments: &mut impl Iterator<Item = OsString>) -> Result<OsString, Box<dyn Error>> {
    let role = arguments.next().ok_or("no role")?;
    let writable = PathBuf::from(arguments.next().ok_or("no folder")?);
    let readable = read_list(arguments);
    let private = read_list(arguments);

    let readable = Readable::new(readable, private)?;
    restrict_thread(&readable, &[&writable, Path::new("/dev/null")])?;
    if role == Role::Solver.name() {
        // A system that has no filters was reported once already.
        let _ = filter_thread();
    }
    Ok(arguments.next().ok_or("no program")?)
}

/// Takes one list of paths from the arguments, and the mark that ends it.
fn read_list(arguments: &mut impl Iterator<Item = OsString>) -> Vec<PathBuf> {
    let list = arguments.take_while(|argument| argument != END_OF_LIST);
    list.map(PathBuf::from).collect()
}

/// Restricts this thread for good, with Landlock. An older kernel enforces the part that it knows.
pub fn restrict_thread(
    readable: &Readable,
    writable: &[&Path],
) -> Result<RulesetStatus, RulesetError> {
    let abi = ABI::V6;
    // A new device file could give access to a whole disk.
    let devices = AccessFs::MakeBlock | AccessFs::MakeChar;
    let all_but_devices = AccessFs::from_all(abi) & !devices;

    // All that is handled here is refused, unless a rule allows it. The network gets no rule. Paths that
    // do not exist are skipped.
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .handle_access(AccessNet::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(
            &readable.whole,
            AccessFs::from_read(abi),
        ))?
        .add_rules(path_beneath_rules(&readable.listed, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(writable, all_but_devices))?
        .restrict_self()?;
    Ok(status.ruleset)
}
