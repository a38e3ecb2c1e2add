//! Which file provides each class: the student's, the instructor's, or ours.
//!
//! Every file that might be compiled becomes a [`Unit`]. Several units may declare one class, and
//! [`select`] picks one of them for each.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::compiler::Input;
use crate::app::submission::find::Solver;
use crate::app::submission::source::SourceFile;
use crate::app::submission::tokens::{end_of_declaration, is_identifier};
use crate::check::Language;

/// The name that a file is compiled under if it is not the student's. `Adapter.java` skips such files in
/// a stack trace, so that an error names the student's own line.
pub const SUPPLIED: &str = "supplied";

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
    /// This replaces the package that the file names. It is empty for the default package.
    pub package: String,
    /// The `import` statements that it is given beside its own.
    imports: &'static str,
}

/// The unit that provides each class, by the class's full name.
pub type Selection<'a> = BTreeMap<String, &'a Unit<'a>>;

/// How well a unit suits as the source of a class. The lowest wins. The fields are compared in their
/// order, and `false` is lower than `true`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// What the solver's own file declares always counts.
    is_outside_solver: bool,
    /// The instructor's folder may hold skeletons of what the students write. Those must never
    /// replace the student's classes.
    is_skeleton: bool,
    is_not_preferred: bool,
    origin: Origin,
    /// `Helper.java` wins over `Helper (1).java`.
    is_named_otherwise: bool,
}

impl Unit<'_> {
    /// The name of one of its classes, with the package.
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
        let stem = stem.filter(|stem| is_identifier(stem));

        match (stem, self.file.types.first()) {
            (Some(stem), _) if self.file.declares(stem) => stem,
            (_, Some(first)) => first,
            // The file may be too broken for us to see its class, and `javac` should say why.
            (stem, None) => stem.unwrap_or_default(),
        }
    }

    /// What the compiler needs to find these classes in this file. It is compiled only if one is used.
    pub fn input(&self, classes: Vec<String>) -> Input {
        let mut header = String::new();
        if !self.package.is_empty() {
            header = format!("package {};", self.package);
        }
        if self.origin != Origin::Ours {
            header += self.imports;
        }

        let path = match self.origin {
            Origin::Student => self.file.name(),
            _ => format!("{}/{SUPPLIED}", self.file.name()),
        };
        Input {
            path,
            header,
            text: without_package(&without_tests(self.file)),
            classes,
            is_root: false,
        }
    }
}

/// Every file that might be compiled, with the solver's first. A class of the instructor's or of ours
/// goes into the package where the student has it, or else into that of the student's `Maze`.
pub fn units<'a>(
    solver: &Solver<'a>,
    framework: &'a [SourceFile],
    ours: &'a [SourceFile],
    imports: &'static str,
) -> Vec<Unit<'a>> {
    let mut units = student_units(solver, imports);
    let usual_package = package_with(&units, "Maze").unwrap_or(units[0].package.clone());

    for (files, origin) in [(framework, Origin::Instructor), (ours, Origin::Ours)] {
        for file in files {
            let mut unit = Unit {
                file,
                origin,
                package: declared_package(file),
                imports,
            };

            // A file of ours that names a package, such as `javafx.util`, must stay there.
            if origin == Origin::Instructor || unit.package.is_empty() {
                let package = package_with(&units, unit.main_class());
                unit.package = package.unwrap_or(usual_package.clone());
            }
            units.push(unit);
        }
    }
    units
}

