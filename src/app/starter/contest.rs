//! The starter for a contest problem: the judge's empty editor, the statement and the examples.

use include_dir::{Dir, include_dir};

use super::folder::Starter;
use crate::check::Language;
use crate::contest::{Contest, Problem, Rows};

/// An editor for each language, and a statement for each problem.
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/app/starter/template/contest");
/// The mazes of the judges' examples, which the tests use too.
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/fixtures/examples");

/// The starter, in one of the judges' languages.
pub fn contest(problem: Problem, contest: &Contest, language: Language) -> Starter {
    // By Java's custom, a file is named after its class.
    let stem = if language == Language::Java {
        problem.statement().class
    } else {
        "solution"
    };
    let file = format!("{stem}.{}", language.extension());
    let mut starter = Starter::new(format!("powermaze check {file} --problem {problem}"));

    let editor = text_of(&TEMPLATES, language.name())
        .replace("@CLASS@", problem.statement().class)
        .replace("@PARAMETERS@", &parameters(contest, language));
    starter.add(&file, editor);

    // Each example becomes a file, and a row of the README's table.
    let mut table = String::new();
    for (index, (budget, answer)) in contest.examples.iter().enumerate() {
        let maze = text_of(&EXAMPLES, &format!("{problem}-{index}")).trim_end();
        let path = format!("examples/{}.txt", index + 1);
        table += &format!("| `{path}` | {answer} |\n");
        starter.add(path, format!("{maze}\nk = {budget}\n"));
    }

    let readme = text_of(&TEMPLATES, "README")
        .replace("@STATEMENT@", text_of(&TEMPLATES, problem.name()))
        .replace("@EXAMPLES@", &table)
        .replace("@FILE@", &file)
        .replace("@PROBLEM@", problem.name());
    starter.add("README.md", readme);
    starter
}

/// The parameters of a contest's method, as the judge declares them.
pub fn parameters(contest: &Contest, language: Language) -> String {
    let [grid, budget] = contest.parameters;
    match (language, contest.rows) {
        (Language::Java, Rows::Numbers) => format!("int[][] {grid}, int {budget}"),
        (Language::Java, Rows::Strings) => format!("String[] {grid}, int {budget}"),
        (Language::Python, Rows::Numbers) => format!("{grid}: list[list[int]], {budget}: int"),
        (Language::Python, Rows::Strings) => format!("{grid}: list[str], {budget}: int"),
        (Language::Cpp, Rows::Numbers) => format!("vector<vector<int>>& {grid}, int {budget}"),
        (Language::Cpp, Rows::Strings) => format!("vector<string> {grid}, int {budget}"),
        (_, Rows::Numbers) => format!("{grid}: Vec<Vec<i32>>, {budget}: i32"),
        (_, Rows::Strings) => format!("{grid}: Vec<String>, {budget}: i32"),
    }
}

/// The text of the file that has this name before its extension.
fn text_of(folder: &'static Dir, stem: &str) -> &'static str {
    let mut files = folder.files();
    let file = files.find(|file| file.path().file_stem() == Some(stem.as_ref()));
    file.and_then(|file| file.contents_utf8())
        .expect("each contest has a statement and examples, and each language an editor")
}
