//! Telling the parts of the course apart: part 1, part 2, and the third, which is not checked.

use super::files::Files;
use super::signature::{defines_search, method};
use super::source::SourceFile;
use crate::check::Checker;
use crate::contest::{Interface, Problem};

pub const WEIGHTED_PART: &str = "the course's third part, whose walls have weights (getNorthWall); \
                                 powermaze checks the first two parts, which use hasNorthWall";

/// Part 2's search takes two rooms and a budget.
const NUMBERS_FOR_PART_2: usize = 5;

pub fn only_part(checker: &Checker, part: usize) -> Checker {
    let mut checker = checker.clone();
    checker.part = Some(part);
    checker
}

/// Whether the code has `getNorthWall` in place of `hasNorthWall`.
pub fn has_weighted_walls(file: &SourceFile) -> bool {
    file.mentions("getNorthWall") && !file.mentions("hasNorthWall")
}

/// Whether a solver may have the search with superpowers. If not, it has not attempted part 2.
pub fn may_have_second_part(file: &SourceFile) -> bool {
    let tokens = file.tokens();
    let inherits = tokens
        .windows(3)
        .any(|words| words[0] == "class" && words[2] == "extends");
    let mut lists = tokens
        .split(|&token| token == "pathSearch" || token == "path_search")
        .skip(1);
    inherits || file.mentions("path_search_with_power") || lists.any(may_take_a_budget)
}

/// `rest` is what follows the name of the search.
fn may_take_a_budget(rest: &[&str]) -> bool {
    let list = rest.split(|&token| token == ")").next().unwrap_or_default();
    let parameters = list
        .split(|&token| token == ",")
        .filter(|words| !words.is_empty() && !words.contains(&"self"));
    list.contains(&"*") || parameters.count() >= NUMBERS_FOR_PART_2
}

/// Takes out the work for other problems, so that it cannot displace a solver of this one. If there is
/// no such solver, all stays, and the other work explains why.
pub fn set_other_work_aside(files: &mut Files, problem: Problem, notes: &mut Vec<String>) {
    let solvers =
        files.sources_that(|file| defines_search(file, problem) && !is_other_work(file, problem));
    if solvers.is_empty() {
        return;
    }
    let others = files.sources_that(|file| is_other_work(file, problem));
    for other in others.iter().filter(|other| defines_search(other, problem)) {
        notes.push(format!(
            "{} is for the course's third part, which was not checked",
            other.name()
        ));
    }

    // A folder that has only other work has that work's own framework too.
    let mut folders = Vec::from_iter(others.iter().map(|other| other.folder().to_owned()));
    folders.retain(|folder| !solvers.iter().any(|solver| solver.path.starts_with(folder)));
    files.sources.retain(|file| {
        !is_other_work(file, problem) && !folders.iter().any(|it| it == file.folder())
    });
}

fn is_other_work(file: &SourceFile, problem: Problem) -> bool {
    let has_usual_class = file.declares(problem.statement().class);
    match problem.statement().interface {
        Interface::Traits => {
            has_weighted_walls(file) || (file.mentions("bonusSearch") && !has_usual_class)
        }
        // Most problems on LeetCode have a class of one name.
        Interface::OneCall(_) => has_usual_class && !file.mentions(method(problem, file.language)),
    }
}