/// The student's files: the solver's, then those beside it, then the rest. Those beside it join its
/// package, whatever they say, so a missing or stale `package` line does no harm.
fn student_units<'a>(solver: &Solver<'a>, imports: &'static str) -> Vec<Unit<'a>> {
    let own_package = declared_package(solver.file);
    let others = solver
        .files
        .in_language(Language::Java)
        .filter(|file| file.path != solver.file.path);

    let mut units = Vec::new();
    for file in [solver.file].into_iter().chain(others) {
        let package = if file.folder() == solver.file.folder() {
            own_package.clone()
        } else {
            declared_package(file)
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
    units
}

/// The package of the first unit that declares this class.
fn package_with(units: &[Unit], class: &str) -> Option<String> {
    let unit = units.iter().find(|unit| unit.file.declares(class))?;
    Some(unit.package.clone())
}

/// Picks the unit with the lowest [`Rank`] for each class. Of equals, the first wins.
pub fn select<'a>(units: &'a [Unit<'a>], preference: Preference) -> Selection<'a> {
    let mut offers = Vec::new();
    for (index, unit) in units.iter().enumerate() {
        let mut classes = BTreeSet::from([unit.main_class()]);
        classes.extend(unit.file.types.iter().map(String::as_str));

        for class in classes.into_iter().filter(|class| !class.is_empty()) {
            let preferred = if is_core(class) {
                preference.core
            } else {
                preference.other
            };
            let rank = Rank {
                is_outside_solver: index != 0,
                is_skeleton: may_be_skeleton(unit, class),
                is_not_preferred: unit.origin != preferred,
                origin: unit.origin,
                is_named_otherwise: !unit.file.path.ends_with(format!("{class}.java")),
            };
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

/// Whether a class of the instructor's is a solver or only a helper within some file, and so no part of
/// the framework.
fn may_be_skeleton(unit: &Unit, class: &str) -> bool {
    unit.origin == Origin::Instructor
        && (class != unit.main_class() || unit.file.text.contains("implements IMazeSolver"))
}

/// The full name of a class of the framework. It goes by our copy, which the assignment always has, in
/// the right package. A contest has none.
pub fn usual_name(units: &[Unit], class: &str) -> Option<String> {
    let ours = units
        .iter()
        .rfind(|unit| unit.origin == Origin::Ours && unit.file.declares(class));
    ours.map(|unit| unit.full_name(class))
}

/// Whether the class decides what the solver sees of a maze.
pub fn is_core(class: &str) -> bool {
    class == "Maze" || class == "Room"
}

/// The file without its JUnit imports and tests, since JUnit is not there to compile them with.
fn without_tests(file: &SourceFile) -> SourceFile {
    let mut copy = file.clone();
    if !file.text.contains("org.junit") {
        return copy;
    }

    let tokens = file.tokens();
    for at in 0..tokens.len() {
        if !starts_with_junit(&tokens[at..]) {
            continue;
        }
        if let Some(end) = end_of_declaration(&tokens[at..]) {
            file.blank(&mut copy.text, tokens[at], end);
        }
    }
    copy
}

/// Whether the tokens start with an import from JUnit, or with an annotation such as `@Test`.
fn starts_with_junit(tokens: &[&str]) -> bool {
    match tokens {
        ["import", "org", ".", "junit", ..] => true,
        ["import", "static", "org", ".", "junit", ..] => true,
        ["@", name, ..] => {
            name.ends_with("Test") || name.starts_with("Before") || name.starts_with("After")
        }
        _ => false,
    }
}

/// The `package` statement at the top of a file.
struct PackageStatement {
    name: String,
    /// Where it is in the file's text.
    range: Range<usize>,
}

/// The file's `package` statement. One with a mistake does not count, and is left for `javac` to explain.
fn package_statement(file: &SourceFile) -> Option<PackageStatement> {
    let tokens = file.tokens();
    let end = tokens.iter().position(|&token| token == ";")?;
    let [keyword @ "package", ref name @ .., semicolon] = tokens[..=end] else {
        return None;
    };

    // A right name has one word more than it has dots.
    let dots = name.iter().filter(|&&token| token == ".").count();
    if name.len() != 2 * dots + 1 {
        return None;
    }

    Some(PackageStatement {
        name: name.concat(),
        range: file.offset_of(keyword)..file.offset_of(semicolon) + 1,
    })
}

/// The package that the file says it is in. That is empty for the default package.
fn declared_package(file: &SourceFile) -> String {
    package_statement(file).map_or(String::new(), |statement| statement.name)
}

/// The file's text without its `package` statement. Every line keeps its number.
fn without_package(file: &SourceFile) -> String {
    let mut text = file.text.clone();
    if let Some(PackageStatement { range, .. }) = package_statement(file) {
        let newlines = "\n".repeat(text[range.clone()].matches('\n').count());
        text.replace_range(range, &newlines);
    }
    text
}
