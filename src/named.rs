//! Reading and writing enums by the names of their variants.

use std::str::FromStr;

use crate::direction::Direction;
use crate::error::MazeError;
use crate::text::excerpt;

/// The error for a name that is none of the `choices`.
pub(crate) fn unknown_name(noun: &str, name: &str, choices: &[&str]) -> MazeError {
    let (name, choices) = (excerpt(name, 40), choices.join(", "));
    MazeError::Invalid(format!("there is no {noun} called `{name}`; choose from {choices}"))
}

// This is not in `direction.rs`, because `error.rs` imports that file.
/// Reads a name or its first letter, in either case.
///
/// ```
/// use powermaze::Direction;
///
/// assert_eq!("north".parse(), Ok(Direction::North));
/// assert_eq!("W".parse(), Ok(Direction::West));
/// assert!("up".parse::<Direction>().is_err());
/// ```
impl FromStr for Direction {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Direction, MazeError> {
        let is_named = |direction: &Direction| {
            let name = direction.name();
            text.eq_ignore_ascii_case(name) || text.eq_ignore_ascii_case(&name[..1])
        };
        let names = Direction::ALL.map(Direction::name);
        Direction::ALL
            .into_iter()
            .find(is_named)
            .ok_or_else(|| unknown_name("direction", text, &names))
    }
}

/// Declares an enum with `ALL`, `name`, `Display` and `FromStr`, all from one list of names.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $Enum:ident ($noun:literal) {
            $($(#[$variant_attribute:meta])* $Variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $Enum {
            $($(#[$variant_attribute])* $Variant,)+
        }

        impl $Enum {
            #[doc = concat!("Every ", $noun, ".")]
            pub const ALL: &'static [$Enum] = &[$(Self::$Variant),+];

            /// Its name on the command line, which `Display` writes and `FromStr` reads.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$Variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $Enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $Enum {
            type Err = $crate::error::MazeError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name {
                    $($name => Ok(Self::$Variant),)+
                    _ => Err($crate::named::unknown_name($noun, name, &[$($name),+])),
                }
            }
        }
    };
}

pub(crate) use named_enum;
