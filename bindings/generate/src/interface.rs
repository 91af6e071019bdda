//! What the C library exports, read from its source.

use std::error::Error;
use std::path::PathBuf;

use syn::{Attribute, Expr, FnArg, Item, Lit, Meta, Pat, ReturnType};

/// A type in a signature or a field.
#[derive(Clone, PartialEq)]
pub enum Type {
    Named(String),
    Pointer(Box<Type>),
}

/// A field or a parameter.
pub struct Slot {
    pub name: String,
    pub docs: String,
    pub kind: Type,
}

pub struct Struct {
    pub name: String,
    pub docs: String,
    pub fields: Vec<Slot>,
}

pub struct Variant {
    pub name: String,
    pub docs: String,
    pub value: String,
}

pub struct Enum {
    pub name: String,
    pub docs: String,
    pub variants: Vec<Variant>,
}

pub struct Function {
    pub name: String,
    pub parameters: Vec<Slot>,
    pub result: Type,
}

#[derive(Default)]
pub struct Interface {
    pub structs: Vec<Struct>,
    pub enums: Vec<Enum>,
    pub functions: Vec<Function>,
}

impl Type {
    fn of(written: &syn::Type) -> Self {
        match written {
            syn::Type::Ptr(pointer) => Self::Pointer(Box::new(Self::of(&pointer.elem))),
            syn::Type::Path(path) => Self::Named(path.path.segments[0].ident.to_string()),
            _ => panic!("only names and pointers can cross into C"),
        }
    }

    /// Its name; the empty text for a pointer.
    pub fn name(&self) -> &str {
        if let Self::Named(name) = self { name } else { "" }
    }

    /// Whether it stands behind a handle.
    pub fn is_opaque(&self) -> bool {
        ["Battle", "Campaign", "Content", "Snapshot"].contains(&self.name())
    }
}

/// The doc comment on one line, with each link reduced to its text.
pub fn docs(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => Some(literal(&pair.value)),
        _ => None,
    });
    lines.collect::<String>().trim().replace(['[', ']'], "")
}

fn literal(expression: &Expr) -> String {
    match expression {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => text.value(),
        Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }) => number.base10_digits().to_owned(),
        _ => panic!("docs and the values of variants must be literals"),
    }
}

fn has_layout(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident("repr"))
}

impl Interface {
    pub fn read(sources: &[PathBuf]) -> Result<Self, Box<dyn Error>> {
        let mut interface = Self::default();
        for source in sources {
            syn::parse_file(&std::fs::read_to_string(source)?)?
                .items
                .iter()
                .for_each(|item| interface.add(item));
        }
        Ok(interface)
    }

    fn add(&mut self, item: &Item) {
        match item {
            Item::Struct(item) if has_layout(&item.attrs) => {
                let fields = item.fields.iter().filter_map(|field| {
                    let name = field.ident.as_ref()?.to_string();
                    Some(Slot { name, docs: docs(&field.attrs), kind: Type::of(&field.ty) })
                });
                self.structs.push(Struct {
                    name: item.ident.to_string(),
                    docs: docs(&item.attrs),
                    fields: fields.collect(),
                });
            }
            Item::Enum(item) if has_layout(&item.attrs) => {
                let variants = item.variants.iter().map(|variant| Variant {
                    name: variant.ident.to_string(),
                    docs: docs(&variant.attrs),
                    value: literal(&variant.discriminant.as_ref().expect("each variant states its value").1),
                });
                self.enums.push(Enum {
                    name: item.ident.to_string(),
                    docs: docs(&item.attrs),
                    variants: variants.collect(),
                });
            }
            Item::Fn(item) if item.sig.abi.is_some() => {
                let parameters = item.sig.inputs.iter().filter_map(|input| {
                    let FnArg::Typed(input) = input else { return None };
                    let Pat::Ident(name) = &*input.pat else { return None };
                    Some(Slot {
                        name: name.ident.to_string(),
                        docs: String::new(),
                        kind: Type::of(&input.ty),
                    })
                });
                let result = match &item.sig.output {
                    ReturnType::Default => Type::Named("c_void".into()),
                    ReturnType::Type(_, result) => Type::of(result),
                };
                self.functions.push(Function {
                    name: item.sig.ident.to_string(),
                    parameters: parameters.collect(),
                    result,
                });
            }
            _ => {}
        }
    }

    pub fn is_enum(&self, name: &str) -> bool {
        self.enums.iter().any(|item| item.name == name)
    }

    /// The structs that users of C# and Dart read.
    pub fn rows(&self) -> impl Iterator<Item = &Struct> {
        self.structs.iter().filter(|item| item.name.ends_with("Row") || item.name == "Standing")
    }
}

impl Enum {
    /// C# and Dart make effects with constructors, so their kinds stay inside.
    pub fn is_public(&self) -> bool {
        self.name != "EffectKind"
    }
}

/// Rewrites what stands between backticks.
pub fn with_code(docs: &str, rewrite: impl Fn(&str) -> String) -> String {
    let parts = docs.split('`').enumerate();
    parts.map(|(place, part)| if place % 2 == 1 { rewrite(part) } else { part.to_owned() }).collect()
}
