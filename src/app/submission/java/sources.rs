//! Which file provides each class: the student's, the instructor's, or ours.

use std::collections::{BTreeMap, BTreeSet};

use super::compiler::Input;
use crate::app::submission::find::Solver;
use crate::app::submission::source::SourceFile;
use crate::app::submission::tokens::{end_of_declaration, is_identifier};
use crate::check::Language;

/// Where a file comes from. The first that has a class provides it, unless a [`Preference`] says otherwise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Instructor,
    Student,
    Ours,
}

/// Whose files to try first.
#[derive(Clone, Copy)]
pub struct Preference {
    /// For `Maze` and `Room`, which decide what the solver sees.
    pub core: Origin,
    /// For the rest, such as printers and interfaces.
    pub other: Origin,
}

/// A file, and the package that it is compiled in.
pub struct Unit<'a> {
    pub file: &'a SourceFile,
    pub origin: Origin,
    pub package: String,
    /// What it is given beside its own imports.
    imports: &'static str,
}

/// The unit that provides each class, by the class's full name.
pub type Selection<'a> = BTreeMap<String, &'a Unit<'a>>;

impl Unit<'_> {
    pub fn full_name(&self, class: &str) -> String {
        if self.package.is_empty() {
            class.into()
        } else {
            format!("{}.{class}", self.package)
        }
    }

    /// The class that the file is named after, or else the first that it declares.
    pub fn main_class(&self) -> &str {
        let stem = self.file.path.file_stem().and_then(|stem| stem.to_str());
        let first = self.file.types.first().map(String::as_str);
        stem.filter(|stem| is_identifier(stem) && (self.file.declares(stem) || first.is_none()))
            .or(first)
            .unwrap_or_default()
    }

    pub fn input(&self, classes: Vec<String>, is_root: bool) -> Input {
        let mut header = String::new();
        if !self.package.is_empty() {
            header = format!("package {};", self.package);
        }
        if self.origin != Origin::Ours {
            header += self.imports;
        }
        let path = match self.origin {
            Origin::Student => self.file.name(),
            // The adapter leaves files of this name out of stack traces.
            _ => format!("{}/supplied", self.file.name()),
        };
        Input {
            path,
            header,
            text: split_package(&without_tests(self.file)).1,
            classes,
            is_root,
        }
    }
}

/// Every file that might be compiled, with the solver's first.
///
/// Files beside the solver join its package. A supplied class goes where the student has it.
pub fn units<'a>(
    solver: &Solver<'a>,
    framework: &'a [SourceFile],
    ours: &'a [SourceFile],
    imports: &'static str,
) -> Vec<Unit<'a>> {
    let own_package = split_package(solver.file).0;
    let others = solver
        .files
        .in_language(Language::Java)
        .filter(|file| file.path != solver.file.path);
    let mut units = Vec::new();
    for file in [solver.file].into_iter().chain(others) {
        let is_beside = file.folder() == solver.file.folder();
        let package = if is_beside {
            own_package.clone()
        } else {
            split_package(file).0
        };
        units.push(Unit {
            file,
            origin: Origin::Student,
            package,
            imports,
        });
    }
    // The sort is stable, so the solver stays first.
    units.sort_by_key(|unit| unit.file.folder() != solver.file.folder());
    let usual_package = package_of(&units, "Maze").unwrap_or(own_package);
    for (files, origin) in [(framework, Origin::Instructor), (ours, Origin::Ours)] {
        for file in files {
            let mut unit = Unit {
                file,
                origin,
                package: split_package(file).0,
                imports,
            };
            if origin == Origin::Instructor || unit.package.is_empty() {
                unit.package =
                    package_of(&units, unit.main_class()).unwrap_or(usual_package.clone());
            }
            units.push(unit);
        }
    }
    units
}

fn package_of(units: &[Unit], class: &str) -> Option<String> {
    let unit = units.iter().find(|unit| unit.file.declares(class))?;
    Some(unit.package.clone())
}

pub fn select<'a>(units: &'a [Unit<'a>], preference: Preference) -> Selection<'a> {
    let mut offers = Vec::new();
    for (index, unit) in units.iter().enumerate() {
        let mut classes = BTreeSet::from([unit.main_class()]);
        classes.extend(unit.file.types.iter().map(String::as_str));
        for class in classes.into_iter().filter(|class| !class.is_empty()) {
            let is_main = class == unit.main_class();
            // The instructor's folder may hold tests, and skeletons of what the students write.
            let is_spare = unit.origin == Origin::Instructor
                && (!is_main || unit.file.text.contains("implements IMazeSolver"));
            let first = if is_core(class) {
                preference.core
            } else {
                preference.other
            };
            let is_named_after = unit.file.path.ends_with(format!("{class}.java"));
            // Lower is better, and `false` is lower than `true`.
            let rank = (
                index != 0,
                is_spare,
                unit.origin != first,
                unit.origin,
                !is_named_after,
            );
            offers.push((rank, unit.full_name(class), unit));
        }
    }
    offers.sort_by_key(|&(rank, ..)| rank);
    let mut selection = Selection::new();
    for (_, class, unit) in offers {
        selection.entry(class).or_insert(unit);
    }
    selection
}

/// The full name of a class of the framework. Ours is always there, in the right package.
pub fn usual_name(units: &[Unit], class: &str) -> Option<String> {
    let ours = units
        .iter()
        .rfind(|unit| unit.origin == Origin::Ours && unit.file.declares(class));
    ours.map(|unit| unit.full_name(class))
}

pub fn is_core(class: &str) -> bool {
    class == "Maze" || class == "Room"
}

/// The file without its JUnit imports and tests, since JUnit is not there to compile them with.
fn without_tests(file: &SourceFile) -> SourceFile {
    let (tokens, mut text) = (file.tokens(), file.text.clone());
    let is_test = |name: &str| {
        name.ends_with("Test") || name.starts_with("Before") || name.starts_with("After")
    };
    for at in (0..tokens.len()).filter(|_| file.text.contains("org.junit")) {
        let is_junit = match tokens[at..] {
            ["import", "org", ".", "junit", ..] => true,
            ["import", "static", "org", ".", "junit", ..] => true,
            ["@", name, ..] => is_test(name),
            _ => false,
        };
        if !is_junit {
            continue;
        }
        if let Some(end) = end_of_declaration(&tokens[at..]) {
            file.blank(&mut text, tokens[at], end);
        }
    }
    SourceFile {
        text,
        ..file.clone()
    }
}

/// A file's package, and its text without the package statement. Every line keeps its number.
fn split_package(file: &SourceFile) -> (String, String) {
    let (text, tokens) = (&file.text, file.tokens());
    let end = tokens.iter().position(|&token| token == ";");
    let (Some(&"package"), Some(end)) = (tokens.first(), end) else {
        return (String::new(), text.clone());
    };
    let name = tokens[1..end].concat();
    if tokens[1..end].len() != 2 * name.matches('.').count() + 1 {
        return (String::new(), text.clone()); // Leave the mistake for `javac` to explain.
    }
    let (start, end) = (file.offset_of(tokens[0]), file.offset_of(tokens[end]) + 1);
    let newlines = "\n".repeat(text[start..end].matches('\n').count());
    (name, [&text[..start], &newlines, &text[end..]].concat())
}
