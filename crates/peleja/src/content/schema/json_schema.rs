//! The tables of fields as a JSON Schema, for editors.

use serde_json::{Map, Value, json};

use super::{EFFECT, FILE, Field, Object, STATUS, Shape, Union, key};
use crate::content::Content;

impl Content {
    /// A JSON Schema (draft 7) of content files, which gives editors completion and the meaning of each field.
    ///
    /// It knows fields by their usual spelling, and checks neither formulas nor references.
    pub fn json_schema() -> String {
        let mut writer = Writer::default();
        let file = writer.object(&FILE, key(FILE.name));
        let status = writer.object(&STATUS, key(STATUS.name));
        for root in [&FILE, &STATUS] {
            writer.definitions[&key(root.name)]["properties"]["$schema"] =
                json!({"type": "string", "description": "Where editors find this schema."});
        }
        let status = without_id(status);
        let statuses = json!({"items": writer.listed(&Shape::Object(&STATUS))});
        let is_status = has_text("status_id", json!({"type": "string"}));
        let schema = json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": "Peleja content",
            "description": FILE.about,
            "allowComments": true,
            "allowTrailingCommas": true,
            "type": ["object", "array"],
            "allOf": [statuses, {"contains": is_status}],
            "if": is_status,
            "then": status,
            "else": {
                "if": {"additionalProperties": {"not": is_status}},
                "then": file,
                "else": {"properties": {"$schema": {"type": "string"}}, "additionalProperties": status},
            },
            "definitions": writer.definitions,
        });
        format!("{schema:#}")
    }
}

fn member_key(union: &Union, member: &Object) -> String {
    format!("{}_{}", key(union.name), member.name)
}

fn without_id(definition: Value) -> Value {
    json!({"allOf": [definition], "properties": {"id": false}})
}

/// An object that has this field.
fn has_text(field: &str, text: Value) -> Value {
    json!({"type": "object", "required": [field], "properties": {field: text}})
}

/// A pattern, since editors would offer each spelling of an `enum`.
fn in_either_case<'a>(words: impl IntoIterator<Item = &'a str>) -> Value {
    let spellings: Vec<_> =
        words.into_iter().flat_map(|word| [word.to_owned(), word.to_uppercase()]).collect();
    json!({"type": "string", "pattern": format!("^({})$", spellings.join("|"))})
}

#[derive(Default)]
struct Writer {
    definitions: Map<String, Value>,
}

impl Writer {
    /// A reference to the definition `key`, which is written the first time.
    fn defined(&mut self, key: String, write: impl FnOnce(&mut Self) -> Value) -> Value {
        if !self.definitions.contains_key(&key) {
            // Effects hold effects, so the key is taken before its definition is written.
            self.definitions.insert(key.clone(), Value::Null);
            self.definitions[&key] = write(self);
        }
        json!({"$ref": format!("#/definitions/{key}")})
    }

    fn object(&mut self, object: &Object, key: String) -> Value {
        self.defined(key, |writer| {
            let mut properties = Map::new();
            for field in object.fields() {
                let schema = writer.field(field);
                for alias in field.aliases {
                    let mut schema = schema.clone();
                    schema["description"] = format!("Another name for `{}`.", field.name).into();
                    schema["doNotSuggest"] = true.into();
                    properties.insert((*alias).into(), schema);
                }
                properties.insert(field.name.into(), schema);
            }
            json!({"description": object.about, "properties": properties, "additionalProperties": false})
        })
    }

    fn union(&mut self, union: &Union) -> Value {
        self.defined(key(union.name), |writer| {
            let members = union.members.iter();
            let cases = members.clone().map(|member| {
                let fields = writer.object(member, member_key(union, member));
                json!({"if": has_text("type", in_either_case([member.name])), "then": with_required(fields, member)})
            });
            let names: Vec<_> = members.clone().map(|member| member.name).collect();
            let meanings: Vec<_> = members.map(|member| member.about).collect();
            let kind = json!({
                "description": format!("What kind of {} it is.", union.name),
                "anyOf": [{"enum": names, "enumDescriptions": meanings}, in_either_case(names)],
            });
            json!({"required": ["type"], "properties": {"type": kind}, "allOf": cases.collect::<Vec<_>>()})
        })
    }

