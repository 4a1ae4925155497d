//! A struct is a map by its fields' names. A variant is its name, or a map from that to its content.

use std::fmt;

use rmp::encode::{self, ByteBuf};
use serde::ser::{self, Serialize, Serializer};

type Written<T = ()> = Result<T, fmt::Error>;

/// Writing to memory cannot fail, so what `rmp` returns is dropped.
struct Writer(ByteBuf);

pub(crate) fn to_bytes(state: &impl Serialize) -> Vec<u8> {
    let mut writer = Writer(ByteBuf::new());
    state.serialize(&mut writer).expect("the engine has only the shapes that are written here");
    writer.0.into_vec()
}

impl Writer {
    #[inline(never)]
    fn name(&mut self, name: &str) -> &mut Self {
        let _ = encode::write_str(&mut self.0, name);
        self
    }

    #[inline(never)]
    fn list(&mut self, length: usize) -> &mut Self {
        let _ = encode::write_array_len(&mut self.0, length as u32);
        self
    }

    #[inline(never)]
    fn map(&mut self, length: usize) -> &mut Self {
        let _ = encode::write_map_len(&mut self.0, length as u32);
        self
    }
}

macro_rules! plain {
    ($($method:ident($type:ty) by $write:ident;)+) => {$(
        #[inline(never)]
        fn $method(self, value: $type) -> Written {
            let _ = encode::$write(&mut self.0, value.into());
            Ok(())
        }
    )+};
}

impl Serializer for &mut Writer {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    plain! {
        serialize_bool(bool) by write_bool;
        serialize_i8(i8) by write_sint;
        serialize_i16(i16) by write_sint;
        serialize_i32(i32) by write_sint;
        serialize_i64(i64) by write_sint;
        serialize_u8(u8) by write_uint;
        serialize_u16(u16) by write_uint;
        serialize_u32(u32) by write_uint;
        serialize_u64(u64) by write_uint;
        serialize_f32(f32) by write_f32;
        serialize_f64(f64) by write_f64;
        serialize_str(&str) by write_str;
    }

    /// MessagePack has no such number, so it is its high and its low half.
    fn serialize_u128(self, value: u128) -> Written {
        ((value >> 64) as u64, value as u64).serialize(self)
    }

    fn serialize_char(self, value: char) -> Written {
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    fn serialize_bytes(self, value: &[u8]) -> Written {
        self.collect_seq(value)
    }

    #[inline(never)]
    fn serialize_unit(self) -> Written {
        let _ = encode::write_nil(&mut self.0);
        Ok(())
    }

    fn serialize_none(self) -> Written {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Written {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Written {
        value.serialize(self.map(1).name(variant))
    }

    fn serialize_seq(self, length: Option<usize>) -> Written<Self> {
        Ok(self.list(length.ok_or(fmt::Error)?))
    }

    fn serialize_tuple(self, length: usize) -> Written<Self> {
        Ok(self.list(length))
    }

    fn serialize_tuple_struct(self, _: &str, length: usize) -> Written<Self> {
        Ok(self.list(length))
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        length: usize,
    ) -> Written<Self> {
        Ok(self.map(1).name(variant).list(length))
    }

    fn serialize_map(self, length: Option<usize>) -> Written<Self> {
        Ok(self.map(length.ok_or(fmt::Error)?))
    }

    fn serialize_struct(self, _: &str, length: usize) -> Written<Self> {
        Ok(self.map(length))
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        length: usize,
    ) -> Written<Self> {
        Ok(self.map(1).name(variant).map(length))
    }
}

/// The length has been written, so the parts only follow each other.
macro_rules! parts {
    ($($kind:ident: $($method:ident($($name:ident)?))+;)+) => {$(
        impl ser::$kind for &mut Writer {
            type Ok = ();
            type Error = fmt::Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Written {
                $(self.name($name);)?
                value.serialize(&mut **self)
            })+

            fn end(self) -> Written {
                Ok(())
            }
        }
    )+};
}

parts! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key() serialize_value();
    SerializeStruct: serialize_field(name);
    SerializeStructVariant: serialize_field(name);
}
