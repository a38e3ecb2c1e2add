//! Finding, building and confining solvers, with real compilers.

mod careless;
mod confinement;
mod contests;
mod finding;
mod java;
mod python;
mod rust;
mod setup;

use serde_json::Value;

use crate::support::assert_has;
use crate::support::folder::Folder;
use crate::support::run::Ran;

/// A breadth-first solver that starts in the middle of a corridor reads its rooms in this order.
#[track_caller]
fn assert_looks(folder: &Folder, solver: &str) {
    folder.write("corridor.txt", "#######\n#     #\n#######\n");
    let ran = folder.run(&format!(
        "run corridor.txt {solver} --from 0,1 --to 0,2 --json"
    ));
    let looks = ran.expect(0).json()["looks"].take();
    assert_eq!(
        looks.as_array().unwrap()[..3],
        [[0, 1], [0, 2], [0, 0]].map(Value::from)
    );
}

/// The command stopped with status 2, and its message has these words.
#[track_caller]
fn assert_stopped(ran: Ran, words: &str) {
    assert_has(&ran.expect(2).err, words);
}
