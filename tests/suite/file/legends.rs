//! Other symbols than the usual ones, and the advice that comes with an error.

use crate::support::{ends_of, text_of};
use powermaze::{Format, MazeError, MazeFile, Reader};

use super::{meaning, outcomes, read};
use crate::support::mazes::{self, Dice};

/// A reader for each offer in an error, which names calls such as `wall('x')`.
fn offered(error: &MazeError) -> Vec<Reader> {
    let MazeError::Parse(error) = error else {
        panic!("{error}")
    };
    let Some((_, offers)) = error.message().split_once(", give ") else {
        return Vec::new();
    };
    let apply = |reader: Reader, call: &str| {
        let Some((method, value)) = call.trim_matches('`').split_once('(') else {
            return reader;
        };
        let symbols = value.get(1..value.len() - 2).unwrap_or_default();
        match method {
            "format" if value == "Format::Tiles)" => reader.format(Format::Tiles),
            "format" => reader.format(Format::Rooms),
            "wall" => reader.wall(symbols),
            "floor" => reader.floor(symbols),
            "start" => reader.start(symbols),
            "end" => reader.end(symbols),
            _ => reader,
        }
    };
    offers
        .split(", or ")
        .map(|offer| offer.split(" and ").fold(Reader::new(), apply))
        .collect()
}

#[test]
fn a_maze_in_any_legend_is_read_rightly_or_refused_with_settings_that_do() {
    // The usual symbols keep their usual roles, since no reader could see through a swap.
    let others: Vec<char> = "OocHkz57*$&+-_=^:!?/<>|░é墙".chars().collect();
    let usual = ["##11XxWw@%~█▓", ".0 ", "SSAP2", "EEGFT3"];
    let mut dice = Dice::new(20);
    let (mut at_once, mut with_advice, mut wrong) = (0, 0, Vec::new());
    for round in 0..1500 {
        let mut legend: Vec<char> = Vec::new();
        while legend.len() < 4 {
            let usual: Vec<char> = usual[legend.len()].chars().collect();
            let from = if dice.below(3) == 0 { &usual } else { &others };
            legend.extend(Some(from[dice.below(from.len())]).filter(|c| !legend.contains(c)));
        }
        // A floor of spaces is drawn on a lattice. Both kinds get ends in reading order.
        let (rows, columns) = (3 + dice.below(4), 4 + dice.below(4));
        let wall = || dice.below(5) < 2;
        let is_thin = legend[1] == ' ';
        let maze = if is_thin {
            mazes::thin(rows, columns, wall)
        } else {
            mazes::cells(rows, columns, wall)
        };
        let ends = [dice.room(&maze), dice.room(&maze)];
        let clean = MazeFile::from(maze)
            .with_ends(ends[0].min(ends[1]), ends[0].max(ends[1]))
            .unwrap()
            .to_string();
        let count = |c| clean.matches(c).count();
        // Any two of the strokes would make a drawing in lines.
        let is_drawing = legend.iter().filter(|&&c| "-_|o+".contains(c)).count() > 1;
        // A letter and a colon can start a label.
        let may_be_label = legend[2..].contains(&':');
        if is_drawing
            || may_be_label
            || count('S') + count('E') < 2
            || count('#') < 3
            || count('.') + count(' ') < 3
        {
            continue;
        }
        let is_list = !is_thin && round % 3 == 0;
        let symbol = |c| legend["#.SE".find(c).unwrap_or(1)];
        let row = |line: &str| match is_list {
            true => {
                format!(
                    "{:?},",
                    line.chars()
                        .map(|c| symbol(c).to_string())
                        .collect::<Vec<_>>()
                )
            }
            false => line.chars().map(symbol).collect(),
        };
        let text = clean.lines().map(row).collect::<Vec<_>>().join("\n");
        let text = if is_list { format!("[{text}]") } else { text };

        // Only the course's own signs make rooms.
        let is_ours = is_thin && legend == ['#', ' ', 'S', 'E'];
        let format = if is_ours {
            Format::Rooms
        } else {
            Format::Tiles
        };
        let expected = Reader::new().format(format).parse(&clean).unwrap();
        let is_right = |file: &MazeFile| {
            (file.maze(), file.start(), file.ends())
                == (expected.maze(), expected.start(), expected.ends())
        };
        let named = Reader::new()
            .wall(legend[0])
            .floor(legend[1])
            .start(legend[2])
            .end(legend[3]);
        let mut is_read = named.parse(&text).is_ok_and(|file| is_right(&file));
        let unaided = text.parse::<MazeFile>();
        is_read &= match &unaided {
            // In our own pictures, `P` and `*` in a room are a drawn path.
            Ok(file) if file.notes().concat().contains("path that is drawn") => {
                [&expected, &read(&clean)]
                    .iter()
                    .any(|it| it.maze() == file.maze())
            }
            Ok(file) => is_right(file),
            Err(error) => {
                let files: Vec<_> = offered(error)
                    .iter()
                    .map(|r| r.parse(&text).unwrap())
                    .collect();
                files.iter().any(is_right)
            }
        };
        *if unaided.is_ok() {
            &mut at_once
        } else {
            &mut with_advice
        } += 1;
        if !is_read {
            let outcome = unaided
                .map(|file| file.notes().join("; "))
                .map_err(|error| error.to_string());
            wrong.push(format!(
                "{legend:?} {text:?}\n{outcome:?}\n{:?}",
                named.parse(&text)
            ));
        }
    }
    assert!(
        wrong.is_empty(),
        "{} are wrong:\n{}",
        wrong.len(),
        wrong.join("\n")
    );
    assert!(
        at_once > 200 && with_advice > 200,
        "{at_once} and {with_advice}"
    );
}

