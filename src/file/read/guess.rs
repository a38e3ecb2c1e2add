//! Suggesting legends for a maze that its own legend does not explain.
//!
//! First the ends are chosen: they are symbols that occur once. Then the symbols that are left
//! fill the roles that have none. Nothing here parses; the caller tries each suggestion.

use super::legend::{Legend, Marker, Meaning, SymbolKind};
use super::symbols::{Symbol, Symbols};

/// With more symbols left over than this, the file is no plain maze of walls and floor.
const MOST_LEFT_OVER: usize = 3;

#[derive(Default)]
pub(super) struct Guesses {
    /// If exactly one of these reads the maze, it is used.
    pub likely: Vec<Legend>,
    /// These are only ever offered to the user.
    pub possible: Vec<Legend>,
}

pub(super) fn guess(symbols: &Symbols, given: &Legend) -> Guesses {
    let guesser = Guesser { symbols, given };
    let mut guesses = Guesses::default();
    let can_be_named = |symbol: &Symbol| {
        let is_unseen = |c: char| c.is_control() || c.is_whitespace() || c == '\u{fffd}';
        symbol.text == " " || !(symbol.text.is_empty() || symbol.text.contains(is_unseen))
    };
    if !symbols.list.iter().all(can_be_named) {
        return guesses;
    }
    for EndChoice {
        legend,
        left_over,
        is_likely,
    } in guesser.choose_ends()
    {
        let Guesses {
            mut likely,
            possible,
        } = guesser.fill_roles(legend, left_over);
        // A long value that is not in the legend, such as `NaN`, is more often a mistake.
        // Commas and semicolons more often stand between the empty cells of a spreadsheet.
        let is_plain =
            |symbol: &Symbol| symbol.text.chars().count() == 1 && !",;".contains(&*symbol.text);
        if is_likely && guesser.unexplained().all(is_plain) {
            guesses.likely.append(&mut likely);
        }
        guesses.possible.extend(likely.into_iter().chain(possible));
    }
    guesses.likely.retain(|legend| legend != given);
    guesses.possible.retain(|legend| legend != given);
    guesses
}

/// A legend whose ends are settled, and the symbols that still have no meaning in it.
struct EndChoice<'s> {
    legend: Legend,
    left_over: Vec<&'s Symbol<'s>>,
    is_likely: bool,
}

struct Guesser<'s> {
    symbols: &'s Symbols<'s>,
    given: &'s Legend,
}

impl<'s> Guesser<'s> {
    fn choose_ends(&self) -> Vec<EndChoice<'s>> {
        let unnamed =
            usize::from(self.given.start.is_none()) + usize::from(self.given.end.is_none());
        let mut singles: Vec<_> = self
            .unexplained()
            .filter(|symbol| symbol.count == 1)
            .collect();
        if singles.len() + 1 == unnamed && self.symbols.has(' ') {
            // Where the floor is spaces, one dot is no floor.
            let is_dot = |symbol: &&Symbol| symbol.text == "." && symbol.count == 1;
            singles.extend(self.unnamed().find(is_dot));
        }
        // The usual letters keep their roles, and else the order is that of reading.
        singles.sort_by_key(|symbol| {
            let marker = self.marker(symbol);
            let role = marker.map_or(0, |m| i8::from(m.is_end()) - i8::from(m.is_start()));
            (role, symbol.at.as_ptr())
        });