    /// A definition in a list. It shares its fields with one in a map, which [`without_id`] then denies an `id`.
    fn listed(&mut self, shape: &Shape) -> Value {
        let fields = self.value(shape, false);
        let objects = match shape {
            Shape::Object(object) | Shape::Abbreviated(object) => vec![key(object.name)],
            Shape::Typed(union) => union.members.iter().map(|member| member_key(union, member)).collect(),
            _ => Vec::new(),
        };
        for object in objects {
            self.definitions[&object]["properties"]["id"] = json!({"doNotSuggest": true});
        }
        json!({
            "type": "object",
            "allOf": [fields],
            "properties": {"id": {"type": ["string", "number"], "description": "Its id."}},
            "anyOf": [{"required": ["id"]}, {"required": ["status_id"]}],
        })
    }

    fn field(&mut self, field: &Field) -> Value {
        let mut schema = self.value(&field.shape, !field.is_required);
        schema["description"] = field.about.into();
        if let Some(default) = field.default.and_then(|text| serde_json::from_str::<Value>(text).ok()) {
            schema["description"] = format!("{} The default is {default}.", field.about).into();
            schema["default"] = default;
        }
        schema
    }

    fn value(&mut self, shape: &Shape, may_be_null: bool) -> Value {
        let mut schema = match shape {
            Shape::Keyword(words) => json!({"enum": words}),
            Shape::Point => json!({"items": self.value(&Shape::Number, false), "minItems": 2, "maxItems": 2}),
            Shape::List(inner) => {
                let item = self.value(inner, false);
                // Outside a list, what is required may be inherited.
                json!({"items": if let Shape::Object(row) = inner { with_required(item, row) } else { item }})
            }
            Shape::Definitions(inner) if shape.can_be_listed() => {
                json!({"additionalProperties": without_id(self.value(inner, true)), "items": self.listed(inner)})
            }
            Shape::Definitions(inner) | Shape::References(inner) => {
                json!({"additionalProperties": self.value(inner, true)})
            }
            Shape::Object(object) | Shape::Abbreviated(object) => {
                json!({"allOf": [self.object(object, key(object.name))]})
            }
            Shape::Typed(union) => json!({"allOf": [self.union(union)]}),
            Shape::Effect => json!({"allOf": [self.union(&EFFECT)]}),
            Shape::Either(shapes) => {
                let choices: Vec<_> = shapes.iter().map(|shape| self.value(shape, may_be_null)).collect();
                return json!({"anyOf": choices});
            }
            Shape::Free => return json!({}),
            _ => json!({}),
        };
        schema["type"] = kinds(shape).iter().copied().chain(may_be_null.then_some("null")).collect();
        if let Some(words) = schema.get_mut("enum").and_then(Value::as_array_mut).filter(|_| may_be_null) {
            words.push(Value::Null);
        }
        schema
    }
}

fn kinds(shape: &Shape) -> &'static [&'static str] {
    match shape {
        Shape::Text | Shape::Keyword(_) => &["string"],
        Shape::Flag => &["boolean"],
        Shape::Whole => &["integer", "string"],
        Shape::Number | Shape::Time | Shape::TimeFormula => &["number", "string"],
        Shape::Formula => &["number", "string", "boolean"],
        Shape::Point | Shape::List(_) => &["array"],
        Shape::Abbreviated(_) => &["number", "string", "object"],
        _ if shape.can_be_listed() => &["object", "array"],
        _ => &["object"],
    }
}

fn with_required(schema: Value, object: &Object) -> Value {
    let demands = object.fields().filter(|field| field.is_required).map(|field| {
        let spellings =
            [&field.name].into_iter().chain(field.aliases).map(|name| json!({"required": [name]}));
        match field.aliases {
            [] => json!({"required": [field.name]}),
            _ => json!({"anyOf": spellings.collect::<Vec<_>>()}),
        }
    });
    json!({"allOf": std::iter::once(schema).chain(demands).collect::<Vec<_>>()})
}
