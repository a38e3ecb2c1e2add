//! Telling the parts of the course apart.
//!
//! Students hand in `MazeSolver` for part 1, and `MazeSolverWithPower` for part 2. A third part has
//! walls with weights, and another class called `MazeSolver`. We do not check that part, and it must
//! not be mistaken for part 1.

use super::files::Files;
use super::signature::{defines_search, method};
use super::source::SourceFile;
use crate::contest::{Interface, Problem};

/// The class that the course asks for in part 1.
pub const PART_1_CLASS: &str = "MazeSolver";

/// How messages describe the third part.
pub const WEIGHTED_PART: &str = "the course's third part, whose walls have weights (getNorthWall); \
                                 powermaze checks the first two parts, which use hasNorthWall";

/// Part 2's search takes the row and the column of two rooms, and a budget.
const PARAMETERS_IN_PART_2: usize = 5;

/// Whether the code has `getNorthWall` in place of `hasNorthWall`.
pub fn has_weighted_walls(file: &SourceFile) -> bool {
    file.mentions("getNorthWall") && !file.mentions("hasNorthWall")
}

/// Whether a solver may have the search with superpowers. If not, it has not attempted part 2.
pub fn may_have_part_2(file: &SourceFile) -> bool {
    let tokens = file.tokens();

    // The search may be in a parent class, which is in another file.
    let inherits = tokens
        .windows(3)
        .any(|words| words[0] == "class" && words[2] == "extends");

    // In Java and Python, the searches of both parts have one name. Only their parameters differ.
    let mut after_each_name = tokens
        .split(|&token| token == "pathSearch" || token == "path_search")
        .skip(1);

    inherits || file.mentions("path_search_with_power") || after_each_name.any(may_take_a_budget)
}

/// Whether a search has enough parameters for a budget. `rest` is the tokens after its name.
fn may_take_a_budget(rest: &[&str]) -> bool {
    let list = rest.split(|&token| token == ")").next().unwrap_or_default();
    let parameters = list
        .split(|&token| token == ",")
        .filter(|words| !words.is_empty() && !words.contains(&"self"));

    // Python's `*args` takes any number.
    list.contains(&"*") || parameters.count() >= PARAMETERS_IN_PART_2
}

/// Removes the work for other problems from `files`, so that it cannot be chosen in place of a solver
/// of this one. If there is no such solver, all files stay, so that the message can say what they are.
pub fn set_other_work_aside(files: &mut Files, problem: Problem, notes: &mut Vec<String>) {
    let solvers =
        files.sources_that(|file| defines_search(file, problem) && !is_other_work(file, problem));
    if solvers.is_empty() {
        return;
    }

    let mut other_folders = Vec::new();
    for other in files.sources_that(|file| is_other_work(file, problem)) {
        if defines_search(other, problem) {
            notes.push(format!(
                "{} is for the course's third part, which was not checked",
                other.name()
            ));
        }

        // A folder with only other work also has that work's own `Room` and `Maze`, so all of it goes.
        let folder = other.folder();
        if !solvers.iter().any(|solver| solver.path.starts_with(folder)) {
            other_folders.push(folder.to_owned());
        }
    }

    files.sources.retain(|file| {
        let is_in_other_folder = other_folders.iter().any(|folder| folder == file.folder());
        !is_in_other_folder && !is_other_work(file, problem)
    });
}

/// Whether the file belongs to another problem, though its class may have the name that we look for.
fn is_other_work(file: &SourceFile, problem: Problem) -> bool {
    let has_usual_class = file.declares(problem.statement().class);
    match problem.statement().interface {
        // `bonusSearch` is a method of the third part.
        Interface::Traits => {
            has_weighted_walls(file) || (file.mentions("bonusSearch") && !has_usual_class)
        }
        // Most problems on LeetCode call their class `Solution`, so only the method tells them apart.
        Interface::OneCall(_) => has_usual_class && !file.mentions(method(problem, file.language)),
    }
}
