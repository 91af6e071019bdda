//! A scenario as one file, and the places in it where a team's tactics go.

use peleja::{Content, Section};
use serde_json::Value;

use super::lessons::Pupil;
use super::playbook::{Playbook, Row};

const LINE_WIDTH: usize = 130;

pub(super) struct Scenario {
    file: Value,
    /// For each pupil, JSON pointers to what gets its tactics: its definition or, if that would reach other units, its entries.
    places: Vec<Vec<String>>,
    given: Playbook,
}

fn pointer(section: &str, key: &str) -> String {
    format!("/{section}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// The `tactics` that a team entry or a unit has or inherits.
fn tactics_of<'a>(file: &'a Value, owner: &'a Value) -> Option<&'a Vec<Value>> {
    let parent = |child: &&'a Value| file["units"].get(child.get("unit").or(child.get("extends"))?.as_str()?);
    // Content that loads has no loop of heirs.
    std::iter::successors(Some(owner), parent).find_map(|unit| unit.get("tactics"))?.as_array()
}

impl Scenario {
    pub fn of(mut file: Value, content: &Content, team: &str, pupils: &[Pupil]) -> Self {
        // What was expected of the old tactics need not hold of the new.
        file.as_object_mut().and_then(|fields| fields.shift_remove("expect"));
        let places_of = |pupil: &Pupil| {
            let own = content.team_entries().filter(|entry| entry.team() == team).enumerate();
            let own = own.filter(|(_, entry)| entry.definition().index() == pupil.definition);
            let is_a_unit = content
                .definition(Section::Unit, &pupil.id)
                .is_some_and(|unit| unit.index() == pupil.definition);
            let is_another = |entry: peleja::TeamEntry| {
                entry.definition().id() == pupil.id
                    && (entry.team() != team || entry.definition().index() != pupil.definition)
            };
            let mut units = file["units"].as_object().into_iter().flat_map(|units| units.values());
            let has_heirs = units.any(|unit| unit["extends"] == *pupil.id);
            match is_a_unit && !pupil.is_shared && !has_heirs && !content.team_entries().any(is_another) {
                true => vec![pointer("units", &pupil.id)],
                false => own.map(|(place, _)| format!("{}/{place}", pointer("teams", team))).collect(),
            }
        };
        let places: Vec<Vec<_>> = pupils.iter().map(places_of).collect();
        let given_to = |(pupil, places): (&Pupil, &Vec<String>)| {
            let row = |written: &Value| {
                let mut given = written.as_object()?.clone();
                let used = given.shift_remove("use")?;
                Some(Row {
                    ability: pupil.abilities.iter().position(|own| used == **own)?,
                    given,
                    ..Row::default()
                })
            };
            let written = places.first().and_then(|place| tactics_of(&file, file.pointer(place)?));
            written.map_or_else(|| pupil.plain_rows(), |rows| rows.iter().filter_map(row).collect())
        };
        let given = pupils.iter().zip(&places).map(given_to).collect();
        Self { file, places, given }
    }

    /// The tactics that the pupils have.
    pub fn playbook(&self) -> Playbook {
        self.given.clone()
    }

    /// There is none for a summon that another team calls too.
    pub fn has_a_place_for(&self, pupil: usize) -> bool {
        !self.places[pupil].is_empty()
    }

    pub fn with(&self, pupils: &[Pupil], playbook: &Playbook) -> Value {
        let mut file = self.file.clone();
        for (pupil, rows) in playbook.iter().enumerate().filter(|&(pupil, rows)| *rows != self.given[pupil]) {
            for place in &self.places[pupil] {
                if let Some(Value::Object(owner)) = file.pointer_mut(place) {
                    owner.insert("tactics".to_owned(), pupils[pupil].written(rows).into());
                }
            }
        }
        file
    }
}

/// JSON as a person lays it out: whatever fits on a line is on one.
pub(super) fn laid_out(file: &Value) -> String {
    layout(file, Some(0), 0) + "\n"
}

/// With no `depth`, on one line. `taken` columns of its first line are used already.
fn layout(value: &Value, depth: Option<usize>, taken: usize) -> String {
    let (brackets, parts): (_, Vec<(String, &Value)>) = match value {
        Value::Array(items) => (["[", "]"], items.iter().map(|item| (String::new(), item)).collect()),
        Value::Object(fields) => (
            ["{", "}"],
            fields.iter().map(|(key, field)| (format!("{}: ", Value::from(key.as_str())), field)).collect(),
        ),
        plain => return plain.to_string(),
    };
    let [open, close] = brackets;
    let on_one_line: Vec<_> =
        parts.iter().map(|(key, part)| format!("{key}{}", layout(part, None, 0))).collect();
    let on_one_line = format!("{open}{}{close}", on_one_line.join(", "));
    let Some(depth) = depth.filter(|_| taken + on_one_line.chars().count() > LINE_WIDTH) else {
        return on_one_line;
    };
    let indent = "  ".repeat(depth + 1);
    let line = |(key, part): &(String, &Value)| {
        format!("{indent}{key}{}", layout(part, Some(depth + 1), indent.len() + key.len()))
    };
    format!(
        "{open}\n{}\n{}{close}",
        parts.iter().map(line).collect::<Vec<_>>().join(",\n"),
        "  ".repeat(depth)
    )
}
