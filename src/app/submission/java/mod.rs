//! Java solvers.
//!
//! `javac` is given only the solver, and finds the other classes as it needs them. So it never
//! sees JUnit tests or broken drafts. The adapter is compiled once, apart from any solver.

mod attempt;
mod compiler;
mod jdk;
mod sources;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::confinement::Role;
use super::files::Files;
use super::parts::{WEIGHTED_PART, has_weighted_walls};
use super::source::SourceFile;
use super::tokens::is_identifier;
use super::toolchain::{Installed, Job, Runnable, Toolchain, set_up_once};
use super::unchecked::{Reason, Unchecked};
use super::{signature, tool};
use crate::app::error::{At, CommandError, Result};
use crate::app::save::write_file;
use crate::app::starter;
use crate::check::Language;
use crate::check::process::Launch;
use crate::contest::Interface;
use attempt::{Failure, Success};
use compiler::{Compiler, Input, encode};
use sources::{Origin, Selection, Unit, is_core, usual_name};

const ADAPTER_SOURCES: [(&str, &str); 4] = [
    ("Adapter", include_str!("../adapters/Adapter.java")),
    ("Connection", include_str!("../adapters/Connection.java")),
    ("Mazes", include_str!("../adapters/Mazes.java")),
    ("Misuse", include_str!("../adapters/Misuse.java")),
];

/// What Java may take beside its heap: for its own code and data, and the stacks.
const RUNTIME_MIB: u64 = 320;

/// What judges import for a solution.
const JUDGE_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.regex.*; import java.util.stream.*; \
    import javafx.util.*;";
/// Judges have this class of JavaFX, which is no part of a JDK.
const JUDGE_PAIR: (&str, &str) = ("Pair.java", include_str!("../adapters/Pair.java"));

pub struct Java {
    /// The instructor's files, from `--with`.
    framework: Vec<SourceFile>,
    tools: OnceLock<Result<Tools>>,
}

struct Tools {
    compiler: Compiler,
    /// The folder with the adapter's classes.
    adapter: PathBuf,
}

impl Java {
    pub fn new(framework_folder: Option<&Path>) -> Result<Java> {
        let mut framework = Vec::new();
        if let Some(folder) = framework_folder {
            let files = Files::read(folder).at(folder)?;
            framework.extend(files.in_language(Language::Java).map(without_answers));
            if framework.is_empty() || files.is_one_file {
                return Err("--with needs a folder of .java files").at(folder);
            }
            let mut rooms = framework.iter().filter(|file| file.declares("Room"));
            if rooms.any(has_weighted_walls) {
                return Err(format!("this is for {WEIGHTED_PART}")).at(folder);
            }
        }
        Ok(Java {
            framework,
            tools: OnceLock::new(),
        })
    }
}

impl Toolchain for Java {
    fn language_name(&self) -> &'static str {
        "Java"
    }

    fn find(&self) -> Result<Installed> {
        jdk::find()
    }

    fn build(&self, job: &Job) -> Result<Runnable, Unchecked> {
        let tools = set_up_once(&self.tools, || start_tools(job))?;
        let problem = job.settings.problem;
        let (supplied, imports) = match problem.statement().interface {
            Interface::Traits => (starter::java_framework().collect(), ""),
            Interface::OneCall(_) => (vec![JUDGE_PAIR], JUDGE_IMPORTS),
        };
        let ours: Vec<SourceFile> = supplied
            .into_iter()
            .map(|(name, text)| SourceFile::new(name, Language::Java, text))
            .collect();
        let units = sources::units(job.solver, &self.framework, &ours, imports);
        let Success { classes, used } = attempt::compile(&tools.compiler, &units, job.deadline)?
            .map_err(|failure| explain(failure, job))?;

        let fields = classes
            .iter()
            .flat_map(|(name, code)| [name.as_bytes(), code]);
        let fields: Vec<&[u8]> = fields.collect();
        write_file(&job.folder.join("classes"), encode(&fields))?;
        let memory = job.settings.memory_mib();
        let up = "../".repeat(job.solver.project_folder().iter().count() + 1);
        let launch = job
            .launch(&job.tool.program, RUNTIME_MIB)
            .args(jdk::JAVA_FLAGS)
            .args(memory.map(|limit| format!("-Xmx{limit}m")))
            // A small young generation is reused, which saves asking the system for fresh memory.
            .args([
                "-XX:MaxNewSize=32m",
                "-XX:-OmitStackTraceInFastThrow",
                "-cp",
            ])
            // On Windows, Java loses the letters of an argument that the system's language lacks.
            // These paths start from the solver's own folder, and so have only our names in them.
            .args([
                &format!("{up}../java-adapter"),
                "powermaze.Adapter",
                signature::input(problem),
                &format!("{up}classes"),
            ])
            .args([units[0].full_name(&job.solver.class.replace("::", "$"))])
            .args(usual_name(&units, "Maze"));
        Ok(Runnable {
            launch,
            readable: vec![tools.adapter.clone()],
            framework_changes: framework_changes(&units, &used),
            notes: notes(&units, &used),
        })
    }
}

