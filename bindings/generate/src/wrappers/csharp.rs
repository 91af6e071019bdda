//! The methods of C#'s `Battle`.

use heck::ToUpperCamelCase;

use crate::calls::{Call, between};
use crate::csharp::summary;
use crate::stamp::NOTICE;

const OPENING: &str = "#nullable enable
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Peleja.Native;

namespace Peleja
{
    public sealed unsafe partial class Battle
    {";

/// A list that takes a unit or nothing. The unit goes through `Read`, since a lambda that captured it would make garbage.
fn plain_list(call: &Call, row: &str, signature: &str) -> String {
    let symbol = call.symbol();
    let unit = call.parameters.first().map_or("default", |(unit, _)| unit);
    let bits = if call.parameters.is_empty() { "" } else { "bits, " };
    format!(
        "        public {signature} => Read<Native.{row}, {row}>(
            {unit}, into, (raw, battle) => new {row}(raw, battle),
            (battle, bits, rows, room, count) => {symbol}(battle, {bits}rows, room, count));
"
    )
}

fn method(call: &Call) -> String {
    let symbol = call.symbol();
    let method = if call.name.ends_with("_json") { call.name.clone() } else { call.getter(&call.name) };
    let method = method.to_upper_camel_case();
    let summary = summary("        ", &call.docs);
    let arguments = call.camel_case(|sort| sort.csharp);
    let declared = arguments.declared.join(", ");
    let mut lines = arguments.before;
    let signature = if let Some(row) = &call.row {
        let declared = between(&[], &arguments.declared, &[&format!("List<{row}>? into = null")]);
        let signature = format!("List<{row}> Get{method}({declared})");
        if call.parameters.len() < 2 && call.parameters.iter().all(|(_, sort)| sort.rust == "UnitHandle") {
            return format!("\n{summary}{}", plain_list(call, row, &signature));
        }
        let passed = between(&["battle"], &arguments.passed, &["rows", "room", "count"]);
        lines.push(format!("return Read<Native.{row}, {row}>("));
        lines.push(format!("    default, into, (raw, battle) => new {row}(raw, battle),"));
        lines.push(format!("    (battle, _, rows, room, count) => {symbol}({passed}));"));
        signature
    } else if let Some(answer) = call.answer {
        lines.push(format!("{} result;", answer.csharp_raw));
        lines.push(format!("Must({symbol}({}));", between(&["handle"], &arguments.passed, &["&result"])));
        lines.push(format!("return {};", answer.csharp.of("result")));
        format!("{} {method}({declared})", answer.csharp.declared)
    } else {
        lines.push(format!("Must({symbol}({}));", between(&["handle"], &arguments.passed, &[])));
        format!("void {method}({declared})")
    };
    if lines.iter().any(|line| line.contains("scratch")) {
        lines.insert(0, "using var scratch = Scratch.Begin();".into());
    }
    let body = lines.join("\n            ");
    format!("\n{summary}        public {signature}\n        {{\n            {body}\n        }}\n")
}

pub fn file(calls: &[Call]) -> String {
    format!("{NOTICE}{OPENING}{}    }}\n}}\n", String::from_iter(calls.iter().map(method)))
}
