//! Compiling a solver with one choice of files, and then with others if that fails.

use std::time::Instant;

use super::compiler::{Classes, CompileError, Compiler, Input};
use super::sources::Origin::{Instructor, Ours, Student};
use super::sources::{Origin, Preference, Selection, Unit, is_core, select, usual_name};
use crate::app::submission::unchecked::Unchecked;

/// The choices, best first. A student's `main` may call a printer of another year, and a student
/// may have changed `Room` or `Maze`.
const PREFERENCES: [Preference; 6] = [
    prefer(Instructor, Instructor),
    prefer(Instructor, Ours),
    prefer(Instructor, Student),
    prefer(Student, Student),
    prefer(Student, Ours),
    prefer(Ours, Ours),
];

const fn prefer(core: Origin, other: Origin) -> Preference {
    Preference { core, other }
}

pub struct Success<'a> {
    pub classes: Classes,
    /// Only the classes that the solver needed.
    pub used: Selection<'a>,
}

pub struct Failure<'a> {
    /// The first error, and its file.
    pub error: CompileError,
    pub unit: &'a Unit<'a>,
    count: usize,
}

/// Compiles `units[0]`, which is the solver, and what it needs.
pub fn compile<'a>(
    compiler: &Compiler,
    units: &'a [Unit<'a>],
    deadline: Option<Instant>,
) -> Result<Result<Success<'a>, Failure<'a>>, Unchecked> {
    let mut tried = Vec::new();
    let mut failures = Vec::new();
    // Our `Maze` and `Room` must not hide that the instructor's are broken.
    let is_given = units
        .iter()
        .any(|unit| unit.origin == Instructor && is_core(unit.main_class()));
    for preference in PREFERENCES
        .into_iter()
        .filter(|preference| !is_given || preference.core != Ours)
    {
        let mut selection = select(units, preference);
        let (chosen, inputs) = inputs(units, &selection);
        if tried.contains(&inputs) {
            continue;
        }
        let watched = usual_name(units, "Room").map(|name| watched_room(selection[&name]));
        let mut result = compiler.compile(&[&inputs, watched.as_slice()].concat(), deadline)?;
        // Some copies of `Room` cannot be extended. There are then no looks, which is no fault.
        if let Err(errors) = &mut result {
            errors.retain(|error| error.input < inputs.len());
            if errors.is_empty() {
                result = compiler.compile(&inputs, deadline)?;
            }
        }
        match result {
            Ok(classes) => {
                selection.retain(|name, _| classes.iter().any(|(class, _)| class == name));
                return Ok(Ok(Success {
                    classes,
                    used: selection,
                }));
            }
            Err(mut errors) => {
                let (count, error) = (errors.len(), errors.swap_remove(0));
                failures.push(Failure {
                    unit: chosen[error.input],
                    error,
                    count,
                });
            }
        }
        tried.push(inputs);
    }
    // The choice that came nearest to working has the most useful error.
    let distance =
        |failure: &Failure| (failure.unit.file.path != units[0].file.path, failure.count);
    Ok(Err(failures
        .into_iter()
        .min_by_key(distance)
        .expect("the first choice was tried")))
}

/// The selected units, and an input for each.
fn inputs<'a>(units: &'a [Unit<'a>], selection: &Selection<'a>) -> (Vec<&'a Unit<'a>>, Vec<Input>) {
    // The adapter needs `Maze` even if the solver never names it.
    let maze = usual_name(units, "Maze");
    let (mut chosen, mut inputs) = (Vec::new(), Vec::new());
    for (index, unit) in units.iter().enumerate() {
        let provided = selection
            .iter()
            .filter(|(_, provider)| std::ptr::eq(**provider, unit));
        let classes: Vec<String> = provided.map(|(name, _)| name.clone()).collect();
        let is_root = index == 0 || maze.as_ref().is_some_and(|maze| classes.contains(maze));
        if !classes.is_empty() {
            chosen.push(unit);
            inputs.push(unit.input(classes, is_root));
        }
    }
    (chosen, inputs)
}

fn watched_room(room: &Unit) -> Input {
    Input {
        text: include_str!("../adapters/RoomWatchedByPowermaze.java").into(),
        path: "supplied".into(),
        ..room.input(vec![room.full_name("RoomWatchedByPowermaze")], true)
    }
}
