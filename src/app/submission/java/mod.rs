//! Java solvers.
//!
//! `javac` is given only the solver, and finds the other classes as it needs them. So it never
//! sees JUnit tests or broken drafts. The adapter is compiled once, apart from any solver.
//!
//! A class may come from the `instructor`, from the student or from us, and `sources` says whose counts.
//! `attempt` gives one choice of files after another to the `compiler`, until one builds. `notes` then
//! tells a person what was used.

mod attempt;
mod compiler;
mod instructor;
mod jdk;
mod notes;
mod sources;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::confinement::Role;
use super::signature;
use super::source::SourceFile;
use super::toolchain::{Installed, Job, Runnable, Toolchain, set_up_once};
use super::unchecked::Unchecked;
use crate::app::error::{CommandError, Result};
use crate::app::save::write_file;
use crate::app::starter;
use crate::check::Language;
use crate::check::process::Launch;
use crate::contest::Interface;
use compiler::{Class, Compiler, Input, encode};
use sources::{Unit, usual_name};

/// The name and the text of each class of the adapter.
const ADAPTER_SOURCES: [(&str, &str); 4] = [
    ("Adapter", include_str!("../adapters/Adapter.java")),
    ("Connection", include_str!("../adapters/Connection.java")),
    ("Mazes", include_str!("../adapters/Mazes.java")),
    ("Misuse", include_str!("../adapters/Misuse.java")),
];

/// Where the adapter's classes are, in the scratch folder.
const ADAPTER_FOLDER: &str = "java-adapter";
/// The one file that holds all of a solver's classes, in its job's folder.
const CLASSES_FILE: &str = "classes";

/// What Java may take beside its heap: for its own code and data, and the stacks.
const RUNTIME_MIB: u64 = 320;

/// What judges import for a solution.
const JUDGE_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.regex.*; import java.util.stream.*; \
    import javafx.util.*;";
/// Judges have this class of JavaFX, which is no part of a JDK.
const JUDGE_PAIR: (&str, &str) = ("Pair.java", include_str!("../adapters/Pair.java"));

/// The toolchain for Java.
pub struct Java {
    /// The instructor's files, from `--with`.
    framework: Vec<SourceFile>,
    tools: OnceLock<Result<Tools>>,
}

/// What all Java solvers share. It is set up for the first one.
struct Tools {
    compiler: Compiler,
    /// The folder with the adapter's classes.
    adapter: PathBuf,
}

impl Java {
    /// Fails if the folder does not hold a framework that we can use.
    pub fn new(framework_folder: Option<&Path>) -> Result<Java> {
        let framework = match framework_folder {
            Some(folder) => instructor::read_framework(folder)?,
            None => Vec::new(),
        };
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

        let (supplied, imports) = match job.settings.problem.statement().interface {
            Interface::Traits => (starter::java_framework().collect(), ""),
            Interface::OneCall(_) => (vec![JUDGE_PAIR], JUDGE_IMPORTS),
        };
        let ours: Vec<SourceFile> = supplied
            .into_iter()
            .map(|(name, text)| SourceFile::new(name, Language::Java, text))
            .collect();
        let units = sources::units(job.solver, &self.framework, &ours, imports);

        let build = attempt::compile(&tools.compiler, &units, job)?;
        write_classes(job, &build.classes)?;

        Ok(Runnable {
            launch: launch(job, &units),
            readable: vec![tools.adapter.clone()],
            framework_changes: notes::framework_changes(&units, &build.used),
            notes: notes::unexpected_files(&units, &build.used),
        })
    }
}

/// Starts the compiler, and compiles the adapter with it.
fn start_tools(job: &Job) -> Result<Tools> {
    // The compiler is confined to this folder. It gets each student's code through a pipe.
    let folder = job.scratch.path().join("javac");
    let source = include_str!("../adapters/Compiler.java");
    write_file(&folder.join("Compiler.java"), source)?;

    // `javac` recurses over the code, so a long expression needs a large stack.
    let launch = Launch::new(&job.tool.program)
        .args(jdk::JAVA_FLAGS)
        .args(["-Xmx512m", "-Xss16m"])
        .args(["Compiler.java"]);
    let compiler = Compiler::new(job.confined(launch, Role::Compiler, &folder, &[]));

    let classes = compile_adapter(&compiler)
        .map_err(|why| CommandError(format!("{} does not work here; {why}", job.tool.version)))?;
    let adapter = job.scratch.path().join(ADAPTER_FOLDER);
    for class in classes {
        let file = class.name.replace('.', "/") + ".class";
        write_file(&adapter.join(file), class.code)?;
    }
    Ok(Tools { compiler, adapter })
}

/// The adapter's classes, or the reason why this JDK cannot compile them.
fn compile_adapter(compiler: &Compiler) -> Result<Vec<Class>, String> {
    let inputs = ADAPTER_SOURCES.map(|(class, text)| Input {
        path: format!("{class}.java"),
        header: String::new(),
        text: text.into(),
        classes: vec![format!("powermaze.{class}")],
        is_root: true,
    });

    match compiler.compile(&inputs, None) {
        Ok(Ok(classes)) => Ok(classes),
        Ok(Err(errors)) => Err(errors[0].text.clone()),
        Err(why) => Err(why.to_string()),
    }
}

/// Writes the name and the code of each class into one file, which the adapter loads them from.
fn write_classes(job: &Job, classes: &[Class]) -> Result<()> {
    let mut fields: Vec<&[u8]> = Vec::new();
    for class in classes {
        fields.push(class.name.as_bytes());
        fields.push(&class.code);
    }
    write_file(&job.folder.join(CLASSES_FILE), encode(&fields))
}

/// How to start the adapter on the solver, which is `units[0]`.
fn launch(job: &Job, units: &[Unit]) -> Launch {
    // On Windows, Java loses the letters of an argument that the system's language lacks. So the paths
    // start from where the solver runs, and have only our names in them. The 1 is for `source/`.
    let to_job_folder = "../".repeat(job.solver.project_folder().iter().count() + 1);
    let adapter = format!("{to_job_folder}../{ADAPTER_FOLDER}");
    let classes = format!("{to_job_folder}{CLASSES_FILE}");

    // At run time, a nested class is called `Outer$Inner`.
    let solver = units[0].full_name(&job.solver.class.replace("::", "$"));
    let input = signature::input(job.settings.problem);

    job.launch(&job.tool.program, RUNTIME_MIB)
        .args(jdk::JAVA_FLAGS)
        .args(job.settings.memory_mib().map(|mib| format!("-Xmx{mib}m")))
        // A small young generation is reused, which saves asking the system for fresh memory.
        .args(["-XX:MaxNewSize=32m"])
        // Otherwise an exception that is thrown often loses its line number.
        .args(["-XX:-OmitStackTraceInFastThrow"])
        .args(["-cp", &adapter, "powermaze.Adapter"])
        .args([input, &classes, &solver])
        .args(usual_name(units, "Maze"))
}
