//! Dart: the raw declarations, and the public rows.

use heck::ToLowerCamelCase;

use crate::interface::{Enum, Interface, Slot, Struct, Type};
use crate::stamp::{NOTICE, VERSION};

/// The type as `dart:ffi` names it, and as Dart code sees it.
fn raw_type(interface: &Interface, kind: &Type) -> (String, String) {
    let name = match kind {
        Type::Named(name) => name.as_str(),
        Type::Pointer(inner) => {
            let pointer = format!("Pointer<{}>", raw_type(interface, inner).0);
            return (pointer.clone(), pointer);
        }
    };
    let (native, seen) = match name {
        "bool" => ("Bool", "bool"),
        "u8" | "c_char" => ("Uint8", "int"),
        "u32" | "Name" | "Code" => ("Uint32", "int"),
        "u64" | "UnitHandle" => ("Uint64", "int"),
        "i64" | "Millionths" => ("Int64", "int"),
        "usize" => ("Size", "int"),
        "f64" => ("Double", "double"),
        "c_void" => ("Void", "void"),
        _ if kind.is_opaque() => ("Void", "void"),
        _ if interface.is_enum(name) => ("Uint32", "int"),
        _ => (name, name),
    };
    (native.to_owned(), seen.to_owned())
}

pub fn release() -> String {
    format!("{NOTICE}\n/// The release that these declarations are of.\nconst release = '{VERSION}';\n")
}

pub fn native(interface: &Interface) -> String {
    let mut text = format!("{NOTICE}// dart format off\n// ignore_for_file: public_member_api_docs\n");
    text += "import 'dart:ffi';\n\nimport 'library.dart';\n";
    text.extend(interface.enums.iter().filter(|item| !item.is_public()).map(enumeration));
    for item in &interface.structs {
        text += &format!("\nfinal class {} extends Struct {{\n", item.name);
        for field in &item.fields {
            let (native, seen) = raw_type(interface, &field.kind);
            let annotation = if native == seen { String::new() } else { format!("@{native}() ") };
            text += &format!("  {annotation}external {seen} {};\n", field.name.to_lower_camel_case());
        }
        text += "}\n";
    }
    for function in &interface.functions {
        let (native, seen): (Vec<_>, Vec<_>) =
            function.parameters.iter().map(|slot| raw_type(interface, &slot.kind)).unzip();
        let result = raw_type(interface, &function.result);
        let symbol = &function.name;
        let name = symbol.trim_start_matches("peleja_").to_lower_camel_case();
        text += &format!("\nfinal {name} = library.lookupFunction<\n");
        text += &format!("  {} Function({}),\n", result.0, native.join(", "));
        text += &format!("  {} Function({})\n>('{symbol}');\n", result.1, seen.join(", "));
    }
    text
}

fn enumeration(Enum { name, docs, variants }: &Enum) -> String {
    let variants = variants.iter().map(|variant| {
        format!("  /// {}\n  {}({})", variant.docs, variant.name.to_lower_camel_case(), variant.value)
    });
    let text = format!("\n/// {docs}\nenum {name} {{\n{};\n\n", variants.collect::<Vec<_>>().join(",\n"));
    text + &format!(
        "  const {name}(this.code);\n\n  /// Its number in the C library.\n  final int code;\n}}\n"
    )
}

/// A field's public type, and how it is made from the raw one.
fn conversion(interface: &Interface, Slot { name, kind, .. }: &Slot) -> (String, String) {
    let raw = format!("raw.{}", name.to_lower_camel_case());
    let (public, made) = match kind.name() {
        "Millionths" => ("double", format!("_toDouble({raw})")),
        "UnitHandle" if name == "handle" => ("UnitId", format!("UnitId._({raw})")),
        "UnitHandle" => ("UnitId?", format!("UnitId._orNull({raw})")),
        "Position" => ("Position", format!("_toPosition({raw})")),
        "Name" => ("String", format!("spell({raw})")),
        name if interface.is_enum(name) => (name, format!("{name}.values[{raw}]")),
        _ => return (raw_type(interface, kind).1, raw),
    };
    (public.to_owned(), made)
}

fn row(interface: &Interface, Struct { name, docs, fields }: &Struct) -> String {
    let mut initialisers = Vec::new();
    let mut declarations = String::new();
    for field in fields {
        let (kind, made) = conversion(interface, field);
        let property = field.name.to_lower_camel_case();
        initialisers.push(format!("{property} = {made}"));
        declarations += &format!("\n  /// {}\n  final {kind} {property};\n", field.docs);
    }
    let constructor = format!(
        "  {name}._(c.{name} raw, String Function(int) spell)\n    : {};\n",
        initialisers.join(",\n      ")
    );
    format!("\n/// {docs}\nfinal class {name} {{\n{constructor}{declarations}}}\n")
}

pub fn rows(interface: &Interface) -> String {
    let enums = interface.enums.iter().filter(|item| item.is_public()).map(enumeration);
    let items: String = enums.chain(interface.rows().map(|item| row(interface, item))).collect();
    format!("{NOTICE}// dart format off\npart of '../peleja.dart';\n{items}")
}
