//! C++ solvers, for the contest problems.
//!
//! A solution is one file. `adapter.hpp` is included before it, and one line of ours is added after it.
//! The build has checks that a judge's lacks, so that a bad index or a missing `return` stops the
//! program every time, and not just by luck.

use std::fs;
use std::path::Path;

use super::compile::ADAPTER;
use super::confinement::installed_under;
use super::source::SourceFile;
use super::tool;
use super::toolchain::{Installed, Job, Runnable, Toolchain};
use super::unchecked::Unchecked;
use crate::app::error::{At, Result};
use crate::app::save::write_file;
use crate::app::starter;
use crate::check::Language;
use crate::check::process::Launch;
use crate::contest::{Contest, Interface, Rows};

/// What the user is told to install.
const NEEDED: &str = "a C++ compiler";
/// The size of the solver's stack, which the adapter sets. The memory limit counts it.
const STACK_MIB: u64 = 64;
/// The first version that knows C++23. Older ones build C++20.
const FIRST_WITH_CPP_23: u32 = 11;

/// The toolchain for C++.
pub struct Cpp;

impl Toolchain for Cpp {
    fn language_name(&self) -> &'static str {
        "C++"
    }

    /// `g++`, or else `clang++`.
    fn find(&self) -> Result<Installed> {
        let program = tool::installed("g++", NEEDED)
            .or_else(|why| tool::installed("clang++", NEEDED).or(Err(why)))?;
        let version = tool::ask(Launch::new(&program).args(["-dumpversion"]))?.out;
        let version = version.trim();

        // The real file is `PREFIX/bin/g++`, and its headers and libraries are under `PREFIX` too.
        let file = fs::canonicalize(&program).at(&program)?;
        let prefix = file.ancestors().nth(2).unwrap_or(Path::new("/"));

        // These are the early names of C++23 and C++20, which every version accepts that has them.
        let standard = match version.split('.').next().map(str::parse) {
            Some(Ok(FIRST_WITH_CPP_23..)) => "-std=gnu++2b",
            _ => "-std=gnu++2a",
        };
        let mut flags = vec![standard, "-O1", "-w", "-pthread"];
        flags.extend(checks_of_libcpp(&program)?);
        flags.extend(sanitizer(&program)?);

        let name = program.file_name().unwrap_or_default().to_string_lossy();
        Ok(Installed {
            version: format!("{name} {version}"),
            readable: installed_under(prefix),
            program,
            flags,
        })
    }

    fn build(&self, job: &Job) -> Result<Runnable, Unchecked> {
        let contest = match &job.settings.problem.statement().interface {
            Interface::OneCall(contest) => contest,
            Interface::Traits => unreachable!("`find` refuses C++ for the traits"),
        };
        let header = format!("{ADAPTER}.hpp");
        write_sources(job, contest, &header)?;

        // The compiler runs in the source folder, so `..` is the job's folder.
        let compiler = job
            .compiler(&[])
            .args([checks_of_libstdcpp(job.solver.file)])
            .args(["-include", &format!("../{header}"), "-o", "../solver"])
            .args(["-idirafter", "../spare", "-x", "c++"])
            .args([job.solver_argument()]);
        let class = &job.solver.class;
        let parameters = starter::parameters(contest, Language::Cpp);
        let needs = format!("{class} must have a public `int shortestPath({parameters})`");

        if job.compile(&compiler, &needs).is_err() {
            // Judges include every header, which is slow, so that is only the second try.
            let slower = compiler.args(["-DPOWERMAZE_ALL_HEADERS"]);
            job.compile(&slower, &needs)?;
        }

        Ok(Runnable {
            launch: job.launch(&job.folder.join("solver"), STACK_MIB),
            ..Runnable::default()
        })
    }
}

/// Writes the adapter as the file `header`, and the solution with a line that joins it to the adapter.
fn write_sources(job: &Job, contest: &Contest, header: &str) -> Result<()> {
    let grid = match contest.rows {
        Rows::Numbers => "Numbers",
        Rows::Strings => "Lines",
    };
    let adapter = include_str!("adapters/adapter.hpp")
        .replace("GRID_TYPE", grid)
        .replace("STACK_MIB", &STACK_MIB.to_string());
    write_file(&job.folder.join(header), adapter)?;

    // Many solutions include this header, which only GCC's library has. Ours is looked for last.
    let all_headers = include_str!("adapters/all_headers.hpp");
    write_file(&job.folder.join("spare/bits/stdc++.h"), all_headers)?;

    // Our line goes last, so that the student's lines keep their numbers. With `#line`, an error in
    // it is reported as an error in the adapter.
    let file = job.solver.file;
    let wrapper = wrapper(&job.solver.class, grid);
    let text = format!("{}\n#line 1 \"{header}\"\n{wrapper}", file.text);
    write_file(&job.source_folder().join(&file.path), text)
}

/// The struct through which the adapter calls the solution. `class` is empty for a free function.
fn wrapper(class: &str, grid: &str) -> String {
    let method = format!("auto shortestPath(powermaze::{grid}& grid, int budget)");
    let members = if class.is_empty() {
        format!("int solver; {method} {{ return ::shortestPath(grid, budget); }}")
    } else {
        format!("::{class} solver; {method} {{ return solver.shortestPath(grid, budget); }}")
    };
    format!("struct powermaze::Solver {{ {members} }};")
}

/// The flag that makes GCC's library check each index. Only its slow debug mode checks a `vector<bool>`.
fn checks_of_libstdcpp(file: &SourceFile) -> &'static str {
    if file.has_sequence(&["vector", "<", "bool"]) {
        "-D_GLIBCXX_DEBUG"
    } else {
        "-D_GLIBCXX_ASSERTIONS"
    }
}

/// The flags that check each `return`, and each index of a plain array. With GCC's runtime for them, a
/// failed check names its line. Without it, the program only traps.
fn sanitizer(compiler: &Path) -> Result<[&'static str; 2]> {
    let runtime = tool::ask(Launch::new(compiler).args(["-print-file-name=libubsan.so"]))?.out;
    let version = tool::ask(Launch::new(compiler).args(["--version"]))?.out;

    // The path is absolute if the file was found. Clang may find GCC's runtime, but would link its own.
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
