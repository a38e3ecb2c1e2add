//! Every measured figure in the docs. `cargo bench` runs all parts, and `cargo bench -- NAME` one.

mod baselines;
mod book;
mod check;
mod fixtures;
mod generate;
mod grade;
mod measure;
mod memory;
mod peers;
mod pictures;
mod read;
mod search;
mod sets;
mod starter;

const PARTS: &[(&str, fn())] = &[
    ("usual", search::usual),
    ("search", search::paths),
    ("counts", search::counts),
    ("others", search::others),
    ("awkward", search::awkward),
    ("tradeoff", search::tradeoff),
    ("shapes", generate::shapes),
    ("generate", generate::against_peers),
    ("growth", generate::growth),
    ("levels", generate::levels),
    ("sets", sets::against_maze_dataset),
    ("baseline", sets::against_baseline),
    ("read", read::reading),
    ("pictures", pictures::pictures),
    ("book", book::against_baseline),
    ("check", check::checking),
    ("starter", starter::building),
    ("grade", grade::grading),
];

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    if let Some(unknown) = wanted
        .iter()
        .find(|&word| PARTS.iter().all(|(name, _)| name != word))
    {
        let names: Vec<_> = PARTS.iter().map(|&(name, _)| name).collect();
        eprintln!(
            "there is no part called {unknown}; choose from {}",
            names.join(", ")
        );
        std::process::exit(2);
    }
    for &(name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}");
            run();
        }
    }
}
