//! Reads the MessagePack that `rmp_serde` writes.
//!
//! That library's own reader is compiled anew for each stored type and for every kind of value that might be found in
//! its place, which came to a quarter of the engine's code. This one looks only for the kind that a type asks for.

use rmp::Marker;
use rmp::decode;
use serde::de::value::Error;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};

type Result<T> = std::result::Result<T, Error>;
type Names = &'static [&'static str];

/// Far deeper than any stored type. A field that this release does not know is skipped by recursion.
const MOST_DEPTH: usize = 64;

pub(super) fn unpack<T: DeserializeOwned>(packed: &[u8]) -> Result<T> {
    T::deserialize(&mut Reader { rest: packed, depth: 0 })
}

struct Reader<'a> {
    rest: &'a [u8],
    depth: usize,
}

#[cold]
fn expected(kind: &str) -> Error {
    de::Error::custom(format_args!("expected {kind}"))
}

impl<'a> Reader<'a> {
    fn marker(&self) -> Option<Marker> {
        self.rest.first().copied().map(Marker::from_u8)
    }

    /// Whether the next value is nil, which is then read.
    fn took_nil(&mut self) -> bool {
        self.marker() == Some(Marker::Null) && decode::read_nil(&mut self.rest).is_ok()
    }

    fn flag(&mut self) -> Result<bool> {
        decode::read_bool(&mut self.rest).map_err(|_| expected("true or false"))
    }

    fn signed(&mut self) -> Result<i64> {
        decode::read_int(&mut self.rest).map_err(|_| expected("an integer"))
    }

    fn unsigned(&mut self) -> Result<u64> {
        decode::read_int(&mut self.rest).map_err(|_| expected("an integer with no sign"))
    }

    fn text(&mut self) -> Result<&'a str> {
        let length = decode::read_str_len(&mut self.rest).ok();
        let bytes = length.and_then(|length| self.rest.split_off(..length as usize));
        bytes.and_then(|bytes| str::from_utf8(bytes).ok()).ok_or_else(|| expected("a text"))
    }

    fn open_list(&mut self) -> Result<Items<'_, 'a>> {
        let length = decode::read_array_len(&mut self.rest).map_err(|_| expected("a list"))?;
        self.open(length)
    }

    fn open_map(&mut self) -> Result<Items<'_, 'a>> {
        let length = decode::read_map_len(&mut self.rest).map_err(|_| expected("a map"))?;
        self.open(length)
    }

    fn open(&mut self, length: u32) -> Result<Items<'_, 'a>> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return Err(expected("less nesting"));
        }
        Ok(Items { reader: self, left: length })
    }
}

/// The items of a list, or the entries of a map.
struct Items<'r, 'a> {
    reader: &'r mut Reader<'a>,
    left: u32,
}

impl Items<'_, '_> {
    fn close(self) -> Result<()> {
        self.reader.depth -= 1;
        if self.left == 0 { Ok(()) } else { Err(expected("fewer items")) }
    }
}

/// Each of the methods reads with `$read`, and gives the result to the visitor's `$visit`.
macro_rules! plain_values {
    ($($read:ident => $visit:ident: $($method:ident)*;)*) => {$($(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
            visitor.$visit(self.$read()?)
        }
    )*)*};
}

impl<'a> Deserializer<'a> for &mut Reader<'a> {
    type Error = Error;

    fn is_human_readable(&self) -> bool {
        false
    }

    /// The few types that take any value are left to the library.
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let mut library = rmp_serde::Deserializer::new(&mut self.rest);
        library.set_max_depth(MOST_DEPTH);
        library.deserialize_any(visitor).map_err(de::Error::custom)
    }

    plain_values! {
        flag => visit_bool: deserialize_bool;
        signed => visit_i64: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
        unsigned => visit_u64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        text => visit_str: deserialize_char deserialize_str deserialize_string deserialize_identifier;
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        if self.took_nil() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let mut items = self.open_list()?;
        let value = visitor.visit_seq(&mut items)?;
        items.close().map(|()| value)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(self, _: &str, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let mut entries = self.open_map()?;
        let value = visitor.visit_map(&mut entries)?;
        entries.close().map(|()| value)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: Names, visitor: V) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    /// A variant is its name or, if it holds something, a map from its name to that.
    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: Names, visitor: V) -> Result<V::Value> {
        let has_contents = self.marker() == Some(Marker::FixMap(1));
        let mut variant = if has_contents { self.open_map()? } else { self.open(0)? };
        let value = visitor.visit_enum(&mut variant)?;
        variant.close().map(|()| value)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        f32 f64 bytes byte_buf unit unit_struct ignored_any
    }
}

