//! The engine's state and settings as MessagePack, with every field named.
//!
//! The usual serde formats compile each of the engine's hundreds of types for every way in which
//! it might be encoded, which made the WebAssembly module five times as large. These compile one.

mod read;
mod write;

use rmpv::Value as Tree;

pub(crate) use self::read::from_tree;
pub(crate) use self::write::to_bytes;

/// No state is nested a quarter as deep.
const DEEPEST: usize = 128;

pub(crate) fn to_tree(mut bytes: &[u8]) -> Result<Tree, rmpv::decode::Error> {
    rmpv::decode::read_value_with_max_depth(&mut bytes, DEEPEST)
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Old {
        Unit,
        One(f32),
        Two(u128, i8),
        Named { near: Option<f64>, far: Vec<(char, bool)> },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Later {
        Added,
        Named {
            far: Vec<(char, bool)>,
            #[serde(default)]
            added: u8,
            near: Option<f64>,
        },
    }

    fn reread<T: DeserializeOwned>(value: &impl Serialize) -> Result<T, String> {
        from_tree(&to_tree(&to_bytes(value)).unwrap()).map_err(|error| error.to_string())
    }

    #[test]
    fn every_shape_comes_back_as_it_was() {
        let named = Old::Named { near: Some(f64::INFINITY), far: vec![('é', true)] };
        let all = vec![Old::Unit, Old::One(0.1), Old::Two(u128::MAX - 1, -3), named];
        assert_eq!(reread(&all), Ok(all));
    }

    #[test]
    fn a_later_release_may_add_and_reorder_variants_and_fields() {
        let old = Old::Named { near: Some(2.0), far: Vec::new() };
        assert_eq!(reread(&old), Ok(Later::Named { far: Vec::new(), added: 0, near: Some(2.0) }));
        assert!(reread::<Later>(&Old::Unit).unwrap_err().contains("expected `Added` or `Named`"));
        assert!(reread::<u8>(&300).is_err() && reread::<[u8; 1]>(&[1, 2]).is_err());
    }
}