/// An instructor's file in which no search works, since it may be a model answer that a student's class
/// could extend or call. It still compiles, so a student's `main` may name the course's sample solver.
fn without_answers(file: &SourceFile) -> SourceFile {
    const REFUSAL: &str =
        "if (true) throw new IllegalStateException(\"a solver from --with may not be used\");";
    let (tokens, mut text) = (file.tokens(), file.text.clone());
    for (at, pair) in tokens.windows(2).enumerate().rev() {
        let is_search = ["pathSearch", "numReachable", "shortestPath"].contains(&pair[1]);
        if is_search && ["Integer", "int"].contains(&pair[0]) {
            if let Some(&brace @ "{") = tokens[at..]
                .iter()
                .find(|&&token| token == "{" || token == ";")
            {
                text.insert_str(file.offset_of(brace) + 1, REFUSAL);
            }
        }
    }
    SourceFile {
        text,
        ..file.clone()
    }
}

/// Starts the compiler, and compiles the adapter with it.
fn start_tools(job: &Job) -> Result<Tools> {
    // The compiler is confined to this folder. It gets each student's code through a pipe.
    let folder = job.scratch.path().join("javac");
    let source = include_str!("../adapters/Compiler.java");
    write_file(&folder.join("Compiler.java"), source)?;
    let launch = Launch::new(&job.tool.program).args(jdk::JAVA_FLAGS).args([
        "-Xmx512m",
        "-Xss16m",
        "Compiler.java",
    ]);
    let launch = job.confined(launch, Role::Compiler, &folder, &[]);
    let compiler = Compiler::new(launch);

    let inputs = ADAPTER_SOURCES.map(|(class, text)| Input {
        path: format!("{class}.java"),
        header: String::new(),
        text: text.into(),
        classes: vec![format!("powermaze.{class}")],
        is_root: true,
    });
    let compiled = compiler
        .compile(&inputs, None)
        .map_err(|why| why.to_string());
    let classes = compiled.and_then(|result| result.map_err(|errors| errors[0].text.clone()));
    let classes = classes
        .map_err(|why| CommandError(format!("{} does not work here; {why}", job.tool.version)))?;
    let adapter = job.scratch.path().join("java-adapter");
    for (name, code) in classes {
        write_file(&adapter.join(name.replace('.', "/") + ".class"), code)?;
    }
    Ok(Tools { compiler, adapter })
}

/// Decides whose fault a compile error is.
fn explain(Failure { error, unit, .. }: Failure, job: &Job) -> Unchecked {
    let text = tool::first_lines(error.text.replacen("/supplied:", ":", 1).lines());
    let version = &job.tool.version;
    let why = match unit.origin {
        Origin::Student => {
            let mut why = format!("{text}\n(built with {version}");
            if job.solver.files.is_one_file && error.code.contains("cant.resolve") {
                why += "; only this file was compiled; give its folder to use the files beside it";
            }
            return Reason::DoesNotCompile.because(why + ")");
        }
        Origin::Instructor => format!("the framework given to --with does not compile:\n{text}"),
        Origin::Ours => {
            let reason = text
                .lines()
                .next()
                .and_then(|line| line.split_once("error: "));
            let (class, reason) = (unit.main_class(), reason.unwrap_or_default().1);
            format!(
                "there is no {class}.java, and powermaze's own does not fit the other classes \
                 ({reason}); give the course's whole framework with --with DIR"
            )
        }
    };
    Reason::Unclear.because(why)
}

/// Says how the student's `Maze` and `Room` differ, if they were used in place of the instructor's.
fn framework_changes(units: &[Unit], used: &Selection) -> Option<String> {
    let mut changes = Vec::new();
    for official in units {
        let class = official.main_class();
        if official.origin != Origin::Instructor || !is_core(class) {
            continue;
        }
        let Some(own) = used.get(&official.full_name(class)) else {
            continue;
        };
        let (mut added, known) = (own.file.tokens(), official.file.tokens());
        if own.origin != Origin::Student || added == known {
            continue;
        }
        let needed = units[0].file.tokens();
        added.retain(|word| is_identifier(word) && needed.contains(word) && !known.contains(word));
        added.sort_unstable();
        added.dedup();
        changes.push(match added.len() {
            1..=8 => format!("{} adds {}", own.file.name(), added.join(", ")),
            _ => format!("{class} in {} differs from the course's", own.file.name()),
        });
    }
    let is_replaced = |unit: &&Unit| {
        let class = unit.main_class();
        unit.origin == Origin::Student
            && is_core(class)
            && used
                .get(&unit.full_name(class))
                .is_some_and(|used| used.origin == Origin::Ours)
    };
    match units.iter().find(is_replaced) {
        Some(own) => Some(format!(
            "its own {} stops the build, so it was checked with the course's",
            own.file.name()
        )),
        None => (!changes.is_empty()).then(|| {
            format!(
                "the solver needs its own copy of the framework ({})",
                changes.join("; ")
            )
        }),
    }
}

/// Names each file that was used in place of another that a person would have expected.
fn notes(units: &[Unit], used: &Selection) -> Vec<String> {
    let mut notes = Vec::new();
    for passed_over in units {
        let class = passed_over.main_class();
        let Some(chosen) = used.get(&passed_over.full_name(class)) else {
            continue;
        };
        let (name, other) = (chosen.file.name(), passed_over.file.name());
        match (chosen.origin, passed_over.origin) {
            _ if chosen.file.text == passed_over.file.text || is_core(class) => {}
            (Origin::Ours, _) => {
                notes.push(format!("built with powermaze's {name}, to make it compile"))
            }
            (Origin::Student, Origin::Student)
                if chosen.file.folder() == passed_over.file.folder() =>
            {
                notes.push(format!("built with {name}, and not {other}"))
            }
            _ => {}
        }
    }
    notes.sort();
    notes.dedup();
    notes
}
