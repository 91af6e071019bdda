//! The help in Portuguese. In English it is the comments on the arguments, with `clap`'s own headings.

use clap::builder::Resettable;
use clap::{Arg, Command};
use peleja::{Catalogue, Language};

/// `None` for English, which `clap` writes itself.
pub(super) fn catalogue(language: Language) -> Option<Catalogue> {
    (language != Language::English).then(|| Catalogue::new(language, "", include_str!("pt-BR/help.ftl")))
}

pub fn in_language(mut root: Command, language: Language) -> Command {
    let Some(words) = catalogue(language) else { return root };
    // This adds `--help`, `--version` and `help`, and gives each command the global flags.
    root.build();
    command_in(&words, root)
}

fn command_in(words: &Catalogue, command: Command) -> Command {
    let say = |message: &str| words.say(message, &[]);
    let name = command.get_name().to_owned();
    let header = *command.get_styles().get_header();
    let usage = say("heading-usage");
    let template =
        format!("{{about-with-newline}}\n{header}{usage}:{header:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    let closing = command.get_after_help().map(|english| closing_in(words, &name, &english.to_string()));
    let mut command = command
        .about(say(&format!("command-{name}")))
        .after_help(closing.unwrap_or_default())
        .help_template(template)
        .subcommand_help_heading(kept(say("heading-commands")))
        .subcommand_value_name(kept(say("value-COMMAND")))
        .mut_args(|argument| argument_in(words, &name, argument))
        .mut_subcommands(|subcommand| command_in(words, subcommand));
    let usage = command.render_usage().ansi().to_string();
    let (_heading, line) = usage.split_once(' ').unwrap_or_default();
    command.override_usage(line.replace("OPTIONS", &say("value-OPTIONS")))
}

/// The note, if there is one, and the examples, which are the same in every language.
fn closing_in(words: &Catalogue, command: &str, english: &str) -> String {
    let (note, examples) = english.split_once("Examples:").unwrap_or((english, ""));
    let note =
        if note.is_empty() { String::new() } else { words.say(&format!("note-{command}"), &[]) + "\n\n" };
    format!("{note}{}:{examples}", words.say("heading-examples", &[]))
}

fn argument_in(words: &Catalogue, command: &str, argument: Arg) -> Arg {
    let say = |message: &str| words.say(message, &[]);
    let heading = say(if argument.is_positional() { "heading-arguments" } else { "heading-options" });
    if argument.is_hide_set() {
        return argument;
    }
    let id = argument.get_long().unwrap_or(argument.get_id().as_str());
    let own = format!("{command}-{id}");
    let mut help = say(&if words.has(&own) { own } else { format!("option-{id}") });
    let mut argument = argument.help_heading(kept(heading)).long_help(Resettable::Reset);
    if argument.get_action().takes_values() {
        let defaults = argument.get_default_values().iter().map(|value| value.to_string_lossy().into_owned());
        let choices = argument.get_possible_values().into_iter().map(|value| value.get_name().to_owned());
        for (message, values) in
            [("default-value", Vec::from_iter(defaults)), ("possible-values", choices.collect())]
        {
            if !values.is_empty() {
                help = format!("{help} {}", words.format(message, &[("values", values.join(", "))]));
            }
        }
        let names = argument.get_value_names().unwrap_or_default().iter();
        let names: Vec<_> = names.map(|name| kept(value_name_in(words, name))).collect();
        argument = argument.value_names(names).hide_default_value(true).hide_possible_values(true);
    }
    argument.help(help)
}

/// Each word in capitals is a placeholder, as in `PATH=FROM..TO`.
fn value_name_in(words: &Catalogue, english: &str) -> String {
    let is_sign = |letter: char| !letter.is_ascii_uppercase();
    let piece_in = |piece: &str| match piece.split_at(piece.find(is_sign).unwrap_or(piece.len())) {
        ("", sign) => sign.to_owned(),
        (name, sign) => words.say(&format!("value-{name}"), &[]) + sign,
    };
    english.split_inclusive(is_sign).map(piece_in).collect()
}

/// `clap` takes only names that last as long as the program.
fn kept(text: String) -> &'static str {
    text.leak()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    /// A message that the catalogue lacks is a panic here, or else shows as its own id.
    #[test]
    fn every_command_and_option_has_help_in_portuguese() {
        let root = in_language(crate::Arguments::command(), Language::Portuguese);
        for command in root.get_subcommands().chain([&root]) {
            let shown = command.get_arguments().filter(|argument| !argument.is_hide_set());
            for help in shown.map(Arg::get_help).chain([command.get_about()]) {
                let help = help.unwrap().to_string();
                assert!(help.starts_with(char::is_uppercase), "{}: {help}", command.get_name());
            }
        }
    }
}
