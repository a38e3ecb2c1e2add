//! The instructor's framework: the folder of Java files that is given to `--with`.

use std::path::Path;

use crate::app::error::{At, Result};
use crate::app::submission::files::Files;
use crate::app::submission::parts::{WEIGHTED_PART, has_weighted_walls};
use crate::app::submission::source::SourceFile;
use crate::check::Language;

/// The methods that give an answer.
const SEARCHES: [&str; 3] = ["pathSearch", "numReachable", "shortestPath"];

/// Without `if (true)`, `javac` would refuse the rest of the method as unreachable.
const REFUSAL: &str =
    "if (true) throw new IllegalStateException(\"a solver from --with may not be used\");";

/// The Java files in the folder, with every search in them turned off.
pub fn read_framework(folder: &Path) -> Result<Vec<SourceFile>> {
    let files = Files::read(folder).at(folder)?;
    let java_files = files.in_language(Language::Java);
    let framework: Vec<SourceFile> = java_files.map(without_answers).collect();
    if framework.is_empty() || files.is_one_file {
        return Err("--with needs a folder of .java files").at(folder);
    }

    let mut rooms = framework.iter().filter(|file| file.declares("Room"));
    if rooms.any(has_weighted_walls) {
        return Err(format!("this is for {WEIGHTED_PART}")).at(folder);
    }
    Ok(framework)
}

/// The file, with each of its searches made to throw at once. It may be a model answer, which a student's
/// class could extend or call. It still compiles, so a student's `main` may name the course's sample solver.
fn without_answers(file: &SourceFile) -> SourceFile {
    let tokens = file.tokens();
    let mut text = file.text.clone();

    // From the end, so that each change leaves the offsets before it as they were.
    for (at, pair) in tokens.windows(2).enumerate().rev() {
        let declares_search = ["Integer", "int"].contains(&pair[0]) && SEARCHES.contains(&pair[1]);
        if !declares_search {
            continue;
        }

        // A method of an interface ends with `;`, and has no body.
        let end_of_signature = tokens[at..].iter().find(|token| ["{", ";"].contains(token));
        if let Some(&brace @ "{") = end_of_signature {
            text.insert_str(file.offset_of(brace) + 1, REFUSAL);
        }
    }

    SourceFile {
        text,
        ..file.clone()
    }
}
