//! The two contest problems, through their own functions.

use powermaze::{bomb_man, obstacles};

use crate::support::in_crate;

#[test]
fn bomb_man_gives_the_published_answers() {
    for (number, bombs, answer) in [
        (0, 1, Some(8)),
        (1, 2, None),
        (2, 4, Some(17)),
        (3, 3, Some(76)),
    ] {
        let file = in_crate(&format!("fixtures/examples/bomb-man-{number}.txt"));
        let text = std::fs::read_to_string(file).unwrap();
        assert_eq!(
            bomb_man::shortest_path(&text.lines().collect::<Vec<_>>(), bombs),
            Ok(answer)
        );
    }
}

#[test]
fn obstacles_gives_the_published_answers_and_frees_both_corners() {
    let grid = [[0, 0, 0], [1, 1, 0], [0, 0, 0], [0, 1, 1], [0, 0, 0]];
    assert_eq!(obstacles::shortest_path(&grid, 1), Ok(Some(6)));
    assert_eq!(obstacles::shortest_path(&grid, 0), Ok(Some(10)));
    assert_eq!(obstacles::shortest_path(&[vec![1, 0, 1]], 0), Ok(Some(2)));
    assert_eq!(
        obstacles::shortest_path(&[vec![1]], usize::MAX),
        Ok(Some(0))
    );
}

#[test]
fn bad_arguments_say_where() {
    let errors = [
        bomb_man::shortest_path(&["B.", "B."], 0),
        bomb_man::shortest_path(&["B."], 0),
        bomb_man::shortest_path(&["BéE"], 0),
        bomb_man::shortest_path(&["B.E", "."], 0),
        bomb_man::shortest_path(&[""], 0),
        obstacles::shortest_path(&[vec![0, 0], vec![0, 2]], 0),
        obstacles::shortest_path(&[vec![0], vec![0, 0]], 0),
        obstacles::shortest_path(&Vec::<Vec<u8>>::new(), 0),
    ];
    insta::assert_snapshot!(
        errors
            .map(|result| result.unwrap_err().to_string())
            .join("\n")
    );
}
