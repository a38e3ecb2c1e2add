//! An enum is stored as the name that it displays.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::file::Format;
use crate::generate::{Algorithm, Difficulty, EndPlacement};
use crate::grid::Direction;

/// Implements `Serialize` and `Deserialize` for enums that have `ALL` and `name`.
macro_rules! stored_by_name {
    ($($Enum:ident),+) => {$(
        /// With the feature `serde`. It is stored as the name that it displays.
        impl Serialize for $Enum {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        /// With the feature `serde`.
        impl<'de> Deserialize<'de> for $Enum {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$Enum, D::Error> {
                let name = String::deserialize(deserializer)?;
                if let Some(&choice) = $Enum::ALL.iter().find(|choice| choice.name() == name) {
                    return Ok(choice);
                }

                let names: Vec<_> = $Enum::ALL.iter().map(|choice| choice.name()).collect();
                let expected = format!("one of {}", names.join(", "));
                Err(de::Error::invalid_value(de::Unexpected::Str(&name), &expected.as_str()))
            }
        }
    )+};
}

stored_by_name!(Algorithm, Difficulty, Direction, EndPlacement, Format);
