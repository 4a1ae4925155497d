//! The surface, in terms that every language has.

use heck::{ToShoutySnakeCase, ToSnakeCase};

/// Types are in the order of their names, and functions in that of their source.
#[derive(Default)]
pub(crate) struct Surface {
    pub ids: Vec<Name>,
    pub enums: Vec<Enum>,
    pub records: Vec<Record>,
    pub objects: Vec<Object>,
}

/// What a type is called.
#[derive(Clone)]
pub(crate) struct Name {
    /// In the bindings, which have no modules.
    pub flat: String,
    pub rust_path: String,
    pub doc: String,
}

pub(crate) struct Enum {
    pub name: Name,
    pub variants: Vec<Variant>,
}

#[derive(Clone)]
pub(crate) struct Variant {
    pub name: String,
    pub doc: String,
    pub fields: Vec<String>,
}

/// Plain data: a struct whose fields are all public, or an enum with fields. That has a `kind`, and
/// the fields of all its variants.
pub(crate) struct Record {
    pub name: Name,
    pub fields: Vec<Field>,
    /// Empty for a struct.
    pub variants: Vec<Variant>,
    pub is_input: bool,
    pub is_output: bool,
}

#[derive(Clone)]
pub(crate) struct Field {
    pub name: String,
    pub doc: String,
    pub kind: Type,
    /// The number, or a vector's numbers. It is empty if the default is zero, false or nothing.
    pub default: Vec<f64>,
}

/// A struct with private fields, which stays behind a handle.
pub(crate) struct Object {
    pub name: Name,
    pub functions: Vec<Function>,
}

pub(crate) struct Function {
    pub owner: String,
    pub name: String,
    pub doc: String,
    /// Whether the first argument is `self`.
    pub is_method: bool,
    pub arguments: Vec<Argument>,
    pub result: Option<Type>,
    pub can_fail: bool,
    pub work: Work,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Work {
    /// Calls the Rust function of the same name.
    Call,
    /// The same, and returns the lines that it draws.
    Draw,
    Default,
    Get(String),
    Set(String),
    Destroy,
}

pub(crate) struct Argument {
    pub name: String,
    pub kind: Type,
    pub passing: Passing,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Passing {
    Owned,
    Shared,
    Mutable,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Type {
    Bool,
    F32,
    F64,
    /// An index or a count, which is an `int` where that is the custom.
    Count,
    U32,
    U64,
    Vector(usize),
    Text,
    /// Text that the library returns inside a record or a list, and that lasts for ever.
    Word,
    Bytes,
    Axes,
    Value,
    Terrain,
    Id(String),
    Enum(String),
    Record(String),
    Object(String),
    List(Box<Type>),
    Optional(Box<Type>),
}

impl Surface {
    pub(crate) fn functions(&self) -> impl Iterator<Item = &Function> {
        self.objects.iter().flat_map(|object| &object.functions)
    }

    pub(crate) fn record(&self, name: &str) -> &Record {
        let found = self.records.iter().find(|record| record.name.flat == name);
        found.expect("a type is resolved only if it is declared")
    }
}

/// Whether a record begins with its size in C. A pose does not, so that others can hold one.
pub(crate) fn grows(record: &str) -> bool {
    record != "Pose"
}

impl Record {
    /// The enum that tells its variants apart, if it has any.
    pub(crate) fn kinds(&self) -> String {
        format!("{}Kind", self.name.flat)
    }

    /// Whether its default is all zeros, which is the only default that a struct can have in C#.
    pub(crate) fn is_plain(&self) -> bool {
        self.fields.iter().all(|it| it.default.is_empty() && !it.kind.is_buffered())
    }

    pub(crate) fn fields_of<'a>(&'a self, variant: &'a Variant) -> impl Iterator<Item = &'a Field> {
        self.fields.iter().filter(|field| variant.fields.contains(&field.name))
    }
}

impl Variant {
    pub(crate) fn word(&self) -> String {
        self.name.to_snake_case()
    }

    pub(crate) fn c_name(&self, of: &str) -> String {
        format!("Sparring{of}{}", self.name).to_shouty_snake_case()
    }
}

impl Function {
    pub(crate) fn c_name(&self) -> String {
        format!("sparring_{}_{}", self.owner.to_snake_case(), self.name)
    }

    pub(crate) fn json_name(&self) -> String {
        format!("{}.{}", self.owner.to_snake_case(), self.name)
    }

    /// Those after `self`.
    pub(crate) fn explicit_arguments(&self) -> &[Argument] {
        &self.arguments[usize::from(self.is_method)..]
    }

    pub(crate) fn is_constructor(&self) -> bool {
        self.name == "new"
    }

    /// Whether it takes a list of ids, and so is called in every frame for a whole field. Each of its
    /// other lists, and its result, has an item for each id.
    pub(crate) fn is_batch(&self) -> bool {
        let has_ids =
            |kind: &Type| matches!(kind, Type::List(item) if matches!(**item, Type::Id(_)));
        self.arguments.iter().any(|it| has_ids(&it.kind))
    }

    /// Whether it only reads one cheap value, and so is a property where a language has those.
    pub(crate) fn is_getter(&self) -> bool {
        let reads =
            self.is_method && matches!(&self.arguments[..], [it] if it.passing == Passing::Shared);
        let is_cheap = self.result.as_ref().is_some_and(|result| {
            use Type::{Bool, Count, Enum, F64, Text, U32};
            matches!(result.required(), Bool | Count | Enum(_) | F64 | U32)
                || (*result == Text && self.name == "name")
        });
        matches!(self.work, Work::Get(_)) || (reads && is_cheap && !self.can_fail)
    }
}

impl Type {
    /// The same, without `Optional`.
    pub(crate) fn required(&self) -> &Self {
        if let Self::Optional(inner) = self { inner } else { self }
    }

    /// Whether a result of this type goes into a buffer of the caller's.
    pub(crate) fn is_buffered(&self) -> bool {
        matches!(self, Self::List(_) | Self::Text | Self::Bytes)
    }

    /// Whether C holds it by a pointer when it is an optional field, since it may grow.
    pub(crate) fn is_growing_record(&self) -> bool {
        matches!(self, Self::Record(name) if grows(name))
    }
}
