//! The web pages: whether what they say is true, and whether they work in a browser.

use powermaze::{Algorithm, Generator, IMazeSolverWithPower, Maze};
use serde_json::{Value, json};

use crate::support::mazes::{Dice, rooms};
use crate::support::oracle::Oracle;

fn data(page: &str) -> Value {
    let json = page.split("application/json\">").nth(1).unwrap();
    serde_json::from_str(json.split("</script>").next().unwrap()).unwrap()
}

fn explorer(mut maze: Maze, start: (usize, usize), end: (usize, usize), power: usize) -> String {
    maze.path_search_with_power(start.0, start.1, end.0, end.1, power)
        .unwrap();
    maze.to_html("</title><script>document.body.remove()</script><b>@PLAYER@")
        .unwrap()
}

#[test]
fn the_explorers_counts_paths_and_layers_are_the_oracles() {
    let mut dice = Dice::new(32);
    for _ in 0..150 {
        let maze = dice.maze(6);
        let (start, end) = (dice.room(&maze), dice.room(&maze));
        let data = data(&explorer(maze.clone(), start, end, dice.below(4)));
        for (power, answer) in data["answers"].as_array().unwrap().iter().enumerate() {
            let oracle = Oracle::new(&maze, start, power);
            let counts: Vec<_> = oracle
                .counts()
                .into_iter()
                .enumerate()
                .filter(|&(_, count)| count > 0)
                .collect();
            assert_eq!(answer["counts"], json!(counts), "{maze}");
            let last = answer["path"].as_array().unwrap().last();
            assert_eq!(
                last.map(|step| step[2].clone()),
                oracle.length(end).map(Value::from),
                "{maze}"
            );
            let layer = rooms(&maze).map(|room| {
                oracle
                    .length_crossing(room, power)
                    .map_or(-1, |length| length as i64)
            });
            assert_eq!(
                data["layers"][power],
                json!(layer.collect::<Vec<_>>()),
                "{maze}"
            );
        }
    }
}

#[test]
#[cfg(feature = "cli")]
fn with_a_solid_exit_the_explorer_counts_as_reach_does() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("grid.txt"), "[[0,0,0],[0,0,1]]").unwrap();
    let run = |words| {
        crate::support::run::run_in(folder.path(), words)
            .expect(0)
            .out
    };
    assert_eq!(run("solve grid.txt -q -o page.html"), "3\n");
    assert_eq!(run("reach grid.txt -q"), "1 2 2\n");
    let data = data(&std::fs::read_to_string(folder.path().join("page.html")).unwrap());
    assert_eq!(
        data["answers"][0]["counts"],
        json!([[0, 1], [1, 2], [2, 2]])
    );
}

#[test]
fn a_carving_goes_step_by_step_to_the_seeds_maze() {
    for &algorithm in Algorithm::ALL {
        let plain = Generator::new(6, 9).algorithm(algorithm);
        for generator in [
            plain.clone().seed(1),
            plain.clone().seed(2).braid(0.5),
            plain.seed(3).unique(1),
        ] {
            let data = data(&generator.to_html("").unwrap());
            let frames: Vec<Vec<(usize, u8)>> =
                serde_json::from_value(data["frames"].clone()).unwrap();
            assert!(frames.len() > 6, "{algorithm}");
            let mut shown = vec![0; 54];
            frames
                .concat()
                .into_iter()
                .for_each(|(room, bits)| shown[room] = bits);
            let maze = generator.generate().unwrap().into_maze();
            let bits = |(row, col)| {
                let has_wall =
                    |side| u8::from(maze.room(row, col).unwrap().has_wall(side)) << side as u8;
                powermaze::Direction::ALL.map(has_wall).iter().sum()
            };
            assert_eq!(
                shown,
                rooms(&maze).map(bits).collect::<Vec<u8>>(),
                "{algorithm}"
            );
            assert_eq!(data["result"]["rooms"], json!(shown));
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
#[cfg(unix)]
fn the_explorer_works_in_a_browser_and_after_back() {
    let maze = Maze::read_maze(crate::support::in_crate("fixtures/rooms/later-wins.txt")).unwrap();
    let page = explorer(maze, (1, 0), (1, 3), 1);
    assert!(!page.contains("http"), "it needs no network");
    let script = r##"
      say(`title: ${$("h1").textContent === page.title.split(" · ")[0]}, ${$("h1").children.length} tags`);
      const layers = () => [...page.querySelectorAll("#layers figcaption")].map((caption) => caption.textContent);
      for (const power of [0, 1, 2]) {
        slide("#power", power);
        slide(".step", 2);
        note(`${$("#answer").textContent} [${layers()}]`);
      }
      $("#power").value = 1;
      frames[0].dispatchEvent(new Event("pageshow"));
      note(`after Back: ${$("#answer").textContent}`);
      await play();"##;
    insta::assert_snapshot!(crate::support::browser::drive(&page, script));
}

#[test]
#[ignore = "needs Chromium"]
#[cfg(unix)]
fn a_large_carving_keeps_its_walls_and_zooms_on_a_phone() {
    let page = Generator::new(100, 100).seed(0).to_html("").unwrap();
    let script = r##"
      const { width, height } = $("canvas");
      const alphas = $("canvas").getContext("2d").getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 3);
      const share = (alpha) => Math.round(10 * alphas.filter((value) => value === alpha).length / alphas.length);
      say(`tenths that are wall: ${share(255)}, and floor: ${share(0)}`);
      slide(".zoom", 3);
      note(`from ${width} to ${$("canvas").width} pixels`);"##;
    insta::assert_snapshot!(crate::support::browser::drive(&page, script));
}
