//! One failure, explained.

use std::fmt;

use super::reproduce::{Wording, indented};
use crate::check::call::{Answer, Call, mazes, searches};
use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::check::inquiry::Evidence;
use crate::check::judge::Finding;
use crate::file::{Format, MazeFile};
use crate::maze::Maze;
use crate::render::Style;

/// The longest side of a maze that a report draws.
const LONGEST_DRAWN: usize = 20;

/// The smallest case that was found for a fault. `Display` explains it in full.
#[derive(Clone, Debug)]
pub struct Failure {
    group: Group,
    case: &'static str,
    finding: Finding,
    hint: Option<&'static str>,
    log: String,
    wording: Wording,
}

impl Failure {
    pub(in crate::check) fn new(
        group: Group,
        case: &'static str,
        evidence: Evidence,
        hint: Option<&'static str>,
        wording: Wording,
    ) -> Failure {
        Failure { group, case, finding: evidence.finding, hint, log: evidence.log, wording }
    }

    /// How the solver failed.
    pub fn fault(&self) -> Fault {
        self.finding.fault
    }

    /// The name of the case that first showed it, before shrinking.
    pub fn case(&self) -> &str {
        self.case
    }

    /// The maze of the call that failed, unless the solver failed before it had one.
    pub fn maze(&self) -> Option<&Maze> {
        mazes(&self.finding.calls).next_back()
    }

    /// The calls as requests of the line protocol. The last is the one that failed.
    pub fn calls(&self) -> Vec<String> {
        self.finding.calls.iter().map(Call::to_string).collect()
    }

    /// What the last call should have given.
    pub fn expected(&self) -> &str {
        &self.finding.expected
    }

    /// What it gave, or what happened instead.
    pub fn actual(&self) -> &str {
        &self.finding.actual
    }

    /// A guess at the cause, where the evidence supports one.
    pub fn hint(&self) -> Option<&str> {
        self.hint
    }

    /// What a program printed during this case, shortened, with control characters spelt out.
    pub fn log(&self) -> &str {
        &self.log
    }

    /// A test that fails in the same way, in the solver's language, or else protocol requests.
    pub fn reproduction(&self) -> String {
        self.wording.reproduction(self.group, &self.finding).1
    }

    /// The earlier mazes bare, and the last with the right answer beside the solver's.
    fn pictures(&self) -> Vec<(String, String)> {
        let Finding { calls, answers, .. } = &self.finding;
        let count = mazes(calls).count();
        let name = |number| if count > 1 { format!("maze {number}") } else { "the maze".into() };
        let bare =
            |(maze, number): (&Maze, usize)| (name(number), maze.picture(Style::Plain).to_string());
        let mut pictures: Vec<_> = mazes(calls).zip(1..).map(bare).collect();
        pictures.drain(..count.saturating_sub(2));

        if let (Some(Call::Search(_) | Call::Reachable(_)), Some((search, maze))) =
            (calls.last(), searches(calls).next_back())
        {
            let mut solved = search.solved(maze);
            if let Some(Call::Reachable(_)) = calls.last() {
                pictures.push(("each room's least length".into(), lengths_picture(&mut solved)));
            } else {
                let title = if solved.path().is_some() { "a right path" } else { "right: no path" };
                pictures.push((title.into(), solved.picture(Style::Plain).to_string()));
            }
            if let Some(Answer::Path { flags, .. }) = answers.get(calls.len() - 1) {
                pictures
                    .push(("your flags".into(), search.flags(maze, flags).picture_without_ends()));
            }
        }
        pictures
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Finding { calls, expected, actual, .. } = &self.finding;
        writeln!(f, "Found by the case \"{}\". The last of these calls goes wrong:\n", self.case)?;
        writeln!(f, "{}\n", indented(&self.wording.listing(calls)))?;
        write!(f, "Expected: {expected}\nActual:   {actual}")?;

        if self.maze().is_some()
            && mazes(calls).all(|maze| maze.rows().max(maze.columns()) <= LONGEST_DRAWN)
        {
            write!(f, "\n\n{}", indented(&side_by_side(&self.pictures())))?;
            if let Some(Call::Search(_)) = calls.last() {
                write!(f, "\n\n    S start, E end, * path, X crossed wall")?;
            }
        }
        if let Some(hint) = self.hint {
            write!(f, "\n\n{}", wrapped(&format!("A guess: {hint}")))?;
        }
        if !self.log.is_empty() {
            write!(f, "\n\nThe program printed:\n\n{}", indented(&self.log))?;
        }
        let (introduction, code) = self.wording.reproduction(self.group, &self.finding);
        write!(f, "\n\n{introduction}\n\n{}", indented(&code))
    }
}

/// The `lines` format, with each room's least length in it.
fn lengths_picture(solved: &mut Maze) -> String {
    let file = MazeFile::from(solved.clone()).convert(Format::Lines);
    let text = file.map(|file| file.to_string()).unwrap_or_default();
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let columns = solved.columns();
    if let Ok(reach) = solved.reach() {
        for (row, line) in lines.iter_mut().skip(1).step_by(2).enumerate() {
            for col in 0..columns {
                let length =
                    reach.length(row, col).map_or(String::new(), |length| length.to_string());
                line.replace_range(4 * col + 1..4 * col + 4, &format!("{length:^3}"));
            }
        }
    }
    lines.join("\n")
}

fn side_by_side(pictures: &[(String, String)]) -> String {
    let mut lines: Vec<String> = Vec::new();
    let mut margin = 0;
    for (title, picture) in pictures {
        for (index, part) in std::iter::once(title.as_str()).chain(picture.lines()).enumerate() {
            lines.resize(lines.len().max(index + 1), String::new());
            lines[index] = format!("{:margin$}{part}", lines[index]);
        }
        margin = lines.iter().map(String::len).max().unwrap_or(0) + 4;
    }
    lines.join("\n")
}

fn wrapped(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = word.into(),
            Some(line) if line.len() + word.len() < 80 => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}
