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

    pub fn is_an_end(self) -> bool {
        matches!(self, Role::Start | Role::End)
    }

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
    /// The caller's own budget, which decides whether a doubtful reading has a path.
    pub budget: Option<usize>,
}

impl Settings {
    /// Refuses a legend that no text could be read with.
    pub fn check(&self) -> Result<(), MazeError> {
        for role in Role::NAMED {
            let Some(symbols) = self.symbols_for(role) else {
                continue;
            };
            // Only the floor may be a space.
            let is_unseen = symbols.is_empty() || symbols.contains(char::is_control);
            let has_space = symbols.contains(char::is_whitespace) && !symbols.contains(", ");
            let mut earlier = Role::NAMED[..role as usize].iter();
            let problem = if is_unseen || (has_space && role != Role::Floor) {
                text("but must be a character that can be seen")
            } else if let Some(same) = earlier.find(|&&it| self.symbols_for(it) == Some(symbols)) {
                text("and so is the ") + same.name()
            } else if role == Role::Wall && self.format == Some(Format::Lines) {
                text("but `lines` has its own walls; leave out ") + Setting::Named("wall")
            } else {
                continue;
            };
            let symbols = excerpt(symbols, 20);
            let given = text(format!("the {} is given as `{symbols}`, ", role.name()));
            return Err(MazeError::Invalid(given + problem));
        }
        Ok(())
    }

    pub fn symbols_for(&self, role: Role) -> Option<&str> {
        self.legend.get(role as usize)?.as_deref()
    }

    pub fn names(&self, role: Role) -> bool {
        self.symbols_for(role).is_some()
    }

    /// Whether some setting names this character.
    pub fn mentions(&self, c: char) -> bool {
        self.legend.iter().flatten().any(|list| list.contains(c))
    }

    pub fn with_format(&self, format: Format) -> Settings {
        let mut settings = self.clone();
        settings.format = Some(format);
        settings
    }

    pub fn with_symbols(mut self, role: Role, symbols: impl Into<String>) -> Settings {
        self.legend[role as usize] = Some(symbols.into());
        self
    }

    /// The format and the legend, as the user would give them.
    pub fn to_give(&self) -> Vec<Setting> {
        let mut settings = Vec::new();
        if let Some(format) = self.format {
            settings.push(Setting::with_choice("format", format));
        }
        for role in Role::NAMED {
            if let Some(symbols) = self.symbols_for(role) {
                settings.push(Setting::with_value(role.name(), symbols));
            }
        }
        settings
    }
}
