//! Compiling a solver with one choice of files, and then with others if that fails.
//!
//! Copies of the course's framework differ from year to year, and students change them. A solver that
//! works with any reasonable choice of files must not be told that it does not compile.

use super::compiler::{Class, CompileError, Compiled, Compiler, Input};
use super::sources::Origin::{Instructor, Ours, Student};
use super::sources::{Origin, Preference, SUPPLIED, Selection, Unit, is_core, select, usual_name};
use crate::app::submission::tool;
use crate::app::submission::toolchain::Job;
use crate::app::submission::unchecked::{Reason, Unchecked};

/// The choices, best first. A student's `main` may call a printer of another year, so other printers
/// and interfaces are tried first. The student's own `Room` and `Maze` come only after those.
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

/// A choice of files that compiled.
pub struct Build<'a> {
    pub classes: Vec<Class>,
    /// Only the classes that the solver needed.
    pub used: Selection<'a>,
}

/// A choice of files that did not compile.
struct Failure<'a> {
    first_error: CompileError,
    /// The file that the first error is in.
    unit: &'a Unit<'a>,
    error_count: usize,
}

/// What the compiler is given for one choice of files.
struct Request<'a> {
    inputs: Vec<Input>,
    /// The unit that each input was made from.
    units: Vec<&'a Unit<'a>>,
}

/// Compiles `units[0]`, which is the solver, and what it needs.
pub fn compile<'a>(
    compiler: &Compiler,
    units: &'a [Unit<'a>],
    job: &Job,
) -> Result<Build<'a>, Unchecked> {
    let instructor_has_core = units
        .iter()
        .any(|unit| unit.origin == Instructor && is_core(unit.main_class()));
    let mut tried = Vec::new();
    let mut failures = Vec::new();

    for preference in PREFERENCES {
        // Our `Maze` and `Room` must not hide that the instructor's are broken.
        if instructor_has_core && preference.core == Ours {
            continue;
        }

        // Several preferences often come to the same files.
        let mut selection = select(units, preference);
        let request = request(units, &selection);
        if tried.contains(&request.inputs) {
            continue;
        }

        let room = usual_name(units, "Room").map(|name| selection[&name]);
        match compile_with_watched_room(compiler, &request.inputs, room, job)? {
            Ok(classes) => {
                selection.retain(|name, _| classes.iter().any(|class| class.name == *name));
                return Ok(Build {
                    classes,
                    used: selection,
                });
            }
            Err(mut errors) => failures.push(Failure {
                error_count: errors.len(),
                unit: request.units[errors[0].input],
                first_error: errors.swap_remove(0),
            }),
        }
        tried.push(request.inputs);
    }

    // The most useful error is one in the solver's own file, from the choice that had the fewest.
    let nearest = failures.iter().min_by_key(|failure| {
        let is_elsewhere = failure.unit.file.path != units[0].file.path;
        (is_elsewhere, failure.error_count)
    });
    Err(explain(nearest.expect("the first choice was tried"), job))
}

/// An input for each unit that provides a class in this selection.
fn request<'a>(units: &'a [Unit<'a>], selection: &Selection<'a>) -> Request<'a> {
    let maze = usual_name(units, "Maze");
    let mut request = Request {
        inputs: Vec::new(),
        units: Vec::new(),
    };

    for (index, unit) in units.iter().enumerate() {
        let provided = selection
            .iter()
            .filter(|(_, provider)| std::ptr::eq(**provider, unit));
        let classes: Vec<String> = provided.map(|(name, _)| name.clone()).collect();
        if classes.is_empty() {
            continue;
        }

        // The adapter needs `Maze` even if the solver never names it.
        let has_maze = maze.as_ref().is_some_and(|maze| classes.contains(maze));
        request.inputs.push(Input {
            is_root: index == 0 || has_maze,
            ..unit.input(classes)
        });
        request.units.push(unit);
    }
    request
}

/// Compiles the inputs, and with them our subclass of `room`, which records looks for a replay. Some
/// copies of `Room` cannot be extended. There are then no looks, which is no fault of the solver.
fn compile_with_watched_room(
    compiler: &Compiler,
    inputs: &[Input],
    room: Option<&Unit>,
    job: &Job,
) -> Result<Compiled, Unchecked> {
    let mut all_inputs = inputs.to_vec();
    all_inputs.extend(room.map(watched_room));
    let mut errors = match compiler.compile(&all_inputs, job.deadline)? {
        Ok(classes) => return Ok(Ok(classes)),
        Err(errors) => errors,
    };

    // Our subclass is the last input. If all the errors are in it, the solver can do without it.
    errors.retain(|error| error.input < inputs.len());
    if errors.is_empty() {
        return compiler.compile(inputs, job.deadline);
    }
    Ok(Err(errors))
}

/// Our subclass of `Room`, in the package of this one.
fn watched_room(room: &Unit) -> Input {
    Input {
        text: include_str!("../adapters/RoomWatchedByPowermaze.java").into(),
        path: SUPPLIED.into(),
        is_root: true,
        ..room.input(vec![room.full_name("RoomWatchedByPowermaze")])
    }
}

/// Decides whose fault a compile error is. Only one in the student's own file is the student's.
fn explain(failure: &Failure, job: &Job) -> Unchecked {
    let error = &failure.first_error;
    let with_real_path = error.text.replacen(&format!("/{SUPPLIED}:"), ":", 1);
    let text = tool::first_lines(with_real_path.lines());

    match failure.unit.origin {
        Student => {
            let mut about = format!("built with {}", job.tool.version);
            if job.solver.files.is_one_file && error.code.contains("cant.resolve") {
                about +=
                    "; only this file was compiled; give its folder to use the files beside it";
            }
            Reason::DoesNotCompile.because(format!("{text}\n({about})"))
        }
        Instructor => Reason::Unclear.because(format!(
            "the framework given to --with does not compile:\n{text}"
        )),
        Ours => {
            let class = failure.unit.main_class();
            let first_line = text.lines().next().unwrap_or_default();
            let (_place, reason) = first_line.split_once("error: ").unwrap_or_default();
            Reason::Unclear.because(format!(
                "there is no {class}.java, and powermaze's own does not fit the other classes \
                 ({reason}); give the course's whole framework with --with DIR"
            ))
        }
    }
}