#[test]
fn named_symbols_replace_the_usual_ones() {
    let expected = meaning(&read("[[0,1,\"S\"],[\"E\",0,1]]"));
    let readers = [
        (Reader::new().floor('1'), "1,0,S\nE,1,0"),
        (
            Reader::new().wall("-1,255").start('7').end("9"),
            "0 255.0 7\n9 0 -1",
        ),
        (Reader::new().wall("false"), "true;false;S\nE;true;false"),
        (
            Reader::new().wall("rock").floor("sand"),
            "sand,rock,S\nE,sand,rock",
        ),
        (Reader::new().start('2').end('3'), "0 1 2\n3 0 1"),
        (
            Reader::new().wall('#').start('k'),
            "[['.','#','k'],['E','.','#']]",
        ),
    ];
    for (reader, text) in readers {
        assert_eq!(meaning(&reader.parse(text).unwrap()), expected, "{text}");
    }
    let swapped = Reader::new()
        .floor('#')
        .start('E')
        .end('S')
        .parse("E#.\n.#S")
        .unwrap();
    assert_eq!(swapped.to_string(), "S.#\n#.E\n");

    let error = |reader: Reader| reader.parse("S.#\n#.E").unwrap_err().to_string();
    assert!(error(Reader::new().wall('x').floor('x')).contains("and so is the wall"));
    assert!(error(Reader::new().start("")).contains("can be seen"));
    let missing = Reader::new()
        .start('P')
        .parse("..#\n#..")
        .unwrap_err()
        .to_string();
    assert!(missing.contains("`P`, but the maze has none"), "{missing}");
}

#[test]
fn guesses_and_advice() {
    let texts = [
        // Ends that occur once.
        "A.E",
        "T#.\n..S",
        "G#.\n..@",
        "H#T\n...",
        "2,1,1\n0,0,3",
        "S 0 1\n0 0 E",
        "0 0 0 0 0\n0 2 1 3 0\n0 0 0 0 0",
        "2 0 0\n0 1 0\n0 0 3",
        // One rare symbol.
        "0,0,0,0\n0,1,0,1\n0,9,0,0\n0,0,0,0",
        "1,1,0\n0,1,0\n0,9,0",
        // Letters for wall and floor.
        "WWWW\nWccW\nWWWW",
        "SFFW\nWWFE",
        "%%%%%%\n%P..o%\n%o% .%\n%%%%%%",
        // Ends beside a literal.
        "maze = [[0,0],[1,0]], start = [0,1], destination = [1,1]",
        "{\"start\": {\"x\": 1, \"y\": 0},\n\"grid\": [[0,0],[1,0]],\n\"goal\": [\n1,\n1\n]}",
        "{\"grid\": [[0,0],[1,0]], \"start\": 1, \"k\": 2}",
        "{\"grid\": [[0,0],[1,0]], \"end\": [2, 2]}",
        "start, goal = (0, 1), (1, 1)\n[[0,0],[1,0]]",
        "int startRow = 0, startCol = 1;\n00\n10",
        "2 3 0 1 1 1\n0,0,0\n1,0,0",
        "src = (0, 1)\ndest = (1, 1)\n00\n10",
        " S\n#.###\n#...#\n###.#\n   E",
        // A line that gave the budget is not skipped.
        "Input: grid = [[0,0]], k = 1\nOutput: 1",
        "Hard, with k = 1\nS#E",
        // Doubts.
        "1,1\n0,1",
        "[[\"#\",\".\"]]",
        "#.##\n#..#\n##.#",
        "####\n#S.#\n##.#",
        // What is not read.
        "9515\nEBA8\nC52A",
        "9 5 1 3\n12 5 4 6",
        "0,1,2\n3,2,3",
        "#######\n# k q #\n#z#m# #\n#     #\n#######",
        "[[{\"top\": true}, {\"top\": false}]]",
        "{(1, 1): {'E': 1}, (1, 2): {'E': 0}}",
        "[{\"x\": 0, \"y\": 0, \"walls\": [true, false, true, true]}]",
        "2\n1 3\nS.E\n1 4\nS..E",
    ];
    insta::assert_snapshot!(outcomes(&texts));
}