impl<'a> de::SeqAccess<'a> for Items<'_, 'a> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        seed.deserialize(&mut *self.reader).map(Some)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.left as usize)
    }
}

impl<'a> de::MapAccess<'a> for Items<'_, 'a> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(&mut *self.reader)
    }
}

impl<'a> de::EnumAccess<'a> for &mut Items<'_, 'a> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self)> {
        Ok((seed.deserialize(&mut *self.reader)?, self))
    }
}

impl<'a> Items<'_, 'a> {
    fn contents_of_variant(&mut self) -> Result<&mut Reader<'a>> {
        self.left = self.left.checked_sub(1).ok_or_else(|| expected("more than a name"))?;
        Ok(self.reader)
    }
}

impl<'a> de::VariantAccess<'a> for &mut Items<'_, 'a> {
    type Error = Error;

    /// If it has contents, closing it fails.
    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.contents_of_variant()?)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.contents_of_variant()?.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: Names, visitor: V) -> Result<V::Value> {
        self.contents_of_variant()?.deserialize_map(visitor)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Serialize};
    use serde_json::json;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Wrapped(u16);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Shape {
        Bare,
        One(Wrapped),
        Two(i8, char),
        Named { inner: Option<Box<Shape>> },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Everything {
        limits: (i64, i64, u64, bool, ()),
        shapes: Vec<Shape>,
        by_name: BTreeMap<String, [u8; 2]>,
        any: serde_json::Value,
    }

    fn everything() -> Everything {
        let inner = Some(Box::new(Shape::Named { inner: None }));
        Everything {
            limits: (i64::MIN, i64::MAX, u64::MAX, true, ()),
            shapes: vec![Shape::Bare, Shape::One(Wrapped(300)), Shape::Two(-3, 'ç'), Shape::Named { inner }],
            by_name: (0..20).map(|number| ("é".repeat(number * 20), [0, 255])).collect(),
            any: json!({"half": 0.5, "list": [null, "text"]}),
        }
    }

    fn repacked<T: DeserializeOwned>(value: &impl Serialize) -> std::result::Result<T, String> {
        unpack(&rmp_serde::to_vec_named(value).unwrap()).map_err(|error| error.to_string())
    }

    #[test]
    fn it_reads_what_the_library_writes() {
        assert_eq!(repacked(&everything()), Ok(everything()));
    }

    #[test]
    fn every_shorter_part_is_refused() {
        let packed = rmp_serde::to_vec_named(&everything()).unwrap();
        assert!((0..packed.len()).all(|length| unpack::<Everything>(&packed[..length]).is_err()));
    }

    #[test]
    fn an_unknown_field_is_skipped() {
        let newer = json!({"Named": {"newer": [{"a": 1}, 2.5], "inner": "Bare"}});
        assert_eq!(repacked(&newer), Ok(Shape::Named { inner: Some(Box::new(Shape::Bare)) }));
    }

    #[test]
    fn a_value_of_another_kind_is_refused() {
        let nested = (0..MOST_DEPTH).fold(json!("Bare"), |inner, _| json!({"Named": {"inner": inner}}));
        for (value, cause) in [
            (json!("One"), "expected more than a name"),
            (json!({"Bare": 1}), "expected fewer items"),
            (json!({"Two": [1, "a", 2]}), "expected fewer items"),
            (json!({"One": -1}), "expected an integer with no sign"),
            (json!({"One": 70_000}), "invalid value: integer `70000`, expected u16"),
            (json!({"Named": []}), "expected a map"),
            (json!(3), "expected a text"),
            (nested, "expected less nesting"),
        ] {
            assert_eq!(repacked::<Shape>(&value), Err(cause.into()));
        }
    }
}
