//! The methods of Dart's `Battle`.

use heck::ToLowerCamelCase;

use crate::calls::{Call, between};
use crate::sorts::{Sort, Words, words};
use crate::stamp::NOTICE;

const OPENING: &str = "// dart format off
part of '../peleja.dart';

base mixin _Calls on _Owned, _Reading {";

/// Dart has no type that is a unit or a place, so a call that is aimed has a twin whose name ends in `At`.
fn at_a_place(sort: &Sort) -> Words {
    if sort.rust == "Aim" { words("Position $", "_toTarget(scratch, null, $)") } else { sort.dart }
}

fn method(call: &Call, suffix: &str, language: fn(&Sort) -> Words) -> String {
    let docs = &call.docs;
    let method = call.plain_name().to_lower_camel_case();
    let function = format!("c.{}", call.symbol().trim_start_matches("peleja_").to_lower_camel_case());
    let arguments = call.camel_case(language);
    let signature = format!("{method}{suffix}({})", arguments.declared.join(", "));
    let passed = between(&["_handle"], &arguments.passed, &[]);
    let needs_scratch = passed.contains("scratch");
    let member = match (&call.row, call.answer) {
        (Some(row), _) => {
            let list = format!(
                "_list<c.{row}, {row}>(
    sizeOf<c.{row}>(),
    (rows, room, count) => {function}({passed}, rows, room, count),
    (rows, place) => {row}._(rows[place], _spell),
  )"
            );
            let list = if needs_scratch { format!("Scratch.during((scratch) => {list})") } else { list };
            format!("List<{row}> {signature} => {list}")
        }
        (None, Some(answer)) => {
            let scratch = if needs_scratch { "scratch" } else { "_" };
            let made = answer.dart.of(&format!("({scratch}, result) => {function}({passed}, result)"));
            format!("{} {signature} => {made}", answer.dart.declared)
        }
        _ if needs_scratch => format!("void {signature} => _call((scratch) => {function}({passed}))"),
        _ => format!("void {signature} => _must({function}({passed}))"),
    };
    format!("\n  /// {docs}\n  {member};\n")
}

pub fn file(calls: &[Call]) -> String {
    let mut methods = String::new();
    for call in calls {
        methods += &method(call, "", |sort| sort.dart);
        if call.parameters.iter().any(|(_, sort)| sort.rust == "Aim") {
            methods += &method(call, "At", at_a_place);
        }
    }
    format!("{NOTICE}{OPENING}{methods}}}\n")
}
