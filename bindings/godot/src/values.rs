//! Rows, JSON and errors as Godot's values, and its floats as exact numbers.
//!
//! Godot's integers are signed, so handles and seeds keep their bits and may be negative there.

use godot::prelude::*;
use peleja_shared::{Aim, Battle, Error, Field, Number, Position, Reason, Result, Row, number};
use serde_json::Value;

pub fn exact(value: f64) -> Result<Number> {
    number::from_f64(value).map(Number::from_millionths)
}

pub fn position(at: Vector2) -> Result<Position> {
    Position::from_f64(at.x.into(), at.y.into())
}

pub fn positions(places: &PackedVector2Array) -> Result<Vec<Position>> {
    places.as_slice().iter().copied().map(position).collect()
}

pub fn vector(at: Position) -> Vector2 {
    Vector2::new(number::to_f64(at.x) as real, number::to_f64(at.y) as real)
}

pub fn aim(target: &Variant) -> Result<Aim> {
    match target.get_type() {
        VariantType::INT => Ok(Aim::Unit(target.to::<i64>().cast_unsigned())),
        VariantType::VECTOR2 => position(target.to()).map(Aim::Point),
        VariantType::VECTOR2I => position(target.to::<Vector2i>().to_vector2()).map(Aim::Point),
        _ => Err(Error::invalid(format!("a target is a unit's handle or a Vector2, and not {target}"))),
    }
}

pub fn row(battle: &Battle, row: &impl Row) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (name, field) in row.fields() {
        let value = match field {
            Field::Number(millionths) => number::to_f64(millionths).to_variant(),
            Field::Whole(whole) => (whole as i64).to_variant(),
            Field::Flag(flag) => flag.to_variant(),
            Field::Unit(unit) => unit.cast_signed().to_variant(),
            Field::Text(text) => battle.name(text).unwrap_or_default().to_variant(),
            Field::Keyword(word) => word.unwrap_or_default().to_variant(),
            Field::Place(at) => vector(at).to_variant(),
        };
        dictionary.set(name, &value);
    }
    dictionary
}

pub fn error(error: &Error) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    dictionary.set("kind", <&str>::from(error.kind));
    dictionary.set("message", error.message.as_str());
    dictionary.set("reason", if error.reason == Reason::None { "" } else { error.reason.into() });
    dictionary.set("actor", error.actor.cast_signed());
    dictionary.set("holder", error.holder.cast_signed());
    dictionary.set("details", &decoded::<VarDictionary>(&error.details_json()));
    dictionary
}

/// Godot's own parser would make a float of every integer.
pub fn decoded<T: FromGodot + Default>(json: &str) -> T {
    variant(&serde_json::from_str(json).unwrap_or_default()).try_to().unwrap_or_default()
}

/// Godot's own JSON makes a float of every integer that it reads, so a whole float is taken for an integer.
pub fn encoded(value: &Variant, depth: u32) -> Result<Value> {
    // A dictionary can hold itself.
    let deeper = depth.checked_sub(1).ok_or_else(|| Error::invalid("the value is nested too deep"))?;
    Ok(match value.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::INT => value.to::<i64>().into(),
        VariantType::FLOAT => match number::from_f64(value.to())? {
            millionths if millionths % number::ONE == 0 => (millionths / number::ONE).into(),
            millionths => number::to_f64(millionths).into(),
        },
        VariantType::ARRAY => {
            value.to::<AnyArray>().iter_shared().map(|item| encoded(&item, deeper)).collect::<Result<_>>()?
        }
        VariantType::PACKED_STRING_ARRAY => {
            value.to::<PackedStringArray>().as_slice().iter().map(GString::to_string).collect()
        }
        VariantType::DICTIONARY => {
            let entry = |(key, value): (Variant, Variant)| Ok((key.to_string(), encoded(&value, deeper)?));
            Value::Object(value.to::<AnyDictionary>().iter_shared().map(entry).collect::<Result<_>>()?)
        }
        _ => value.to_string().into(),
    })
}

fn variant(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64().or(number.as_u64().map(u64::cast_signed)) {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(variant).collect::<VarArray>().to_variant(),
        Value::Object(fields) => {
            let mut dictionary = VarDictionary::new();
            fields.iter().for_each(|(name, field)| dictionary.set(name.as_str(), &variant(field)));
            dictionary.to_variant()
        }
    }
}

/// `what` is what the keys are, for the error.
pub fn named_numbers(given: &AnyDictionary, what: &str) -> Result<Vec<(String, Number)>> {
    let read = |(name, value): (Variant, Variant)| {
        let number = value.try_to::<f64>().or_else(|_| value.try_to::<i64>().map(|whole| whole as f64));
        let number =
            number.map_err(|_| Error::invalid(format!("the {what} {name} is {value}, and not a number")))?;
        Ok((name.to_string(), exact(number)?))
    };
    given.iter_shared().map(read).collect()
}
