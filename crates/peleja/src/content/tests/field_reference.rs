//! Writes the manual's field reference from the tables of fields.

use std::fmt::Write;

use crate::content::schema::{EFFECT, FILE, Field, Object, PRESENTATION, SHORT_FORM, Shape, Union};

const INTRODUCTION: &str = "# Fields

<!-- Generated from crates/peleja/src/content/schema. To renew it: PELEJA_WRITE_DOCS=1 cargo test -p peleja --lib field_reference -->

Every field that a file can have. [File format](format.md) says how numbers, times and formulas are written, and [Rules](rules.md)
what the fields do in a battle. `peleja schema` gives the same to an editor.

A file, a team entry and every definition also have the [common fields](#common-fields).
";

/// Every object that is not a member of a union, each after the first that holds it.
pub(super) fn objects() -> Vec<&'static Object> {
    fn gather(shape: &Shape, found: &mut Vec<&'static Object>) {
        match shape {
            Shape::Object(object) | Shape::Abbreviated(object)
                if found.iter().all(|it| it.name != object.name) =>
            {
                found.push(object);
                object.fields().for_each(|field| gather(&field.shape, found));
            }
            Shape::List(inner) | Shape::Definitions(inner) | Shape::References(inner) => gather(inner, found),
            Shape::Either(shapes) => shapes.iter().for_each(|shape| gather(shape, found)),
            _ => {}
        }
    }
    let mut found = Vec::new();
    gather(&Shape::Object(&FILE), &mut found);
    EFFECT.members.iter().flat_map(Object::fields).for_each(|field| gather(&field.shape, &mut found));
    found
}

fn bare(name: &str) -> &str {
    ["a ", "an ", "the "].iter().find_map(|article| name.strip_prefix(article)).unwrap_or(name)
}

fn heading(name: &str) -> String {
    let (first, rest) = bare(name).split_at(1);
    first.to_uppercase() + rest
}

fn link(name: &str) -> String {
    format!("[{}](#{})", bare(name), bare(name).replace(' ', "-").replace(['`', '\''], ""))
}

fn kind(shape: &Shape) -> String {
    match shape {
        Shape::Text => "text".into(),
        Shape::Flag => "true or false".into(),
        Shape::Number => "number".into(),
        Shape::Whole => "whole number".into(),
        Shape::Time => "time".into(),
        Shape::Formula => "formula".into(),
        Shape::TimeFormula => "time, or formula".into(),
        Shape::Point => "`[x, y]`".into(),
        Shape::Keyword(words) if words.contains(&"unused") => "[warning codes](warnings.md)".into(),
        Shape::Keyword(words) => words.iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", "),
        Shape::List(inner) => format!("list of {}", kind(inner)),
        Shape::Definitions(inner @ Shape::Either(_)) => format!("map of ({})", kind(inner)),
        Shape::Definitions(inner) if shape.can_be_listed() => format!("map or list of {}", kind(inner)),
        Shape::Definitions(inner) | Shape::References(inner) => format!("map of {}", kind(inner)),
        Shape::Object(object) | Shape::Abbreviated(object) => link(object.name),
        Shape::Typed(union) => link(union.name),
        Shape::Effect => link(EFFECT.name),
        Shape::Either(shapes) => shapes.iter().map(kind).collect::<Vec<_>>().join("; or "),
        Shape::Free => "anything".into(),
    }
}

fn table<'a>(page: &mut String, fields: impl Iterator<Item = &'a Field>) {
    for (place, field) in fields.enumerate() {
        if place == 0 {
            page.push_str("\n| Field | Takes | Default | Meaning |\n|---|---|---|---|\n");
        }
        let names: Vec<_> =
            [&field.name].into_iter().chain(field.aliases).map(|name| format!("`{name}`")).collect();
        let default = match field.default {
            Some(default) => format!("`{}`", default.trim_matches('"')),
            None if field.is_required => "required".into(),
            None => String::new(),
        };
        writeln!(page, "| {} | {} | {default} | {} |", names.join(" or "), kind(&field.shape), field.about)
            .unwrap();
    }
}

fn is_among(field: &Field, others: &[Field]) -> bool {
    others.iter().any(|other| (other.name, other.about) == (field.name, field.about))
}

/// Its members share their first group of fields.
fn union(page: &mut String, union: &Union) {
    let shared = union.members[0].parts[0];
    writeln!(page, "\n## {}\n\nEach has these fields, and those of its `type`.", heading(union.name))
        .unwrap();
    table(page, shared.iter());
    for member in union.members {
        writeln!(page, "\n### `{}`\n\n{}", member.name, member.about).unwrap();
        table(
            page,
            member.fields().filter(|field| !is_among(field, shared) && !is_among(field, PRESENTATION)),
        );
    }
}

fn reference() -> String {
    let mut page = INTRODUCTION.to_owned();
    let all = objects();
    let names = all.iter().map(|object| object.name).chain([EFFECT.name, SHORT_FORM.name]);
    writeln!(page, "\n{}\n\n## Common fields", names.map(link).collect::<Vec<_>>().join(" · ")).unwrap();
    table(&mut page, PRESENTATION.iter());
    for object in all {
        writeln!(page, "\n## {}\n\n{}", heading(object.name), object.about).unwrap();
        table(&mut page, object.fields().filter(|field| !is_among(field, PRESENTATION)));
    }
    [&EFFECT, &SHORT_FORM].into_iter().for_each(|members| union(&mut page, members));
    page
}

#[test]
fn the_manuals_field_reference_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/fields.md");
    if std::env::var_os("PELEJA_WRITE_DOCS").is_some() {
        std::fs::write(path, reference()).unwrap();
    }
    let is_fresh = std::fs::read_to_string(path).unwrap().lines().eq(reference().lines());
    assert!(is_fresh, "docs/fields.md is stale: run this test with PELEJA_WRITE_DOCS=1");
}

#[test]
fn every_description_has_its_portuguese_and_none_is_left_over() {
    use std::collections::BTreeSet;
    let objects: Vec<_> = objects().into_iter().chain(EFFECT.members).chain(SHORT_FORM.members).collect();
    let needed: BTreeSet<_> =
        objects.iter().flat_map(|object| object.fields()).map(|field| field.about).collect();
    let lines = crate::messages::DESCRIPTIONS.lines();
    let translated: BTreeSet<_> = lines.map(|line| line.split_once('\t').unwrap().0).collect();
    assert_eq!(needed.difference(&translated).collect::<Vec<_>>(), [&""; 0]);
    let is_stale = |english: &&&str| objects.iter().all(|object| object.about != **english);
    assert_eq!(translated.difference(&needed).filter(is_stale).collect::<Vec<_>>(), [&""; 0]);
}