        let choice = |ends: &[&Symbol], is_marker: &dyn Fn(&Symbol) -> bool, is_likely| {
            let is_end = |symbol: &Symbol| ends.iter().any(|end| end.text == symbol.text);
            let left_over = self
                .unexplained()
                .filter(|s| !is_end(s) && !is_marker(s))
                .collect();
            EndChoice {
                legend: self.with_ends(ends),
                left_over,
                is_likely,
            }
        };
        let is_letter = |symbol: &Symbol| self.marker(symbol).is_some();
        let mut choices = Vec::new();
        if singles.len() == unnamed {
            choices.push(choice(&singles, &|_| false, true));
        }
        if let ([single], 2) = (&singles[..], unnamed) {
            // `S` and `E` say which they are, but another symbol could be either.
            if self
                .marker(single)
                .is_none_or(|marker| !marker.is_start() && !marker.is_end())
            {
                let as_start = choice(&[single], &is_letter, false);
                let legend = Legend {
                    end: Some(single.text.to_string()),
                    ..self.given.clone()
                };
                let as_end = EndChoice {
                    legend,
                    left_over: as_start.left_over.clone(),
                    is_likely: false,
                };
                choices.extend([as_start, as_end]);
            }
        }
        let end_letters: Vec<_> = self
            .unexplained()
            .filter(|s| self.marker(s).is_some_and(Marker::is_end))
            .collect();
        if singles.len() != unnamed || matches!(end_letters[..], [only] if only.count > 1) {
            choices.push(choice(&[], &is_letter, true));
        }
        if self
            .unexplained()
            .any(|symbol| is_letter(symbol) && symbol.count > 2)
        {
            choices.push(choice(
                &[],
                &|symbol| is_letter(symbol) && symbol.count <= 2,
                false,
            ));
        }
        choices
    }

    /// The given legend, with these symbols for the ends that it lacks.
    fn with_ends(&self, ends: &[&Symbol]) -> Legend {
        let mut legend = self.given.clone();
        let markers: Vec<_> = ends.iter().map(|end| self.marker(end)).collect();
        if !matches!(markers[..], [Some(start), Some(end)] if start.leads_to(end)) {
            let unnamed = [&mut legend.start, &mut legend.end]
                .into_iter()
                .filter(|r| r.is_none());
            unnamed
                .zip(ends)
                .for_each(|(role, end)| *role = Some(end.text.to_string()));
        }
        legend
    }

    fn fill_roles(&self, legend: Legend, mut left_over: Vec<&'s Symbol<'s>>) -> Guesses {
        let meaning = |symbol: &Symbol| legend.meaning(&symbol.text, self.symbols.kind);
        let having = |wanted| -> Vec<_> {
            self.symbols
                .list
                .iter()
                .filter(|symbol| meaning(symbol) == wanted)
                .collect()
        };
        let (mut walls, mut floors) = (having(Meaning::Wall), having(Meaning::Floor));
        let has_ends = walls.len() + floors.len() + left_over.len() < self.symbols.list.len();
        // A 0 or a 1 says which role it has only beside the other: 0 is the wall in an image.
        if let ([bit], [_]) = (&[&walls[..], &floors].concat()[..], &left_over[..]) {
            if matches!(&*bit.text, "0" | "1") && legend.wall.is_none() && legend.floor.is_none() {
                left_over.insert(usize::from(bit.text == "0"), bit);
                (walls, floors) = (Vec::new(), Vec::new());
            }
        }
        let with = |more_walls: &[&Symbol], more_floors: &[&Symbol]| Legend {
            wall: self.list(&walls, more_walls).or(legend.wall.clone()),
            floor: self.list(&floors, more_floors).or(legend.floor.clone()),
            ..legend.clone()
        };
        let lacks_wall = walls.is_empty() && legend.wall.is_none();
        let lacks_floor = floors.is_empty() && legend.floor.is_none();
        let (likely, possible) = match left_over[..] {
            [] => (vec![legend.clone()], vec![]),
            [only] if lacks_wall && (!floors.is_empty() || has_ends) => {
                let mut likely = vec![with(&[only], &[])];
                if only.text == "*" {
                    // Stars may be a path that is drawn in a maze with no walls.
                    likely.push(Legend {
                        wall: Some("#".into()),
                        ..legend.clone()
                    });
                }
                (likely, vec![])
            }
            [only] if lacks_floor && !walls.is_empty() => (vec![with(&[], &[only])], vec![]),
            [one, other] if lacks_wall && lacks_floor => {
                (vec![], vec![with(&[one], &[other]), with(&[other], &[one])])
            }
            _ if lacks_wall && left_over.iter().all(|symbol| "+-|".contains(&*symbol.text)) => {
                (vec![], vec![with(&left_over, &[])])
            }
            _ if left_over.len() > MOST_LEFT_OVER => (vec![], vec![]),
            _ => {
                left_over.sort_by_key(|symbol| std::cmp::Reverse(symbol.count));
                let (wall, floor) = left_over.split_at(usize::from(lacks_wall));
                (vec![], vec![with(wall, floor), with(&left_over, &[])])
            }
        };
        Guesses { likely, possible }
    }

    /// The symbols of a role as a legend holds them, if there are more than it had.
    fn list(&self, had: &[&Symbol], more: &[&Symbol]) -> Option<String> {
        let texts = had
            .iter()
            .chain(more)
            .map(|symbol| &*symbol.text)
            .filter(|&text| text != " ");
        let separator = if self.symbols.kind == SymbolKind::Values {
            ","
        } else {
            ""
        };
        (!more.is_empty()).then(|| texts.collect::<Vec<_>>().join(separator))
    }

    fn unnamed(&self) -> impl Iterator<Item = &'s Symbol<'s>> {
        let is_named =
            |symbol: &Symbol| self.given.named(&symbol.text, self.symbols.kind).is_some();
        self.symbols
            .list
            .iter()
            .filter(move |symbol| !is_named(symbol))
    }

    /// The symbols that were not named, and are no usual wall or floor.
    fn unexplained(&self) -> impl Iterator<Item = &'s Symbol<'s>> {
        self.unnamed()
            .filter(|symbol| !matches!(self.meaning(symbol), Meaning::Wall | Meaning::Floor))
    }

    fn marker(&self, symbol: &Symbol) -> Option<Marker> {
        match self.meaning(symbol) {
            Meaning::Marker(marker) => Some(marker),
            _ => None,
        }
    }

    fn meaning(&self, symbol: &Symbol) -> Meaning {
        self.given.meaning(&symbol.text, self.symbols.kind)
    }
}
