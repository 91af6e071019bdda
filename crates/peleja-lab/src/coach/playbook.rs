//! Rows of tactics, as the coach changes them.

use serde_json::{Map, Value};

use super::lessons::Pupil;

pub(super) const MOST_ROWS: usize = 12;
pub(super) const MOST_TESTS: usize = 3;

/// The rows of each pupil.
pub(super) type Playbook = Vec<Vec<Row>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Row {
    /// Among the pupil's abilities.
    pub ability: usize,
    pub tests: Vec<Test>,
    pub prefer: Option<Preference>,
    /// The fields of a row that the game wrote, which the coach keeps or drops but cannot read.
    pub given: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Test {
    pub term: usize,
    /// Whether the term must be above the bound, or else at most that.
    pub is_above: bool,
    pub bound: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Preference {
    pub term: usize,
    pub is_for_highest: bool,
}

impl Test {
    pub fn holds(&self, values: &[f64]) -> bool {
        (values[self.term] > self.bound) == self.is_above
    }
}

/// How much there is to read in some rows.
pub(super) fn length(rows: &[Row]) -> usize {
    rows.iter().map(|row| 1 + row.tests.len() + usize::from(row.prefer.is_some())).sum()
}

impl Pupil {
    fn condition(&self, &Test { term, is_above, bound }: &Test) -> String {
        let formula = self.terms[term].formula();
        match (self.terms[term].is_yes_or_no() && bound == 0.0, is_above) {
            (true, true) => formula,
            (true, false) => format!("not {formula}"),
            (false, true) => format!("{formula} > {bound}"),
            (false, false) if bound == 0.0 => format!("{formula} == 0"),
            (false, false) => format!("{formula} <= {bound}"),
        }
    }

    fn written_row(&self, row: &Row) -> Value {
        let mut fields = Map::from_iter([("use".to_owned(), self.abilities[row.ability].clone().into())]);
        fields.extend(row.given.clone());
        if !row.tests.is_empty() {
            let given = row
                .given
                .get("when")
                .map(|when| format!("({})", when.as_str().map_or(when.to_string(), str::to_owned)));
            let conditions: Vec<_> =
                given.into_iter().chain(row.tests.iter().map(|test| self.condition(test))).collect();
            fields.insert("when".to_owned(), conditions.join(" and ").into());
        }
        if let Some(Preference { term, is_for_highest }) = row.prefer {
            let sign = if is_for_highest {
                ""
            } else if self.terms[term].is_yes_or_no() {
                "not "
            } else {
                "-"
            };
            fields.insert("prefer".to_owned(), format!("{sign}{}", self.terms[term].formula()).into());
        }
        fields.into()
    }

    pub fn written(&self, rows: &[Row]) -> Vec<Value> {
        rows.iter().map(|row| self.written_row(row)).collect()
    }

    /// What a unit with no `tactics` follows.
    pub fn plain_rows(&self) -> Vec<Row> {
        (0..self.abilities.len()).map(|ability| Row { ability, ..Row::default() }).collect()
    }
}
