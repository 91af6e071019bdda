//! TypeScript: the public rows, and what reads each from the memory of the WebAssembly module.

use heck::{ToLowerCamelCase, ToSnakeCase};

use crate::interface::{Enum, Interface, Slot, Struct};
use crate::stamp::NOTICE;

/// No row has it: its words come with each error, as the `code`.
const ERROR_KIND: &str = "ErrorKind";

/// A field that follows from another: its name, its docs, that other field, and how that compares with null.
fn derived(row: &str) -> Option<(&'static str, &'static str, &'static str, &'static str)> {
    match row {
        "Standing" => Some(("isOver", "Whether the battle has ended.", "outcome", "!==")),
        "ActionRow" => Some(("isLegal", "Whether nothing forbids it.", "reason", "===")),
        _ => None,
    }
}

/// The variant `None` is null.
fn enumeration(Enum { name, docs, variants }: &Enum) -> String {
    let words = variants.iter().map(|variant| (variant, variant.name.to_snake_case()));
    let members = words.clone().filter(|(_, word)| word != "none");
    let members: String =
        members.map(|(variant, word)| format!("\n  /** {} */\n  | \"{word}\"", variant.docs)).collect();
    if name == ERROR_KIND {
        return format!("\n/** {docs} */\nexport type ErrorCode ={members};\n");
    }
    let table = words.map(|(variant, word)| match word.as_str() {
        "none" => format!("  {}: null,\n", variant.value),
        _ => format!("  {}: \"{word}\",\n", variant.value),
    });
    let table = format!(
        "/** @internal */\nexport const {} = {{\n{}}} as const;\n",
        name.to_lower_camel_case(),
        String::from_iter(table)
    );
    format!("\n/** {docs} */\nexport type {name} ={members};\n\n{table}")
}

/// A field's public type, the expression that reads it at that byte of its row, and its size in bytes.
///
/// The expressions are written out, since a row has more fields than a JavaScript engine will inline calls for.
fn reading(interface: &Interface, Slot { name, kind, .. }: &Slot, offset: usize) -> (String, String, usize) {
    let at = |further: usize| format!("at + {}", offset / 4 + further);
    let word = |further| format!("words[{}]!", at(further));
    let integer = |further| format!("{} * 2 ** 32 + ({} >>> 0)", word(further + 1), word(further));
    let number = |further| format!("({}) / 1e6", integer(further));
    let unit = format!("unit(words, {})", at(0));
    let (public, value, size) = match kind.name() {
        "bool" => ("boolean", format!("({} & {:#x}) !== 0", word(0), 0xff_u32 << (offset % 4 * 8)), 1),
        "u32" => ("number", format!("{} >>> 0", word(0)), 4),
        "Name" => ("string", format!("memory.name({})", word(0)), 4),
        "u64" if name == "seed" => ("bigint", format!("bits(words, {})", at(0)), 8),
        "u64" | "i64" => ("number", integer(0), 8),
        "Millionths" => ("number", number(0), 8),
        "UnitHandle" if name == "handle" => ("UnitId", unit, 8),
        "UnitHandle" => ("UnitId | null", format!("({} | {}) === 0 ? null : {unit}", word(0), word(1)), 8),
        "Position" => ("Position", format!("{{ x: {}, y: {} }}", number(0), number(2)), 16),
        name => {
            let item = interface.enums.iter().find(|item| item.name == name).expect("a row has a new type");
            let or_null = if item.variants[0].name == "None" { " | null" } else { "" };
            let table = format!("keywords.{}", name.to_lower_camel_case());
            let value = format!("{table}[{} as keyof typeof {table}]", word(0));
            return (format!("keywords.{name}{or_null}"), value, 4);
        }
    };
    (public.to_owned(), value, size)
}

fn row(interface: &Interface, Struct { name, docs, fields }: &Struct) -> String {
    let mut declarations = String::new();
    let mut values = String::new();
    let mut offset = 0_usize;
    let mut row_alignment = 1;
    for field in fields {
        let (.., size) = reading(interface, field, 0);
        // As `repr(C)` lays a struct out on wasm32.
        let alignment = size.min(8);
        offset = offset.next_multiple_of(alignment);
        row_alignment = row_alignment.max(alignment);
        let (kind, value, _) = reading(interface, field, offset);
        let property = field.name.to_lower_camel_case();
        let docs = field.docs.replace("; 0 in", "; null in");
        declarations += &format!("  /** {docs} */\n  readonly {property}: {kind};\n");
        values += &format!("    {property}: {value},\n");
        if let Some((property, docs, _, test)) = derived(name).filter(|derived| derived.2 == field.name) {
            declarations += &format!("  /** {docs} */\n  readonly {property}: boolean;\n");
            values += &format!("    {property}: {value} {test} null,\n");
        }
        offset += size;
    }
    let docs = docs.replace("are 0", "are 0, empty or null");
    let size = offset.next_multiple_of(row_alignment) / 4;
    let memory = if values.contains("memory.") { ", memory" } else { "" };
    let layout = format!("export const {}: Layout<{name}>", name.to_lower_camel_case());
    format!(
        "\n/** {docs} */\nexport interface {name} {{\n{declarations}}}\n\n/** @internal */\n{layout} = {{\n  \
         size: {size},\n  read: (words, at{memory}) => ({{\n{values}  }}),\n}};\n"
    )
}

pub fn keywords(interface: &Interface) -> String {
    let is_used = |item: &&Enum| {
        let mut fields = interface.rows().flat_map(|row| &row.fields);
        item.name == ERROR_KIND || fields.any(|field| field.kind.name() == item.name)
    };
    format!("{NOTICE}{}", String::from_iter(interface.enums.iter().filter(is_used).map(enumeration)))
}

pub fn rows(interface: &Interface) -> String {
    let imports = r#"import * as keywords from "./keywords.g.js";
import { bits, unit, type Layout } from "./memory.js";
import type { Position, UnitId } from "./values.js";"#;
    format!("{NOTICE}{imports}\n{}", String::from_iter(interface.rows().map(|item| row(interface, item))))
}
