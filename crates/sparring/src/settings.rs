//! Settings by name, so that new ones need no new functions in any language.
//!
//! A key is the end of a setting's path through the inner structs: `start.lights` is
//! `rules.start.lights`. How groups are nested can therefore change while their keys stay.

use rmpv::Value as Tree;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, ErrorKind, state};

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

/// Every key of `all`, each made of the last `parts` names of its path.
pub(crate) fn keys(all: &impl Serialize, parts: usize) -> Vec<String> {
    leaves(&mut tree(all), parts).into_iter().map(|(key, _)| key).collect()
}

pub(crate) fn get(all: &impl Serialize, parts: usize, key: &str) -> Result<Value, Error> {
    Ok(match find(&mut tree(all), parts, key)? {
        Tree::Boolean(on) => Value::Switch(*on),
        Tree::String(word) => Value::Word(word.as_str().unwrap_or_default().to_owned()),
        number => Value::Number(number.as_f64().unwrap_or_default()),
    })
}

/// A copy of `all` with one setting changed. Its range is for the caller to check.
pub(crate) fn set<T: Serialize + DeserializeOwned>(
    all: &T,
    parts: usize,
    key: &str,
    value: Value,
) -> Result<T, Error> {
    let mut tree = tree(all);
    replace(find(&mut tree, parts, key)?, value).map_err(|wanted| refusal(key, wanted))?;
    state::from_tree(&tree).map_err(|error| refusal(key, error))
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

fn tree(all: &impl Serialize) -> Tree {
    state::to_tree(&state::to_bytes(all)).unwrap_or(Tree::Nil)
}

fn find<'a>(tree: &'a mut Tree, parts: usize, key: &str) -> Result<&'a mut Tree, Error> {
    let mut leaves = leaves(tree, parts);
    if let Some(index) = leaves.iter().position(|(known, _)| known == key) {
        return Ok(leaves.swap_remove(index).1);
    }
    let typed: String = key.chars().take(60).collect();
    let nearest = leaves.iter().min_by_key(|(known, _)| strsim::osa_distance(known, &typed));
    let hint = nearest.map(|(known, _)| format!("; the nearest is `{known}`")).unwrap_or_default();
    Err(Error::new(ErrorKind::Setting, format!("there is no setting `{typed}`{hint}")))
}

fn leaves(tree: &mut Tree, parts: usize) -> Vec<(String, &mut Tree)> {
    let (mut leaves, mut unvisited) = (Vec::new(), vec![(Vec::<&str>::new(), tree)]);
    while let Some((path, node)) = unvisited.pop() {
        match node {
            Tree::Map(fields) => unvisited.extend(fields.iter_mut().rev().map(|(name, node)| {
                ([&path[..], &[name.as_str().unwrap_or_default()]].concat(), node)
            })),
            leaf => leaves.push((path[path.len().saturating_sub(parts)..].join("."), leaf)),
        }
    }
    leaves
}
