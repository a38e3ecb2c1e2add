//! Enums whose variants have names on the command line.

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
                    _ => Err($crate::error::MazeError::Invalid(format!(
                        "there is no {} called `{}`; choose from {}",
                        $noun,
                        $crate::text::excerpt(name, 40),
                        [$($name),+].join(", "),
                    ))),
                }
            }
        }
    };
}

pub(crate) use named_enum;
