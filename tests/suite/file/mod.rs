//! Reading, writing and converting. The fixtures' `expected.tsv` files run in `app::cli::commands`.

mod bad_input;
mod converting;
mod drawings;
mod extras;
mod legends;
#[cfg(feature = "cli")]
mod own_output;
mod slips;
mod spellings;

use powermaze::MazeFile;

const ROOMS: &str = "#######\n#S  # #\n### # #\n#E    #\n#######\n";
const LINES: &str = "+--+--+--+\n|S    |  |\n+--+  +  +\n|E       |\n+--+--+--+\n";
const TILES: &str = "S.#\n#..\nE.#\n";
const GRID: &str = "0,1,0\n0,0,1\n";

fn read(text: &str) -> MazeFile {
    text.parse()
        .unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}

/// All that was read, apart from the notes.
fn meaning(file: &MazeFile) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        file.format(),
        file.maze().to_string(),
        file.start(),
        file.ends().to_vec(),
        file.maze().wall_cost(),
    )
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// How each text is read, or why it is not.
fn outcomes(texts: &[&str]) -> String {
    let outcome = |text: &&str| match text.parse::<MazeFile>() {
        Err(error) => format!("{text:?}\nerror: {error}"),
        Ok(file) => {
            let (maze, notes) = (
                file.maze(),
                file.notes().iter().map(|note| format!("\nnote: {note}")),
            );
            let ends = format!("{:?} to {:?}", file.start(), file.end());
            format!(
                "{text:?}\n{} {}x{}, {ends}{}",
                file.format(),
                maze.rows(),
                maze.columns(),
                String::from_iter(notes)
            )
        }
    };
    texts.iter().map(outcome).collect::<Vec<_>>().join("\n\n")
}
