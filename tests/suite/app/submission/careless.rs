//! Correct work, written or packed carelessly, never gets 0. Borrowed work never passes.

use crate::support::folder::Folder;
use crate::support::marks::Marks;
use crate::support::submissions::{PYTHON, java, python_with, replaced, rust};

const JAVA_FILE: &str = "MazeSolverWithPower.java";

/// The correct Java solver, with this code at the start of `initialize`.
fn java_with(code: &str) -> String {
    let head = "public void initialize(Maze maze) {";
    replaced(
        &java("correct"),
        head,
        &format!(
            "{head} try {{ {code} }} catch (Exception e) {{ throw new RuntimeException(e); }}"
        ),
    )
}

#[test]
#[ignore = "needs a JDK and Python"]
fn correct_work_passes_or_gets_a_blank_and_everyone_has_a_row() {
    let folder = Folder::new();
    let reads = "java.nio.file.Files.readString(java.nio.file.Path.of(\"data.txt\"));";
    let passes = [
        (
            "unguarded/solver.py",
            format!("{PYTHON}\nimport sys\nprint(open(sys.argv[9]).read())\n"),
        ),
        (
            "asks/solver.py",
            format!("{PYTHON}\nname = input('Which maze? ')\n"),
        ),
        (
            "exits/solver.py",
            format!("{PYTHON}\nraise SystemExit(0)\n"),
        ),
        ("data/solver.py", python_with("open('data.txt').read()")),
        (
            "beside/solver.py",
            python_with("open(__file__ + '.log', 'a').write('hello')"),
        ),
        (
            "temporary/solver.py",
            python_with("import tempfile\ntempfile.TemporaryFile()"),
        ),
        (
            "threads/solver.py",
            python_with("import threading\nthreading.Thread(target=print).start()"),
        ),
        (
            "asyncio/solver.py",
            python_with("import asyncio\nasyncio.run(asyncio.sleep(0))"),
        ),
        (
            "project/src/main/java/MazeSolverWithPower.java",
            java_with(reads),
        ),
        (
            "logs/MazeSolverWithPower.java",
            java_with("new java.io.FileWriter(\"log.txt\").close();"),
        ),
    ];
    let blanks = [
        (
            "syntax/solver.py",
            python_with("def same<T>(x): pass"),
            "does not compile",
        ),
        (
            "method/solver.py",
            python_with("from itertools import from_the_future"),
            "never gave an answer",
        ),
        (
            "package/solver.py",
            python_with("import not_installed"),
            "not_installed",
        ),
        (
            "lock/solver.py",
            python_with("import multiprocessing\nmultiprocessing.Lock()"),
            "confinement",
        ),
        (
            "shell/solver.py",
            python_with("import subprocess\nsubprocess.run(['true'])"),
            "confinement",
        ),
        (
            "home/solver.py",
            python_with("open('/no/such/home/maze.txt')"),
            "never gave an answer",
        ),
        (
            "newer/MazeSolverWithPower.java",
            java_with("java.util.List.of().fromTheFuture();"),
            "does not compile",
        ),
        (
            "kotlin/Solver.kt",
            "class MazeSolverWithPower".into(),
            "Kotlin",
        ),
        ("packed.tar.xz", "not opened".into(), "unpack that"),
        (
            "notebook.ipynb",
            "class MazeSolverWithPower:".into(),
            "names it",
        ),
        (
            "renamed.py",
            PYTHON.replace("MazeSolverWithPower", "Mine"),
            "rename the class",
        ),
        ("essay.pdf", "%PDF".into(), "found no class"),
    ];
    for (path, text) in passes
        .iter()
        .map(|(path, text)| (path, text))
        .chain(blanks.iter().map(|(path, text, _)| (path, text)))
    {
        folder.write(&format!("class/{path}"), text);
    }
    folder.write("class/data/data.txt", "1");
    folder.write("class/project/data.txt", "1");

    let student = |path: &'static str| path.split(['/', '.']).next().unwrap();
    let marks = folder.grade("--group plain");
    passes
        .iter()
        .for_each(|(path, _)| marks.assert_full(student(path)));
    blanks
        .iter()
        .for_each(|(path, _, why)| marks.assert_blank(student(path), why));
    assert!(!folder.path("class/logs/log.txt").exists());

    let again = folder
        .run("grade class --json --group plain --resume --zero-unrun")
        .expect(1);
    assert!(again.err.contains("skips 22 of 22"), "{again:?}");
    assert_eq!(Marks::of(again).row("kotlin")["score"], 0.0);
}

#[test]
#[ignore = "needs a JDK"]
fn a_model_answer_in_the_framework_earns_nothing() {
    let folder = Folder::new();
    folder.write_framework("course");
    folder.write(
        "course/Model.java",
        java("correct")
            .replace("MazeSolverWithPower ", "Model ")
            .replace("IModel", "IMazeSolverWithPower"),
    );
    folder.write(
        &format!("class/heir/{JAVA_FILE}"),
        "public class MazeSolverWithPower extends Model {}",
    );
    folder.write(
        &format!("class/honest/{JAVA_FILE}"),
        java_with("new Model();"),
    );
    let marks = folder.grade("--group plain --with course");
    marks.assert_blank("heir", "may not be used");
    marks.assert_full("honest");
}

#[test]
#[ignore = "slow: it compiles the library again"]
fn our_search_refuses_a_copy_of_the_maze_too() {
    let folder = Folder::new();
    let borrows = "use powermaze::*;
        #[derive(Default)]
        pub struct Solver(Maze);
        impl IMazeSolver for Solver {
            fn initialize(&mut self, maze: Maze) { self.0 = maze.to_string().parse().unwrap(); }
            fn maze(&self) -> &Maze { &self.0 }
            fn path_search(&mut self, a: usize, b: usize, c: usize, d: usize) -> Result<Option<usize>, MazeError> {
                std::thread::scope(|scope| scope.spawn(|| self.0.path_search(a, b, c, d)).join().unwrap())
            }
            fn num_reachable(&mut self, k: usize) -> Result<usize, MazeError> { self.0.num_reachable(k) }
        }";
    folder.write("class/borrows/lib.rs", borrows);
    // This code runs before `main`, and so before any switch is set.
    let early = r#"
        #[used]
        #[unsafe(link_section = ".init_array")]
        static EARLY: extern "C" fn() = serve_early;
        extern "C" fn serve_early() {
            let server = powermaze::check::Server::new(powermaze::Maze::default);
            let _ = server.allow_own_search().run();
            std::process::exit(0);
        }"#;
    if cfg!(target_os = "linux") {
        folder.write("class/early/lib.rs", &(rust("correct") + early));
    }
    folder.write("class/honest/lib.rs", &(rust("correct") + "\nfn main() {}"));
    let marks = folder.grade("--group plain --no-power");
    marks.assert_blank("borrows", "built-in search is off");
    if cfg!(target_os = "linux") {
        marks.assert_blank("early", "built-in search is off");
    }
    marks.assert_full("honest");
}
