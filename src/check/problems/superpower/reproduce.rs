//! Calls and tests, written in the solver's language.

use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::check::language::Language;
use crate::check::problems::superpower::call::{
    Call, GivenMaze, Search, mazes, most_rooms, searches,
};
use crate::check::report::indented;
use crate::check::rules::Finding;
use crate::maze::Path;

/// Larger mazes are built by their recipe, where the language has one.
const LARGEST_SPELT_OUT: usize = 600;
const MOST_CALLS_LISTED: usize = 30;

#[derive(Clone, Debug)]
pub struct Wording {
    pub language: Language,
    /// The name of the solver's type.
    pub solver: String,
}

impl Wording {
    /// The calls, a line each, with the mazes only named.
    pub fn listing(&self, calls: &[Call]) -> String {
        let line = |(index, call): (usize, &Call)| match call {
            Call::Initialize(given) => {
                let number = mazes(&calls[..=index]).count();
                let name = if mazes(calls).count() > 1 {
                    format!("maze {number}")
                } else {
                    "the maze".into()
                };
                let size = format!("{}x{}", given.maze.rows(), given.maze.columns());
                match self.language {
                    Language::Other => format!("maze {} ({name})", size.replace('x', " ")),
                    _ => format!("initialize({name}, {size})"),
                }
            }
            Call::New if self.language != Language::Other => "a new solver".into(),
            _ => self.call(call),
        };
        let mut lines: Vec<String> = calls.iter().enumerate().map(line).collect();
        if lines.len() > MOST_CALLS_LISTED {
            let hidden = lines.len() - MOST_CALLS_LISTED;
            lines.splice(..hidden, [format!("({hidden} earlier calls)")]);
        }
        lines.join("\n")
    }

    /// A sentence, and the code that it introduces.
    pub fn reproduction(
        &self,
        group: Group,
        finding: &Finding<Call>,
        expected: &str,
    ) -> (&'static str, String) {
        let too_large = most_rooms(&finding.calls) > LARGEST_SPELT_OUT || finding.calls.len() > 200;
        match self.language {
            Language::Rust if finding.calls.len() <= 200 => {
                ("To reproduce it, paste this test:", self.rust_test(group, finding, expected))
            }
            _ if too_large => (
                "The case is too large to print. To get its requests, maze included:",
                "run `powermaze check --json` again, and see this failure's \"calls\"".into(),
            ),
            Language::Java => (
                "To reproduce it, paste this JUnit test:",
                self.java_test(group, finding, expected),
            ),
            _ => {
                let requests: Vec<String> = finding.calls.iter().map(Call::to_string).collect();
                ("To reproduce it, give your program this input:", requests.join("\n"))
            }
        }
    }

    /// A search or a count.
    fn call(&self, call: &Call) -> String {
        let java = self.language == Language::Java;
        match *call {
            _ if self.language == Language::Other => call.to_string(),
            Call::Search(Search { start, end, power }) => {
                let method = match power {
                    _ if java => "pathSearch",
                    Some(_) => "path_search_with_power",
                    None => "path_search",
                };
                let power = power.map_or(String::new(), |power| format!(", {power}"));
                format!("{method}({}, {}, {}, {}{power})", start.0, start.1, end.0, end.1)
            }
            Call::Reachable(k) => {
                format!("{}({k})", if java { "numReachable" } else { "num_reachable" })
            }
            Call::New | Call::Initialize(_) => call.to_string(),
        }
    }

