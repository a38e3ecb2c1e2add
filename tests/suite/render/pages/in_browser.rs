//! Makes the pages that the tests in `in_browser.js` open.

use std::fs;

use powermaze::check::{Checker, Group};
use powermaze::{Algorithm, Generator, Maze, MazeFile};
use serde_json::{Map, Value, json};

use super::explorer::{SEVERAL_ENDS, fixture_files, page_of};
use crate::support::browser::Browser;
use crate::support::in_crate;
use crate::support::run::{command, finish, run_in};
use crate::support::slips::Slip;

#[test]
#[ignore = "needs Chromium"]
fn the_pages_work_in_chromium() {
    Browser::Chromium.assert_passes(include_str!("in_browser.js"), &pages());
}

#[test]
#[ignore = "needs Firefox"]
fn the_pages_work_in_firefox() {
    Browser::Firefox.assert_passes(include_str!("in_browser.js"), &pages());
}

fn pages() -> Value {
    let mut fixtures = Map::new();
    for file in fixture_files() {
        if let Some(page) = page_of(&file, "") {
            fixtures.insert(file.display().to_string(), page.into());
        }
    }
    let mut carvings = Map::new();
    for algorithm in Algorithm::ALL {
        let page = generated(&format!("--size 5x6 --seed 7 --algorithm {algorithm}"));
        carvings.insert(algorithm.to_string(), page.into());
    }

    let puzzle = Generator::new(12, 12).unique(2).min_length(25).seed(1);
    let ring = "....\n.XX.\n....".parse().unwrap();
    let shape = Generator::from_mask(ring).doors().power(1).seed(1);
    let solid_exit = in_crate("fixtures/spellings/grid-blocked-exit.json");
    let open_maze = in_crate("fixtures/rooms/open.txt");
    let bomb_man = in_crate("fixtures/examples/bomb-man-0.txt");
    let unwritten = Checker::new().record_looks().run_bomb_man(|_, _| 0);
    json!({
        "fixtures": fixtures,
        "carvings": carvings,
        "puzzle": puzzle.generate().unwrap().to_html("puzzle").unwrap(),
        "severalEnds": explorer(SEVERAL_ENDS, "ends"),
        "severalEndsWithDoors": solved(SEVERAL_ENDS, "--doors"),
        "solidStart": solved("[[1,0,0],[1,1,0],[0,0,1]]", ""),
        "paidExit": solved("[[0,0],[0,1]]", "--to 1,1"),
        "hugeBudget": explorer("S#.#E\n##.##\nE#.#E\nk = 1000000", "huge"),
        "shape": shape.generate().unwrap().to_html("shape").unwrap(),
        "wide": sealed(90, 5),
        "corridorCarving": generated("--size 1x6 --seed 7 --algorithm wilson"),
        "solidExit": page_of(&solid_exit, ""),
        "wallCost": page_of(&bomb_man, ""),
        "noPath": sealed(12, 9),
        "manyLayers": sealed(40, 30),
        "markupInTitle": explorer("S.E", "</title><script>document.body.remove()</script><b>{key}"),
        "explorerWithDoors": page_of(&open_maze, "--doors"),
        "carvingWithDoors": generated("--size 5x6 --seed 7 --doors"),
        "largeCarving": generated("--size 100x100 --seed 7"),
        "replay": replay("echo @ look 0 0; echo @ look 0 1; echo @ look 0 0; echo @ look 1 1; echo @ 2 0,0 0,1 1,1"),
        "startNotFlagged": replay("echo @ look 0 0; echo @ 2 0,1 1,1"),
        "laterArrival": report(Slip::VisitedPerRoom, Group::Power),
        "wrongCounts": report(Slip::CountsStates, Group::Reachable),
        "noLooks": unwritten.to_html(""),
    })
}

fn explorer(text: &str, title: &str) -> String {
    text.parse::<MazeFile>().unwrap().to_html(title).unwrap()
}

/// The explorer of one row with every wall up.
fn sealed(columns: usize, budget: usize) -> String {
    let file = MazeFile::from(Maze::sealed(1, columns).unwrap());
    file.with_budget(budget).to_html("sealed").unwrap()
}

/// The page that `solve` writes for a maze with these flags.
fn solved(text: &str, flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.txt");
    fs::write(&file, text).unwrap();
    page_of(&file, flags).unwrap()
}

/// The page that `generate` writes with these flags.
fn generated(flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &format!("generate {flags} -o page.html")).expect(0);
    fs::read_to_string(folder.path().join("page.html")).unwrap()
}

/// The replay, in an open maze of 2×2 rooms, of a solver that runs this shell code to search.
fn replay(on_search: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let maze = Maze::open(2, 2).unwrap();
    fs::write(folder.path().join("maze.txt"), maze.to_string()).unwrap();

    let mut run = command(folder.path(), "run maze.txt -o page.html -- sh -c");
    run.arg(format!(
        "while read -r verb rest; do case $verb in new) echo '@ ok looks';; \
         looks|maze) echo '@ ok';; search) {on_search};; esac; done"
    ));
    finish(&mut run, b"");
    fs::read_to_string(folder.path().join("page.html")).unwrap()
}

/// The report on one group, for a solver that makes this slip.
fn report(slip: Slip, group: Group) -> String {
    let checker = Checker::new().record_looks().groups([group]);
    checker.run(move || slip.solver()).to_html("report")
}
