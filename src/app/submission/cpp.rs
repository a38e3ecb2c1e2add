//! C++ solvers, for the contest problems.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::tool::{self, ADAPTER};
use super::toolchain::{Job, Runnable, Toolchain};
use super::unchecked::Unchecked;
use crate::app::error::{At, Result};
use crate::app::starter;
use crate::app::submission::confinement::installed_under;
use crate::check::Language;
use crate::check::process::Launch;
use crate::contest::Rows;

/// The size of the solver's stack, which the adapter sets. The memory limit counts it.
const STACK_MIB: u64 = 64;

#[derive(Default)]
pub struct Cpp {
    compiler: OnceLock<Result<Compiler>>,
}

struct Compiler {
    program: PathBuf,
    version: String,
    readable: Vec<PathBuf>,
}

impl Toolchain for Cpp {
    fn build(&self, job: &Job) -> std::result::Result<Runnable, Unchecked> {
        let compiler = self
            .compiler
            .get_or_init(find_compiler)
            .as_ref()
            .map_err(Clone::clone)?;
        let class = job.solver.class;
        let contest = job
            .settings
            .problem
            .contest()
            .expect("C++ is only for the contests");
        let grid = if contest.rows == Rows::Numbers {
            "Numbers"
        } else {
            "Lines"
        };
        let parameters = starter::parameters(contest, Language::Cpp);
        let adapter = include_str!("adapters/adapter.hpp")
            .replace("SOLVER_CLASS", class)
            .replace("GRID_TYPE", grid)
            .replace("STACK_MIB", &STACK_MIB.to_string());
        let header = format!("{ADAPTER}.hpp");
        starter::write(job.folder, &[(&header, adapter)])?;
        job.copy_sources()?;

        // With the assertions, a bad index stops the program every time, and not just by luck.
        let flags = [
            "-std=gnu++2a",
            "-O1",
            "-w",
            "-pthread",
            "-D_GLIBCXX_ASSERTIONS",
        ];
        let program = job.folder.join("solver");
        let compile = job
            .compiler(&compiler.program, &compiler.readable)
            .args(flags)
            .args([
                "-include",
                &format!("../{header}"),
                "-o",
                "../solver",
                "-x",
                "c++",
            ])
            .args([job.solver_argument()]);
        let needs = format!("{class} must have a public `int shortestPath({parameters})`");
        let try_with = |launch| tool::compile(&launch, &compiler.version, &needs);
        try_with(compile.clone())
            .or_else(|_| try_with(compile.args(["-DPOWERMAZE_ALL_HEADERS"])))?;

        let memory_mib = job
            .settings
            .memory_mib()
            .map(|limit| limit.saturating_add(STACK_MIB));
        Ok(Runnable {
            launch: Launch {
                memory_mib,
                ..Launch::new(program)
            },
            readable: compiler.readable.clone(),
            ..Runnable::default()
        })
    }
}

fn find_compiler() -> Result<Compiler> {
    let program = tool::installed("g++", "a C++ compiler")?;
    let version = tool::ask(Launch::new(&program).args(["-dumpversion"]))?.out;
    let file = fs::canonicalize(&program).at(&program)?;
    let readable = installed_under(file.ancestors().nth(2).unwrap_or(Path::new("/")));
    Ok(Compiler {
        program,
        version: format!("g++ {}", version.trim()),
        readable,
    })
}
