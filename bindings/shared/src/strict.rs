//! Reading JSON with no key ignored. The engine's types accept unknown keys, so that stored files can gain fields.

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;

use crate::{Error, unknown_key};

type Result<T> = serde_json::Result<T>;
type Keys = &'static [&'static str];

pub(crate) fn read<T: DeserializeOwned>(json: &str, what: &str) -> crate::Result<T> {
    let read = serde_json::from_str(json).and_then(|value| T::deserialize(Strict(&value)));
    read.map_err(|error| Error::invalid(format!("this is not {what}: {error}")))
}

/// A value that compares its keys with those of whichever type is read from it.
struct Strict<'a>(&'a Value);

impl Strict<'_> {
    fn only(&self, known: Keys) -> Result<()> {
        let mut keys = self.0.as_object().into_iter().flat_map(|object| object.keys());
        match keys.find(|key| !known.contains(&key.as_str())) {
            Some(key) => Err(de::Error::custom(unknown_key("it", key, known))),
            None => Ok(()),
        }
    }
}

impl<'a> IntoDeserializer<'a, serde_json::Error> for Strict<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Strict<'a> {
    type Error = serde_json::Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Value::Array(items) => SeqDeserializer::new(items.iter().map(Strict)).deserialize_any(visitor),
            Value::Object(fields) => {
                let fields = fields.iter().map(|(key, value)| (key.as_str(), Strict(value)));
                MapDeserializer::new(fields).deserialize_any(visitor)
            }
            // Handing these to `Value` would compile each type's reader once more, for the lists and objects of that.
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Number(number) => number.deserialize_any(visitor),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::Null => visitor.visit_unit(),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, fields: Keys, visitor: V) -> Result<V::Value> {
        self.only(fields)?;
        self.deserialize_any(visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, variants: Keys, visitor: V) -> Result<V::Value> {
        self.only(variants)?;
        let variant = match self.0 {
            Value::String(name) => Some((name, &Value::Null)),
            Value::Object(fields) if fields.len() == 1 => fields.iter().next(),
            _ => None,
        };
        let (name, contents) =
            variant.ok_or_else(|| de::Error::custom("expected a name, or an object with one key"))?;
        visitor.visit_enum(Variant(name, Strict(contents)))
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct seq tuple
        tuple_struct map identifier ignored_any
    }
}

/// An enum's variant, written as its name or as an object with one key.
struct Variant<'a>(&'a str, Strict<'a>);

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = serde_json::Error;
    type Variant = Strict<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Strict<'a>)> {
        seed.deserialize(self.0.into_deserializer()).map(|name| (name, self.1))
    }
}

impl<'a> de::VariantAccess<'a> for Strict<'a> {
    type Error = serde_json::Error;

    fn unit_variant(self) -> Result<()> {
        de::Deserialize::deserialize(self)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, fields: Keys, visitor: V) -> Result<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}
