//! C++ solvers, for the contest problems.

use std::fs;
use std::path::Path;

use super::tool::{self, ADAPTER};
use super::toolchain::{Installed, Job, Runnable, Toolchain};
use super::unchecked::Unchecked;
use crate::app::error::{At, Result};
use crate::app::save::write_file;
use crate::app::starter;
use crate::app::submission::confinement::installed_under;
use crate::check::Language;
use crate::check::process::Launch;
use crate::contest::{Interface, Rows};

const NEEDED: &str = "a C++ compiler";
/// The size of the solver's stack, which the adapter sets. The memory limit counts it.
const STACK_MIB: u64 = 64;

pub struct Cpp;

impl Toolchain for Cpp {
    fn find(&self) -> Result<Installed> {
        let program = tool::installed("g++", NEEDED)
            .or_else(|why| tool::installed("clang++", NEEDED).or(Err(why)))?;
        let version = tool::ask(Launch::new(&program).args(["-dumpversion"]))?.out;
        let file = fs::canonicalize(&program).at(&program)?;
        let readable = installed_under(file.ancestors().nth(2).unwrap_or(Path::new("/")));
        // C++23 came with version 11.
        let standard = match version.trim().split('.').next().map(str::parse) {
            Some(Ok(11_u32..)) => "-std=gnu++2b",
            _ => "-std=gnu++2a",
        };
        let mut flags = vec![standard, "-O1", "-w", "-pthread"];
        flags.extend(checks_of_libcpp(&program)?);
        flags.extend(sanitizer(&program)?);
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        Ok(Installed {
            version: format!("{name} {}", version.trim()),
            program,
            flags,
            readable,
        })
    }

    fn build(&self, job: &Job) -> Result<Runnable, Unchecked> {
        let class = &job.solver.class;
        let contest = match &job.settings.problem.statement().interface {
            Interface::OneCall(contest) => contest,
            Interface::Traits => unreachable!("`find` refuses C++ for the traits"),
        };
        let grid = match contest.rows {
            Rows::Numbers => "Numbers",
            Rows::Strings => "Lines",
        };
        let parameters = starter::parameters(contest, Language::Cpp);
        let adapter = include_str!("adapters/adapter.hpp")
            .replace("GRID_TYPE", grid)
            .replace("STACK_MIB", &STACK_MIB.to_string());
        let header = format!("{ADAPTER}.hpp");
        write_file(&job.folder.join(&header), adapter)?;
        let all_headers = include_str!("adapters/all_headers.hpp");
        write_file(&job.folder.join("spare/bits/stdc++.h"), all_headers)?;

        // Our one line goes last, so that the student's lines keep their numbers.
        let file = job.solver.file;
        let (solver, call) = if class.is_empty() {
            ("int".into(), "::")
        } else {
            (format!("::{class}"), "solver.")
        };
        let ours = format!(
            "struct powermaze::Solver {{ {solver} solver; \
             auto shortestPath(powermaze::{grid}& grid, int budget) {{ return {call}shortestPath(grid, budget); }} }};"
        );
        write_file(
            &job.source_folder().join(&file.path),
            format!("{}\n#line 1 \"{header}\"\n{ours}", file.text),
        )?;

        // With these checks, a bad index or a missing `return` stops the program every time, and not
        // just by luck. In GCC's library, only the slow debug mode checks a `vector<bool>`.
        let has_bits = file
            .tokens()
            .windows(3)
            .any(|three| three == ["vector", "<", "bool"]);
        let checks = if has_bits {
            "-D_GLIBCXX_DEBUG"
        } else {
            "-D_GLIBCXX_ASSERTIONS"
        };
        let compile = job
            .compiler(&[])
            .args([checks])
            .args(["-include", &format!("../{header}"), "-o", "../solver"])
            .args(["-idirafter", "../spare", "-x", "c++"])
            .args([job.solver_argument()]);
        let needs = format!("{class} must have a public `int shortestPath({parameters})`");
        if job.compile(&compile, &needs).is_err() {
            // Judges include every header, which is slow, so that is only the second try.
            let slower = compile.args(["-DPOWERMAZE_ALL_HEADERS"]);
            job.compile(&slower, &needs)?;
        }

        Ok(Runnable {
            launch: job.launch(&job.folder.join("solver"), STACK_MIB),
            ..Runnable::default()
        })
    }
}

/// The flags that check each `return`, and each index of a plain array. With GCC's runtime for them, a
/// failed check names its line. Without it, the program only traps.
fn sanitizer(compiler: &Path) -> Result<[&'static str; 2]> {
    let runtime = tool::ask(Launch::new(compiler).args(["-print-file-name=libubsan.so"]))?.out;
    let version = tool::ask(Launch::new(compiler).args(["--version"]))?.out;
    // Clang may find GCC's runtime, but would link its own.
    if Path::new(runtime.trim()).is_absolute() && !version.contains("clang") {
        Ok(["-fsanitize=return,bounds", "-fno-sanitize-recover=all"])
    } else {
        Ok(["-fsanitize=return", "-fsanitize-undefined-trap-on-error"])
    }
}

/// The flag that makes Clang's library check each index, if the compiler uses that library, as it does
/// on macOS. Each version refuses or ignores the flags of the others.
fn checks_of_libcpp(compiler: &Path) -> Result<Option<&'static str>> {
    let list_macros = ["-E", "-dM", "-include", "cstddef", "-x", "c++", "-"];
    let macros = tool::ask(Launch::new(compiler).args(list_macros))?.out;
    let mut lines = macros.lines();
    let version = lines.find_map(|line| line.strip_prefix("#define _LIBCPP_VERSION "));
    // It is 14000 for version 14, and has one more digit from version 16 on.
    Ok(match version.and_then(|number| number.parse().ok()) {
        None => None,
        Some(..15_000_u32) => Some("-D_LIBCPP_DEBUG=0"),
        Some(15_000..180_000) => Some("-D_LIBCPP_ENABLE_ASSERTIONS=1"),
        Some(180_000..) => Some("-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"),
    })
}
