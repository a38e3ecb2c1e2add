//! What the user says about a file.

use crate::error::MazeError;
use crate::file::format::Format;
use crate::text::{Setting, excerpt, text};

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Floor,
    Start,
    End,
    /// A place outside the maze's shape. No setting names it.
    Outside,
}

impl Role {
    /// The roles that a setting can name, in the order of [`Settings::legend`].
    pub const NAMED: [Role; 4] = [Role::Wall, Role::Floor, Role::Start, Role::End];

    pub fn name(self) -> &'static str {
        ["wall", "floor", "start", "end", "outside"][self as usize]
    }
}

/// Each field is set by a method of [`Reader`](super::Reader), and is described there.
#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub format: Option<Format>,
    /// The symbols of each named role.
    pub legend: [Option<String>; 4],
    pub wall_cost: Option<usize>,
    /// The caller has its own start, so the file need not give one.
    pub has_start: bool,
    pub has_end: bool,
}

impl Settings {
    /// Refuses a legend that no text could be read with.
    pub fn check(&self) -> Result<(), MazeError> {
        for role in Role::NAMED {
            let Some(symbols) = self.symbols_for(role) else {
                continue;
            };
            let is_unseen = |c: char| c.is_control() || (c.is_whitespace() && role != Role::Floor);
            let earlier = &Role::NAMED[..role as usize];
            let problem = if symbols.is_empty() || symbols.contains(is_unseen) {
                text("but must be a character that can be seen")
            } else if let Some(same) = earlier
                .iter()
                .find(|&&it| self.symbols_for(it) == Some(symbols))
            {
                text("and so is the ") + same.name()
            } else if role == Role::Wall && self.format == Some(Format::Lines) {
                text("but `lines` has its own walls; leave out ") + Setting::Named("wall")
            } else {
                continue;
            };
            let (role, symbols) = (role.name(), excerpt(symbols, 20));
            let given = text(format!("the {role} is given as `{symbols}`, "));
            return Err(MazeError::Invalid(given + problem));
        }
        Ok(())
    }

    pub fn symbols_for(&self, role: Role) -> Option<&str> {
        self.legend.get(role as usize)?.as_deref()
    }

    /// Whether some setting names this character.
    pub fn mentions(&self, c: char) -> bool {
        self.legend
            .iter()
            .flatten()
            .any(|symbols| symbols.contains(c))
    }

    pub fn with_format(&self, format: Format) -> Settings {
        Settings {
            format: Some(format),
            ..self.clone()
        }
    }

    pub fn with_symbols(mut self, role: Role, symbols: impl Into<String>) -> Settings {
        self.legend[role as usize] = Some(symbols.into());
        self
    }

    /// The format and the legend, as the user would give them.
    pub fn to_give(&self) -> Vec<Setting> {
        let mut settings = Vec::from_iter(
            self.format
                .map(|format| Setting::with_choice("format", format)),
        );
        for role in Role::NAMED {
            settings.extend(
                self.symbols_for(role)
                    .map(|symbols| Setting::with_value(role.name(), symbols)),
            );
        }
        settings
    }
}
