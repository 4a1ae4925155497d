//! Settings by name, so that new ones need no new functions in any language.
//!
//! A key is the end of a setting's path through the inner structs: `start.lights` is
//! `rules.start.lights`. How groups are nested can therefore change while their keys stay.

use rmpv::Value as Tree;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sparring_core::spelling;

use crate::{Error, ErrorKind, error, state};

/// The value of a setting.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Switch(bool),
    /// A number, in SI units.
    Number(f64),
    /// One of a few words.
    Word(String),
}

impl From<bool> for Value {
    fn from(on: bool) -> Self {
        Self::Switch(on)
    }
}

macro_rules! from_number {
    ($($number:ty),+) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        }
    )+};
}
from_number!(f64, f32, i32, u32);

impl From<&str> for Value {
    fn from(word: &str) -> Self {
        Self::Word(word.to_owned())
    }
}

/// A copy of some settings, in which they can be found by key.
pub(crate) struct Keyed {
    tree: Tree,
    /// How many names from the end of its path make a setting's key.
    parts: usize,
}

impl Keyed {
    pub(crate) fn new(all: &impl Serialize, parts: usize) -> Self {
        Self { tree: state::to_tree(&state::to_bytes(all)).unwrap_or(Tree::Nil), parts }
    }

    pub(crate) fn keys(mut self) -> Vec<String> {
        self.leaves().into_iter().map(|(key, _)| key).collect()
    }

    pub(crate) fn entries(mut self) -> Vec<(String, Value)> {
        self.leaves().into_iter().map(|(key, leaf)| (key, value_of(leaf))).collect()
    }

    pub(crate) fn get(mut self, key: &str) -> Result<Value, Error> {
        self.find(key).map(|leaf| value_of(leaf))
    }

    /// Its range is for the caller to check.
    pub(crate) fn set(&mut self, key: &str, value: Value) -> Result<(), Error> {
        replace(self.find(key)?, value).map_err(|wanted| refusal(key, wanted))
    }

    /// The settings, with one more change.
    pub(crate) fn with<T: DeserializeOwned>(mut self, key: &str, value: Value) -> Result<T, Error> {
        self.set(key, value)?;
        self.read().map_err(|error| refusal(key, error))
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        state::from_tree(&self.tree).map_err(error::of(ErrorKind::Setting))
    }

    fn find(&mut self, key: &str) -> Result<&mut Tree, Error> {
        let mut leaves = self.leaves();
        if let Some(index) = leaves.iter().position(|(known, _)| known == key) {
            return Ok(leaves.swap_remove(index).1);
        }
        let known: Vec<_> = leaves.iter().map(|(known, _)| known.as_str()).collect();
        Err(Error::new(ErrorKind::Setting, spelling::unknown("setting", key, &known)))
    }

    fn leaves(&mut self) -> Vec<(String, &mut Tree)> {
        let (mut leaves, mut unvisited) = (Vec::new(), vec![(Vec::<&str>::new(), &mut self.tree)]);
        while let Some((path, node)) = unvisited.pop() {
            match node {
                Tree::Map(fields) => {
                    unvisited.extend(fields.iter_mut().rev().map(|(name, node)| {
                        ([&path[..], &[name.as_str().unwrap_or_default()]].concat(), node)
                    }))
                }
                leaf => {
                    leaves.push((path[path.len().saturating_sub(self.parts)..].join("."), leaf))
                }
            }
        }
        leaves
    }
}

fn value_of(leaf: &Tree) -> Value {
    match leaf {
        Tree::Boolean(on) => Value::Switch(*on),
        Tree::String(word) => Value::Word(word.as_str().unwrap_or_default().to_owned()),
        number => Value::Number(number.as_f64().unwrap_or_default()),
    }
}

pub(crate) fn refusal(key: &str, cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Setting, format!("cannot set `{key}`: {cause}"))
}

fn replace(old: &mut Tree, value: Value) -> Result<(), &'static str> {
    let is_count = |number: f64| f64::from(number as u32) == number;
    *old = match (&*old, value) {
        (Tree::Boolean(_), Value::Switch(on)) => on.into(),
        (Tree::Boolean(_), _) => return Err("it takes true or false"),
        (Tree::String(_), Value::Word(word)) => word.into(),
        (Tree::String(_), _) => return Err("it takes a word"),
        (Tree::F64(_), Value::Number(number)) if number.is_finite() => number.into(),
        (Tree::F64(_), _) => return Err("it takes a finite number"),
        (_, Value::Number(number)) if is_count(number) => (number as u32).into(),
        _ => return Err("it takes a whole number that is not negative"),
    };
    Ok(())
}
