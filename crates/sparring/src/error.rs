//! The one error of the library.

use std::fmt;

/// Why a call was refused. Its text names the place, the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<(ErrorKind, String)>);

/// What a program can tell errors apart by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is out of range or not a number.
    Input,
    /// A setting is unknown, or does not take this value.
    Setting,
    /// An id names nobody, or a person where only a bot will do.
    Id,
    /// A course cannot be built, or the vehicle does not fit it.
    Course,
    /// Saved data is damaged, or is from a later release.
    Save,
    /// Saved data belongs to another course or vehicle.
    Mismatch,
    /// A file cannot be read, understood or written.
    File,
    /// A vehicle does not answer its controls in a way that can be measured.
    Calibration,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, text: impl fmt::Display) -> Self {
        Self(Box::new((kind, text.to_string())))
    }

    /// What kind of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.1)
    }
}

impl std::error::Error for Error {}

/// For `map_err`. `From` would make the inner crates' errors part of the interface.
pub(crate) fn of<E: fmt::Display>(kind: ErrorKind) -> impl Fn(E) -> Error {
    move |error| Error::new(kind, error)
}

/// The first refusal of an item, with its place in the list.
pub(crate) fn check_each<T>(
    items: impl IntoIterator<Item = T>,
    mut check: impl FnMut(T) -> Result<(), Error>,
) -> Result<(), Error> {
    let at = |place, error: Error| Error::new(error.kind(), format_args!("item {place}: {error}"));
    let mut items = items.into_iter().enumerate();
    items.try_for_each(|(place, item)| check(item).map_err(|error| at(place, error)))
}

/// The same, for ids with an observation each. It returns what `check` made of them.
pub(crate) fn check_pairs<Id: Copy, T, U>(
    ids: &[Id],
    observations: &[T],
    check: impl Fn(Id, &T) -> Result<U, Error>,
) -> Result<Vec<U>, Error> {
    if ids.len() != observations.len() {
        let text = format!("there are {} ids, but {} observations", ids.len(), observations.len());
        return Err(Error::new(ErrorKind::Input, text));
    }
    let (pairs, mut checked) = (ids.iter().zip(observations), Vec::with_capacity(ids.len()));
    check_each(pairs, |(&id, observation)| check(id, observation).map(|it| checked.push(it)))?;
    Ok(checked)
}
