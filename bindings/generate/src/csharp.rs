//! C#: the raw declarations, and the public rows.

use heck::ToUpperCamelCase;

use crate::interface::{Enum, Function, Interface, Slot, Struct, Type, with_code};
use crate::stamp::{NOTICE, VERSION};

fn raw_type(kind: &Type) -> String {
    match kind {
        Type::Pointer(inner) => format!("{}*", raw_type(inner)),
        Type::Named(name) => match name.as_str() {
            "bool" | "u8" | "c_char" => "byte",
            "u32" | "Name" | "Code" => "uint",
            "u64" | "UnitHandle" => "ulong",
            "i64" | "Millionths" => "long",
            "usize" => "nuint",
            "f64" => "double",
            "c_void" => "void",
            other => other,
        }
        .to_owned(),
    }
}

fn parameter(function: &Function, Slot { name, kind, .. }: &Slot) -> String {
    let kind = match kind {
        // A safe handle frees itself, by its raw value.
        Type::Pointer(inner) if inner.is_opaque() && function.name.ends_with("_free") => "nint".to_owned(),
        Type::Pointer(inner) => match &**inner {
            opaque if opaque.is_opaque() => format!("{}Handle", opaque.name()),
            Type::Pointer(opaque) if opaque.is_opaque() => format!("out {}Handle", opaque.name()),
            _ => raw_type(kind),
        },
        Type::Named(_) => raw_type(kind),
    };
    format!("{kind} {name}")
}

pub fn summary(indent: &str, docs: &str) -> String {
    let docs = docs.replace('&', "&amp;").replace('<', "&lt;");
    format!("{indent}/// <summary>{}</summary>\n", with_code(&docs, |code| format!("<c>{code}</c>")))
}

fn enumeration(item: &Enum) -> String {
    let access = if item.is_public() { "public" } else { "internal" };
    let mut text = format!("\n{}    {access} enum {}\n    {{\n", summary("    ", &item.docs), item.name);
    for variant in &item.variants {
        text +=
            &format!("{}        {} = {},\n", summary("        ", &variant.docs), variant.name, variant.value);
    }
    text + "    }\n"
}

pub fn native(interface: &Interface) -> String {
    let mut text =
        format!("{NOTICE}#pragma warning disable CS0649\nusing System.Runtime.InteropServices;\n\n");
    text += "namespace Peleja\n{\n    internal static unsafe partial class Native\n    {\n";
    text += &format!("        public const string Version = \"{VERSION}\";\n");
    for item in &interface.structs {
        text += &format!("\n        public struct {}\n        {{\n", item.name);
        for field in &item.fields {
            text += &format!("            public {} {};\n", raw_type(&field.kind), field.name);
        }
        text += "        }\n";
    }
    for function in &interface.functions {
        let parameters: Vec<_> = function.parameters.iter().map(|slot| parameter(function, slot)).collect();
        let result = raw_type(&function.result);
        let name = &function.name;
        text += "\n        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]\n";
        text += &format!("        public static extern {result} {name}({});\n", parameters.join(", "));
    }
    text + "    }\n}\n"
}

/// A field's public type, and how it is made from the raw one.
fn conversion(Slot { name, kind, .. }: &Slot) -> (String, String) {
    let (public, made) = match kind.name() {
        "Millionths" => ("Number", format!("Peleja.Number.FromMillionths(raw.{name})")),
        "UnitHandle" => ("UnitId", format!("new UnitId(raw.{name})")),
        "Position" => ("Position", format!("new Position(raw.{name})")),
        "Name" => ("string", format!("battle.Spell(raw.{name})")),
        "bool" => ("bool", format!("raw.{name} != 0")),
        _ => return (raw_type(kind), format!("raw.{name}")),
    };
    (public.to_owned(), made)
}

fn row(Struct { name, docs, fields }: &Struct) -> String {
    let mut text = format!("\n{}    public readonly partial struct {name}\n    {{\n", summary("    ", docs));
    let mut assignments = String::new();
    for field in fields {
        let (kind, made) = conversion(field);
        let property = field.name.to_upper_camel_case();
        text += &format!("{}        public {kind} {property} {{ get; }}\n", summary("        ", &field.docs));
        assignments += &format!("            {property} = {made};\n");
    }
    text += &format!("\n        internal {name}(in Native.{name} raw, Battle battle)\n        {{\n");
    text + &assignments + "        }\n    }\n"
}

pub fn rows(interface: &Interface) -> String {
    let items: String = interface.enums.iter().map(enumeration).chain(interface.rows().map(row)).collect();
    format!("{NOTICE}namespace Peleja\n{{{items}}}\n")
}
