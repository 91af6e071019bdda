//! `peleja describe`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anstyle::Style;
use peleja::{Content, Definition, Language, RestText, Section};
use serde::Serialize;

use crate::files::Overrides;
use crate::language::{WORDS, of_json, spoken};
use crate::problem::{Finished, Problem};
use crate::telling::colors;
use crate::terminal::{self, FAINT, Inert};

/// Write a tooltip for each ability, status and item, from what it really does
#[derive(clap::Args)]
#[command(after_help = "Examples:
  peleja describe examples/raid.json
  peleja describe examples/raid.json ice_lance
  peleja describe examples/mesa/chefe.json --lang pt-BR --json")]
pub struct Arguments {
    /// A scenario, a file of definitions, or a folder of them
    file: PathBuf,
    /// Only what has this id
    id: Option<String>,
    /// Print the tooltips as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    overrides: Overrides,
}

const HEADING: Style = Style::new().bold().underline();

/// Each with the message for its heading.
const SECTIONS: [(Section, &str); 5] = [
    (Section::Unit, "heading-units"),
    (Section::Ability, "heading-abilities"),
    (Section::Item, "heading-items"),
    (Section::Status, "heading-statuses"),
    (Section::DamageType, "heading-damage-types"),
];

#[derive(Serialize)]
struct Tooltip<'a> {
    section: Section,
    id: &'a str,
    name: String,
    text: String,
    /// The designer's own.
    description: Option<&'a str>,
    color: Option<&'a str>,
    icon: Option<&'a str>,
}

#[derive(Serialize)]
struct Described<'a> {
    language: &'static str,
    tooltips: &'a [Tooltip<'a>],
    /// With the rewards, of a campaign.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    rests: &'a [RestText<'a>],
    /// The named formulas that the texts name.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    formulas: &'a [NamedFormula<'a>],
}

#[derive(Serialize)]
struct NamedFormula<'a> {
    /// With its parameters.
    name: &'a str,
    formula: &'a str,
}

pub fn run(arguments: &Arguments) -> Finished {
    let content = arguments.overrides.load_quietly(&arguments.file)?;
    let language = if arguments.json { of_json() } else { spoken() };
    let mut rests = content.describe_rests(language);
    rests.retain(|rest| arguments.id.as_ref().is_none_or(|id| id == rest.id));
    let definitions = match &arguments.id {
        Some(id) if !rests.is_empty() => content.definitions_named(id).unwrap_or_default(),
        Some(id) => content
            .definitions_named(id)
            .map_err(|error| Problem::with_file(&arguments.file, error.text(spoken())))?,
        None => all_of(&content),
    };
    let tooltips: Vec<_> = definitions.into_iter().map(|definition| tooltip(definition, language)).collect();
    let texts = tooltips.iter().map(|it| &*it.text).chain(rests.iter().map(|it| &*it.text));
    let formulas = content.formulas_named_in(texts).into_iter();
    let formulas: Vec<_> = formulas.map(|(name, formula)| NamedFormula { name, formula }).collect();
    let described =
        Described { language: language.tag(), tooltips: &tooltips, rests: &rests, formulas: &formulas };
    if arguments.json {
        terminal::print_json(&described)?;
    } else {
        print(&described, language)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn all_of(content: &Content) -> Vec<Definition<'_>> {
    SECTIONS.iter().flat_map(|&(section, _)| content.definitions(section)).collect()
}

fn tooltip(definition: Definition<'_>, language: Language) -> Tooltip<'_> {
    Tooltip {
        section: definition.section(),
        id: definition.id(),
        name: definition.name(language),
        text: definition.describe(language),
        description: definition.description(),
        color: definition.color(),
        icon: definition.icon(),
    }
}

fn print(Described { tooltips, rests, formulas, .. }: &Described, language: Language) -> io::Result<()> {
    let mut out = terminal::output();
    let words = WORDS.of(language);
    let mut gap = "";
    let width = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0).min(100));
    let wrapping =
        textwrap::Options::new(width.unwrap_or(usize::MAX)).initial_indent("    ").subsequent_indent("    ");
    let of_section = |(section, heading)| {
        let listed = tooltips.iter().filter(|tooltip| tooltip.section == section);
        (heading, listed.map(|it| (it.id, &*it.name, &*it.text, it.color)).collect::<Vec<_>>())
    };
    let rests = ("heading-rests", rests.iter().map(|it| (it.id, it.name, &*it.text, None)).collect());
    for (heading, entries) in
        SECTIONS.map(of_section).into_iter().chain([rests]).filter(|it| !it.1.is_empty())
    {
        writeln!(
            out,
            "{}{HEADING}{}{HEADING:#}",
            std::mem::replace(&mut gap, "\n"),
            words.say(heading, &[])
        )?;
        for (id, name, text, color) in entries {
            let style = Style::new().bold().fg_color(color.and_then(colors::color));
            writeln!(out, "  {style}{}{style:#} {FAINT}({}){FAINT:#}", Inert(name), Inert(id))?;
            writeln!(out, "{}", textwrap::fill(&Inert(text).to_string(), &wrapping))?;
        }
    }
    if !formulas.is_empty() {
        writeln!(out, "\n{HEADING}{}{HEADING:#}", words.say("heading-formulas", &[]))?;
    }
    for NamedFormula { name, formula } in *formulas {
        writeln!(out, "  {} = {}", Inert(name), Inert(formula))?;
    }
    out.flush()
}