    fn rust_test(&self, group: Group, finding: &Finding<Call>, expected: &str) -> String {
        let solver = &self.solver;
        let mut body = Vec::new();
        for (index, call) in finding.calls.iter().enumerate() {
            let is_last = index + 1 == finding.calls.len();
            body.push(match call {
                Call::New => format!("let mut solver = {solver}::default();"),
                Call::Initialize(given) => format!("solver.initialize({});", rust_maze(given)),
                Call::Search(search) if is_last && finding.fault == Fault::WrongFlags => {
                    let Search { start, end, .. } = search;
                    format!(
                        "solver.{}?;\ncheck::assert_flags(solver.maze(), {start:?}, {end:?}, {});",
                        self.call(call),
                        search.budget()
                    )
                }
                Call::Search(_) if is_last => {
                    format!("assert_eq!(solver.{}?, {:?});", self.call(call), right_length(finding))
                }
                _ if is_last => {
                    format!("assert_eq!(solver.{}?, {});", self.call(call), expected)
                }
                _ => format!("solver.{}?;", self.call(call)),
            });
        }
        body.push("Ok(())".into());
        let body = match finding.fault {
            // Only the checker's own mazes refuse their search.
            Fault::BorrowedSearch => format!("check::assert_solver({solver}::default);\nOk(())"),
            Fault::StackOverflow => format!(
                "let small_stack = std::thread::Builder::new().stack_size(384 << 10);\n\
                 let search = || {{\n{}\n}};\nsmall_stack.spawn(search).unwrap().join().unwrap()",
                indented(&body.join("\n"))
            ),
            _ => body.join("\n"),
        };
        let name = finding.fault.name().replace('-', "_");
        format!(
            "#[test]\nfn {group}_{name}() -> Result<(), powermaze::MazeError> {{\n    use powermaze::*;\n{}\n}}",
            indented(&body)
        )
    }

    fn java_test(&self, group: Group, finding: &Finding<Call>, expected: &str) -> String {
        let solver = &self.solver;
        let mut body = vec![
            "java.nio.file.Path file = java.nio.file.Files.createTempFile(\"maze\", \".txt\");"
                .into(),
            format!("{solver} solver;\nMaze maze;"),
        ];
        for (index, call) in finding.calls.iter().enumerate() {
            let is_last = index + 1 == finding.calls.len();
            body.push(match call {
                Call::New => format!("solver = new {solver}();"),
                Call::Initialize(given) => {
                    let lines: Vec<String> =
                        given.maze.to_string().lines().map(|line| format!("{line:?}")).collect();
                    format!(
                        "java.nio.file.Files.writeString(file, String.join(\"\\n\",\n{}));\n\
                         maze = Maze.readMaze(file.toString());\nsolver.initialize(maze);",
                        indented(&lines.join(",\n"))
                    )
                }
                _ if is_last && finding.fault == Fault::WrongFlags => {
                    format!("solver.{};\n{}", self.call(call), java_flag_check(finding, expected))
                }
                _ if is_last => {
                    let expected =
                        if matches!(call, Call::Search(_)) && right_length(finding).is_none() {
                            "null"
                        } else {
                            expected
                        };
                    format!(
                        "assertEquals((Integer) {expected}, (Integer) solver.{});",
                        self.call(call)
                    )
                }
                _ => format!("solver.{};", self.call(call)),
            });
        }
        format!(
            "@Test\npublic void {group}Fault() throws Exception {{\n{}\n}}",
            indented(&body.join("\n"))
        )
    }
}

fn right_length(finding: &Finding<Call>) -> Option<usize> {
    let (search, maze) = searches(&finding.calls).next_back()?;
    search.solved(maze).path().map(Path::length)
}

fn rust_maze(given: &GivenMaze) -> String {
    match &given.recipe {
        Some(recipe) => recipe.clone(),
        None => format!("\"\n{}\n\".parse()?", indented(&given.maze.to_string())),
    }
}

/// Java has no checker to call, so this compares with one right path.
fn java_flag_check(finding: &Finding<Call>, expected: &str) -> String {
    let solved = searches(&finding.calls).next_back().map(|(search, maze)| search.solved(maze));
    let right: String = solved
        .iter()
        .flat_map(|maze| maze.flagged())
        .map(|(row, col)| format!(" {row},{col}"))
        .collect();
    format!(
        "String flags = \"\";\n\
         for (int r = 0; r < maze.getRows(); r++)\n    \
             for (int c = 0; c < maze.getColumns(); c++)\n        \
                 if (maze.getRoom(r, c).onPath) flags += \" \" + r + \",\" + c;\n\
         assertEquals(\"{right}\", flags); // Expected: {}",
        expected
    )
}
