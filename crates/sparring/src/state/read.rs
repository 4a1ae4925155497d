//! Each type is visited in one way only. A struct is handed its fields as a list, in the order in
//! which it declares them today, and a variant as its number today. So an alias has no effect, and
//! a field that older saves lack needs `#[serde(default)]`, even if it is an `Option`.

use std::fmt;

use rmpv::Value as Tree;
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, Error as _, IntoDeserializer, Visitor,
};

/// One pointer wide, since every field of every type passes it on.
#[derive(Debug)]
#[expect(clippy::box_collection, reason = "see above")]
pub(crate) struct Unreadable(Box<String>);

type Read<T> = Result<T, Unreadable>;

pub(crate) fn from_tree<T: DeserializeOwned>(tree: &Tree) -> Read<T> {
    T::deserialize(Reader(tree))
}

struct Reader<'a>(&'a Tree);

/// What is left of a list, or of a struct's names.
enum Parts<'a> {
    Items(&'a [Tree]),
    Fields(&'static [&'static str], &'a [(Tree, Tree)]),
}

#[cold]
fn not(wanted: &str) -> Unreadable {
    Unreadable::custom(format_args!("a value is not {wanted}"))
}

impl<'a> Reader<'a> {
    #[inline(never)]
    fn items(self, length: Option<usize>) -> Read<Parts<'a>> {
        let fits = |items: &&Vec<_>| length.is_none_or(|length| length == items.len());
        Ok(Parts::Items(self.0.as_array().filter(fits).ok_or_else(|| not("a list that fits"))?))
    }

    #[inline(never)]
    fn fields(self, names: &'static [&'static str]) -> Read<Parts<'a>> {
        Ok(Parts::Fields(names, self.0.as_map().ok_or_else(|| not("a map"))?))
    }

    #[inline(never)]
    fn variant(self, names: &'static [&'static str]) -> Read<Variant<'a>> {
        let (name, content) = match self.0.as_map().map(Vec::as_slice) {
            Some([(name, content)]) => (name, content),
            _ => (self.0, &Tree::Nil),
        };
        let name = name.as_str().ok_or_else(|| not("a word"))?;
        let number = names.iter().position(|&known| known == name);
        Ok(Variant(number.ok_or_else(|| Unreadable::unknown_variant(name, names))? as u64, content))
    }
}

impl<'a> Parts<'a> {
    /// Nothing at the end, and for a field that is absent.
    #[inline(never)]
    fn next(&mut self) -> Option<&'a Tree> {
        match self {
            Self::Items(items) => items.split_off_first(),
            Self::Fields(names, entries) => {
                let name = *names.split_off_first()?;
                entries.iter().find(|entry| entry.0.as_str() == Some(name)).map(|entry| &entry.1)
            }
        }
    }
}

macro_rules! plain {
    ($($($method:ident)+: $get:ident to $visit:ident as $what:literal;)+) => {$($(
        #[inline(never)]
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit(self.0.$get().ok_or_else(|| not($what))?)
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Unreadable;

    plain! {
        deserialize_bool: as_bool to visit_bool as "true or false";
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64: as_i64 to visit_i64 as "an integer";
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64: as_u64 to visit_u64 as "a count";
        deserialize_f32 deserialize_f64: as_f64 to visit_f64 as "a number";
        deserialize_char deserialize_str deserialize_string: as_str to visit_str as "text";
    }

    serde::forward_to_deserialize_any!(bytes byte_buf map identifier ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Read<V::Value> {
        Err(not("of a kind that is saved"))
    }

    fn deserialize_u128<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let (high, low): (u64, u64) = from_tree(self.0)?;
        visitor.visit_u128(u128::from(high) << 64 | u128::from(low))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_nil() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.items(None)?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.items(Some(length))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_seq(self.fields(names)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }
}

impl<'de> de::SeqAccess<'de> for Parts<'de> {
    type Error = Unreadable;

    #[inline(never)]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.next().map(|tree| seed.deserialize(Reader(tree))).transpose()
    }
}

/// Its number, and its content.
struct Variant<'a>(u64, &'a Tree);

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Unreadable;
    type Variant = Reader<'de>;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Reader<'de>)> {
        Ok((seed.deserialize(self.0.into_deserializer())?, Reader(self.1)))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'de> {
    type Error = Unreadable;

    fn unit_variant(self) -> Read<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_seq(self.fields(names)?)
    }
}

impl de::Error for Unreadable {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self(Box::new(cause.to_string()))
    }

    /// Without a description of each type, which would be compiled in.
    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn de::Expected) -> Self {
        not("complete")
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Unreadable {}
