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

fn method(call: &Call) -> String {
    let symbol = call.symbol();
    let method = call.name.to_upper_camel_case();
    let summary = summary("        ", &call.docs);
    let arguments = call.camel_case(|sort| sort.csharp);
    if let Some(row) = &call.row {
        // The unit goes through `Read`, since a lambda that captured it would make garbage.
        let declared = between(&[], &arguments.declared, &[&format!("List<{row}>? into = null")]);
        let unit = call.parameters.first().map_or("default", |(unit, _)| unit);
        let bits = if call.parameters.is_empty() { "" } else { "bits, " };
        return format!(
            "
{summary}        public List<{row}> Get{method}({declared}) => Read<Native.{row}, {row}>(
            {unit}, into, (raw, battle) => new {row}(raw, battle),
            (battle, bits, rows, room, count) => {symbol}(battle, {bits}rows, room, count));
"
        );
    }
    let mut lines = arguments.before;
    lines.push(format!("Must({symbol}({}));", between(&["handle"], &arguments.passed, &[])));
    if lines.iter().any(|line| line.contains("scratch")) {
        lines.insert(0, "using var scratch = Scratch.Begin();".into());
    }
    let declared = arguments.declared.join(", ");
    let body = lines.join("\n            ");
    format!(
        "\n{summary}        public void {method}({declared})\n        {{\n            {body}\n        }}\n"
    )
}

pub fn file(calls: &[Call]) -> String {
    format!("{NOTICE}{OPENING}{}    }}\n}}\n", String::from_iter(calls.iter().map(method)))
}
