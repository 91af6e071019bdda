//! Content as a single file, for tools that write a changed copy of it.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::Content;
use super::compile::{Kind, Survey};
use super::library::{Library, given_rules};
use super::read::{self, Document, Node};
use super::report::{LoadError, Report};
use super::sources::Sources;

/// A number that a float would change is kept as text, which means the same in any field that takes a number.
fn exact_json(node: &Node) -> Value {
    match &node.value {
        read::Value::List(items) => items.iter().map(exact_json).collect(),
        read::Value::Map(entries) => {
            entries.iter().map(|entry| (&*entry.key, exact_json(&entry.node))).collect()
        }
        read::Value::Number(digits) if digits.len() > f64::DIGITS as usize && digits.contains('.') => {
            (**digits).into()
        }
        _ => node.to_json(),
    }
}

impl Content {
    /// The latest revision as one file that includes nothing, with its spreadsheets and overrides written out. With
    /// `only_reachable`, it has just what the scenario can reach.
    ///
    /// # Errors
    /// If it was stored by an earlier release, and has faults by the checks of this one.
    #[doc(hidden)]
    pub fn as_one_file(&self, only_reachable: bool) -> Result<Value, LoadError> {
        let pruned = only_reachable.then(|| self.pruned(&[(Kind::Scenario, "")])).transpose()?;
        let sources = match pruned.as_ref().and_then(|revisions| revisions.last()) {
            Some(written) => Sources::replaying(Arc::new(written.bundle())),
            None => self.sources(),
        };
        let mut report = Report::default();
        let Some(reading) = read::read(&sources, &mut report) else { return Err(report.into_error()) };
        let mut library = Library::new(&reading, &mut report);
        let given = given_rules(&reading, &mut report);
        let Some(surveyed) = Survey::new(&reading, &mut report).map(|survey| survey.written) else {
            return Err(report.into_error());
        };

        let mut file = Map::new();
        let allowed = reading
            .documents
            .iter()
            .flat_map(Document::roots)
            .flat_map(|root| root.items_of("allow_warnings"));
        let allowed: std::collections::BTreeSet<_> = allowed.filter_map(Node::text).collect();
        file.extend(
            (!allowed.is_empty()).then(|| ("allow_warnings".to_owned(), allowed.into_iter().collect())),
        );
        // The scenario and the rules are surveyed last, and read best first.
        let (definitions, settings) = surveyed.split_at(surveyed.len().saturating_sub(2));
        for written in settings.iter().rev().chain(definitions) {
            let section = match written.kind {
                Kind::Scenario => {
                    file.extend(
                        written.node.entries().map(|entry| (entry.key.to_string(), exact_json(&entry.node))),
                    );
                    continue;
                }
                Kind::Rules => {
                    let built_in = |key: &str| reading.built_in.get("rules").and_then(|rules| rules.get(key));
                    let rules = written.node.all_entries().iter().filter(|rule| {
                        given.entry(&rule.key).is_some()
                            || !built_in(&rule.key).is_some_and(|it| it.agrees_with(&rule.node))
                    });
                    let mut rules: Map<_, _> =
                        rules.map(|rule| (rule.key.to_string(), exact_json(&rule.node))).collect();
                    // A `null` takes a rule away, so it is not among those that are left.
                    let taken =
                        reading.built_in.entries_of("rules").filter(|rule| !written.node.has(&rule.key));
                    rules.extend(taken.map(|rule| (rule.key.to_string(), Value::Null)));
                    file.extend((!rules.is_empty()).then(|| ("rules".to_owned(), rules.into())));
                    continue;
                }
                Kind::Stat => "stats",
                Kind::Formula => "formulas",
                Kind::Lookup => "tables",
                Kind::DamageType => "damage_types",
                Kind::Status => "statuses",
                Kind::Item => "items",
                Kind::Ability => "abilities",
                Kind::Unit => "units",
            };
            let Some(own) = library.section(section).and_then(|section| section.get(&written.name)) else {
                continue;
            };
            // An override applies to all that a definition inherits, so one that has any is written out whole.
            let (section, definition) = match (own.overrides.is_empty(), exact_json(&written.node)) {
                (true, _) if own.at.is_built_in() => continue,
                (true, _) => (own.section.name, exact_json(&own.node)),
                (false, Value::Object(mut whole)) => {
                    whole.shift_remove("extends");
                    (if own.section.name == "terrains" { own.section.name } else { section }, whole.into())
                }
                (false, plain) => (own.section.name, plain),
            };
            let key = match &*own.parameters {
                [] => written.name.to_string(),
                parameters => format!("{}({})", written.name, parameters.join(", ")),
            };
            file.entry(section).or_insert_with(|| Map::new().into())[key] = definition;
        }
        Ok(file.into())
    }
}