#[test]
fn the_nearest_end_depends_on_the_start_and_the_budget() {
    let ends = |text: &str, budget| ends_of(&read(text).with_budget(budget));
    assert_eq!(ends("E#S...E\n#######\n..#E#..", 0), ((0, 2), (0, 6)));
    assert_eq!(ends("E#S...E\n#######\n..#E#..", 1), ((0, 2), (0, 0)));
    assert_eq!(ends("E#....E\n#######\n..#E#S.", 1), ((2, 5), (2, 3)));
    assert_eq!(
        ends("E#....E\n#######\nS.#E#..", 0),
        ((2, 0), (0, 0)),
        "none is in reach"
    );
    assert_eq!(read("e#S.e").to_string(), "E#S.E\n");
}

#[cfg(all(unix, feature = "cli"))]
#[test]
fn the_flags_in_an_error_work_when_they_are_pasted_into_a_shell() {
    use crate::support::run::{finish, run_in};

    let folder = tempfile::tempdir().unwrap();
    let mazes = [
        "****\n*$$*\n****",
        "S;'\n;;E",
        "-\\-\n\\\\-",
        "######\n#    #\n######",
        "0 -1\n0 0",
    ];
    for text in mazes {
        std::fs::write(folder.path().join("maze"), text).unwrap();
        let error = run_in(folder.path(), "solve maze").expect(2).err;
        let (_, offers) = error
            .lines()
            .next()
            .unwrap()
            .split_once(", give ")
            .expect(&error);
        for flags in offers.split(", or ") {
            let mut shell = std::process::Command::new("sh");
            let line = format!("\"$0\" solve maze -q {flags}");
            shell
                .args(["-c", &line, env!("CARGO_BIN_EXE_powermaze")])
                .current_dir(folder.path());
            let ran = finish(&mut shell, b"");
            assert!(
                ran.status < 2 && ran.out.trim().parse::<i32>().is_ok(),
                "{text}\n{flags}\n{ran:?}"
            );
        }
    }
}

/// The symbols in one cell of the manual's table, such as `#` `█`.
fn symbols_in(cell: &str) -> Vec<char> {
    let quoted = cell.split('`').skip(1).step_by(2);
    quoted.flat_map(str::chars).collect()
}

#[test]
fn each_convention_in_the_manual_is_read_as_its_table_says() {
    let manual = text_of("docs/formats.md");
    let table = manual
        .lines()
        .skip_while(|line| !line.starts_with("| Convention"));
    let rows: Vec<&str> = table.take_while(|line| !line.is_empty()).skip(2).collect();
    assert_eq!(rows.len(), 8);

    let clean = "####\n#S.#\n#..#\n#.E#\n####\n";
    for row in rows {
        let cells: Vec<Vec<char>> = row.split('|').skip(2).take(4).map(symbols_in).collect();
        for (role, symbols) in cells.iter().enumerate() {
            for &symbol in symbols {
                // Each symbol is tried with the first one of each other role.
                let mut legend: Vec<char> = cells.iter().map(|cell| cell[0]).collect();
                legend[role] = symbol;
                let spelt = clean
                    .chars()
                    .map(|c| "#.SE".find(c).map_or(c, |role| legend[role]));
                let text: String = spelt.collect();

                let file = read(&text);
                assert_eq!(
                    file.maze().to_string(),
                    read(clean).maze().to_string(),
                    "{text}"
                );
                assert_eq!(
                    (file.start(), file.end()),
                    (Some((1, 1)), Some((3, 2))),
                    "{text}"
                );
                assert!(!file.notes().concat().contains("occur once"), "{text}");
            }
        }
    }
}
