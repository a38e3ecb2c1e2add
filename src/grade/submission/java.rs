//! A Java submission: the student's solver, with our adapter around it.
//!
//! The sources are laid out by package, and `javac` is given only the adapter, so it compiles just
//! what the solver needs and never sees JUnit tests or broken drafts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::check::{Language, Program};

use super::files::{self, has_extension, read_source};
use super::{SubmissionBuilder, Unchecked, tool};
use crate::command_error::{CommandError, Result};
use crate::starter;

const ADAPTER: &str = "PowermazeAdapter";
pub const JDK: &str = "a JDK, version 11 or later";
/// Small, quick to start, and the same from run to run.
const JVM_FLAGS: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

pub fn class_name(text: &str) -> std::result::Result<String, &'static str> {
    let name = text.strip_suffix(".java").unwrap_or(text).rsplit('.').next().unwrap_or_default();
    is_identifier(name)
        .then(|| name.into())
        .ok_or("expected the name of a Java class, such as MazeSolver")
}

pub fn framework(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = files::below(folder).map_err(|problem| CommandError::at(folder, problem))?;
    files.retain(|file| has_extension(file, "java"));
    if files.is_empty() {
        Err(CommandError::at(folder, "--with needs a folder of .java files"))
    } else {
        Ok(files)
    }
}

pub fn build(
    solver: &Path,
    files: &[PathBuf],
    build_dir: &Path,
    builder: &SubmissionBuilder,
) -> std::result::Result<(Program, String), Unchecked> {
    let class = class_of(solver);
    let mut sources = gather(solver, files, &builder.framework)?;
    let Some(maze) = sources.get("Maze") else {
        let advice = if builder.framework.is_empty() {
            "give the course's framework with --with DIR"
        } else {
            "the folder given to --with has none either"
        };
        return Err(CommandError(format!("found no Maze.java; {advice}")).into());
    };
    let package = sources[&class].package.clone();
    let import = if maze.package == package {
        String::new()
    } else {
        format!("import {};", maze.qualified("Maze"))
    };
    let text = import + &include_str!("Adapter.java").replace("SOLVER_CLASS", &class);
    sources.insert(ADAPTER.into(), Source { package, text });
    for (class, source) in &sources {
        starter::write(build_dir, &[(source.path(class), source.with_package_line())])?;
    }
    compile(&sources, build_dir)?;

    tool::command("java", JDK, build_dir)?;
    let heap = Some(builder.settings.memory_limit.unwrap_or(512)).filter(|&limit| limit > 0);
    let program = Program::new("java")
        .args(JVM_FLAGS)
        .args(heap.map(|limit| format!("-Xmx{limit}m")))
        .args(["-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true", "-cp", "classes"])
        .args([sources[ADAPTER].qualified(ADAPTER)])
        .memory_limit_mib(None)
        .language(Language::Java);
    Ok((program, class))
}

/// One file for each class: the framework's, else the one beside the solver, else the nearest.
fn gather(
    solver: &Path,
    files: &[PathBuf],
    framework: &[PathBuf],
) -> std::result::Result<BTreeMap<String, Source>, Unchecked> {
    let package = Source::read(solver)?.package;
    let mut sources = BTreeMap::new();
    for file in files.iter().rev().filter(|file| has_extension(file, "java")) {
        sources.insert(class_of(file), Source::read(file)?);
    }
    for file in
        files.iter().filter(|file| has_extension(file, "java") && file.parent() == solver.parent())
    {
        sources.insert(class_of(file), Source { package: package.clone(), ..Source::read(file)? });
    }
    for file in framework.iter().rev() {
        let (class, source) = (class_of(file), Source::read(file)?);
        // The course's folder may hold skeletons of the very classes that students write.
        let is_skeleton =
            class == class_of(solver) || source.text.contains("implements IMazeSolver");
        let theirs = sources.get(&class).map(|theirs| theirs.package.clone());
        if !(is_skeleton && theirs.is_some()) {
            sources.insert(class, Source { package: theirs.unwrap_or(package.clone()), ..source });
        }
    }
    sources.retain(|name, _| is_identifier(name) || *name == class_of(solver));
    Ok(sources)
}

fn compile(
    sources: &BTreeMap<String, Source>,
    build_dir: &Path,
) -> std::result::Result<(), Unchecked> {
    let mut roots = vec![ADAPTER];
    loop {
        let mut javac = tool::command("javac", JDK, build_dir)?;
        javac.args(JVM_FLAGS.map(|flag| format!("-J{flag}"))).arg("-J-Duser.language=en");
        javac.args([
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-nowarn",
            "-cp",
            "classes",
            "-d",
            "classes",
        ]);
        javac
            .args(["-sourcepath", "src"])
            .args(roots.iter().map(|&class| sources[class].path(class)));
        let Some(complaints) = tool::complaints(&mut javac)? else {
            return Ok(());
        };
        // `javac` finds a class by its file's name, so not a helper that shares another's file.
        let missing = complaints
            .lines()
            .filter_map(|line| line.trim().strip_prefix("symbol:")?.split(' ').next_back());
        let homes =
            missing.filter_map(|name| sources.iter().find(|(_, source)| source.declares(name)));
        match homes.map(|(class, _)| class.as_str()).find(|class| !roots.contains(class)) {
            Some(home) if roots.len() < 5 => roots.push(home),
            _ => return Err(Unchecked::DoesNotCompile(tool::first_error(&complaints))),
        }
    }
}

struct Source {
    /// Empty for the default package.
    package: String,
    /// Without the package statement, and with every line where it was.
    text: String,
}

impl Source {
    fn read(path: &Path) -> std::result::Result<Source, Unchecked> {
        let bytes = read_source(path)?;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        let code = skip_comments(text);
        let statement = code.strip_prefix("package").and_then(|rest| rest.split_once(';'));
        Ok(match statement.filter(|(name, _)| name.trim().split('.').all(is_identifier)) {
            Some((name, rest)) => Source {
                package: name.trim().into(),
                text: [&text[..text.len() - code.len()], rest].concat(),
            },
            None => Source { package: String::new(), text: text.into() },
        })
    }

    fn with_package_line(&self) -> String {
        if self.package.is_empty() {
            self.text.clone()
        } else {
            format!("package {};{}", self.package, self.text)
        }
    }

    fn qualified(&self, class: &str) -> String {
        format!("{}.{class}", self.package).trim_start_matches('.').into()
    }

    fn path(&self, class: &str) -> String {
        format!("src/{}.java", self.qualified(class).replace('.', "/"))
    }

    /// Whether it has a class of this name at its top level, going by the indent.
    fn declares(&self, name: &str) -> bool {
        self.text.lines().filter(|line| line.starts_with(char::is_alphabetic)).any(|line| {
            let words: Vec<&str> = line.split([' ', '{', '<', '(']).collect();
            words.windows(2).any(|pair| {
                ["class", "enum", "record", "interface"].contains(&pair[0]) && pair[1] == name
            })
        })
    }
}

fn skip_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.get(..2) {
            Some("//") => "\n",
            Some("/*") => "*/",
            _ => return text,
        };
        text = text[2..].split_once(end).map_or(&text[text.len()..], |(_, rest)| rest);
    }
}

fn class_of(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_identifier(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c))
}
