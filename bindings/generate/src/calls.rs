//! The methods of the shared layer that get generated wrappers: each host call, each question about the map, and each
//! that fills a list of rows.

use std::error::Error;
use std::path::{Path, PathBuf};

use heck::ToLowerCamelCase;
use quote::ToTokens;
use syn::{FnArg, ImplItem, ImplItemFn, Item, ReturnType, Visibility};

use crate::answers::{ANSWERS, Answer, JSON};
use crate::interface::docs;
use crate::sorts::{SORTS, Sort, Words};

pub struct Call {
    pub name: String,
    pub docs: String,
    pub parameters: Vec<(String, &'static Sort)>,
    /// For a list: the type of its rows.
    pub row: Option<String>,
    /// For a question: what it gives back.
    pub answer: Option<&'static Answer>,
    /// `?` if the method can fail.
    pub question_mark: &'static str,
}

/// A call's parameters in one language.
#[derive(Default)]
pub struct Arguments {
    pub declared: Vec<String>,
    pub before: Vec<String>,
    pub passed: Vec<String>,
}

impl Call {
    /// Its function in the C library.
    pub fn symbol(&self) -> String {
        // `peleja_battle_set_control` takes a flag, and C has no overloads.
        let name = if self.name == "set_control" { "set_unit_control" } else { &self.name };
        format!("peleja_battle_{name}")
    }

    /// Its name in the languages that parse JSON for their users.
    pub fn plain_name(&self) -> &str {
        self.name.trim_end_matches("_json")
    }

    /// Its name in Godot and C#, where `get` goes before a noun.
    pub fn getter(&self, name: &str) -> String {
        let is_a_noun = self.answer.is_some_and(|answer| answer.stub != "bool");
        if is_a_noun { format!("get_{name}") } else { name.to_owned() }
    }

    pub fn snake_case(&self, language: impl Fn(&Sort) -> Words) -> Arguments {
        self.arguments(str::to_owned, language)
    }

    pub fn camel_case(&self, language: impl Fn(&Sort) -> Words) -> Arguments {
        self.arguments(str::to_lower_camel_case, language)
    }

    fn arguments(&self, spell: fn(&str) -> String, language: impl Fn(&Sort) -> Words) -> Arguments {
        let mut arguments = Arguments::default();
        for (name, sort) in &self.parameters {
            let words = language(sort);
            let fill = |text: &str| (!text.is_empty()).then(|| text.replace('$', &spell(name)));
            arguments.declared.extend(fill(words.declared));
            arguments.before.extend(fill(words.before));
            arguments.passed.extend(fill(words.passed));
        }
        // C# allows `params` only on the last.
        for declared in arguments.declared.iter_mut().rev().skip(1) {
            *declared = declared.trim_start_matches("params ").to_owned();
        }
        arguments
    }
}

/// A call's own arguments, between those that a wrapper adds.
pub fn between(first: &[&str], own: &[String], last: &[&str]) -> String {
    [first, &own.iter().map(String::as_str).collect::<Vec<_>>(), last].concat().join(", ")
}

fn written(syntax: &impl ToTokens) -> String {
    syntax.to_token_stream().to_string().replace(' ', "")
}

fn answer_of(name: &str, output: &ReturnType) -> Result<&'static Answer, String> {
    let kind = written(output).replace("->", "");
    let answer =
        if name.ends_with("_json") { Some(&JSON) } else { ANSWERS.iter().find(|answer| answer.rust == kind) };
    answer.ok_or(format!("`{name}` gives a {kind}: add that type to generate/src/answers.rs"))
}

fn call_of(method: &ImplItemFn, source: &Path) -> Result<Option<Call>, Box<dyn Error>> {
    let name = method.sig.ident.to_string();
    let typed = method.sig.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(input) => Some((written(&input.pat), written(&input.ty))),
        FnArg::Receiver(_) => None,
    });
    let mut typed: Vec<_> = typed.collect();
    let rows = typed.pop_if(|(_, kind)| kind.starts_with("&mutVec<") && kind.ends_with("Row>"));
    let row = rows.map(|(_, kind)| kind.replace("&mutVec<", "").replace('>', ""));
    let is_host_call = source.ends_with("calls.rs");
    let is_question = source.ends_with("maps.rs") && row.is_none();
    if !matches!(method.vis, Visibility::Public(_)) || (row.is_none() && !is_host_call && !is_question) {
        return Ok(None);
    }
    let answer = is_question.then(|| answer_of(&name, &method.sig.output)).transpose()?;
    let mut parameters = Vec::new();
    for (parameter, kind) in typed {
        let sort = SORTS.iter().find(|sort| sort.rust == kind);
        let sort = sort.ok_or(format!("`{name}` takes a {kind}: add that type to generate/src/sorts.rs"))?;
        parameters.push((parameter, sort));
    }
    let question_mark = if matches!(method.sig.output, ReturnType::Default) { "" } else { "?" };
    Ok(Some(Call { name, docs: docs(&method.attrs), parameters, row, answer, question_mark }))
}

pub fn read(sources: &[PathBuf]) -> Result<Vec<Call>, Box<dyn Error>> {
    let mut calls = Vec::new();
    for source in sources {
        for item in syn::parse_file(&std::fs::read_to_string(source)?)?.items {
            let Item::Impl(block) = item else { continue };
            for member in &block.items {
                let ImplItem::Fn(method) = member else { continue };
                calls.extend(call_of(method, source)?);
            }
        }
    }
    Ok(calls)
}
