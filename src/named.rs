//! Reading and writing enums by the names of their variants.

/// Declares an enum whose variants have names, as a user would type them on the command line.
///
/// ```text
/// named_enum! {
///     pub enum Colour ("colour", pub ALL) {
///         Red = "red",
///         DarkBlue = "dark-blue",
///     }
/// }
/// ```
///
/// From that one list it writes `ALL`, `name`, `Display` and `FromStr`, so they cannot disagree.
/// `"colour"` is the noun for messages, as in "there is no colour called ...". Make `ALL` `pub`
/// only if a user would want to go through every choice.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $Enum:ident ($noun:literal, $all:vis ALL) {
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
            #[allow(dead_code, reason = "not every enum is listed")]
            $all const ALL: &'static [$Enum] = &[$(Self::$Variant),+];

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

        /// Reads a [`name`](Self::name). Any other text is a
        /// [`MazeError::UnknownName`](crate::MazeError::UnknownName), which lists the choices.
        impl std::str::FromStr for $Enum {
            type Err = $crate::error::MazeError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name {
                    $($name => Ok(Self::$Variant),)+
                    _ => Err(Self::Err::UnknownName {
                        noun: $noun,
                        name: name.into(),
                        choices: &[$($name),+],
                    }),
                }
            }
        }
    };
}

pub(crate) use named_enum;
