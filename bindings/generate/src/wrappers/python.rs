//! The methods of Python's `Battle`, and their stubs.

use crate::calls::{Call, between};
use crate::sorts::words;
use crate::stamp::NOTICE;

const OPENING: &str = "#![allow(unused_imports)]

use peleja_shared::{keyword, number};
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::battle::Battle;
use crate::effect::Effect;
use crate::orders::{Order, Target, Unit, handles};
use crate::rows::one;
use crate::values::{Object, Result, named_numbers, position};

#[pymethods]
impl Battle {";

fn method(call: &Call) -> String {
    let Call { name, docs, question_mark, .. } = call;
    let arguments = call.snake_case(|sort| sort.python);
    if let Some(answer) = call.answer {
        let declared = between(&["&self"], &arguments.declared, &[]);
        let made = answer.python.of(&format!("self.0.{name}({})", arguments.passed.join(", ")));
        let (name, kind) = (call.plain_name(), answer.python.declared);
        return format!(
            "\n    /// {docs}\n    fn {name}({declared}) -> Result<{kind}> {{\n        {made}\n    }}\n"
        );
    }
    if call.row.is_none() {
        let declared = between(&["&mut self"], &arguments.declared, &[]);
        let passed = arguments.passed.join(", ");
        return format!(
            "
    /// {docs}
    fn {name}({declared}) -> Result<()> {{
        self.0.{name}({passed})?;
        Ok(())
    }}
"
        );
    }
    let declared = between(&["&mut self", "py: Python<'py>"], &arguments.declared, &[]);
    let passed = between(&[], &arguments.passed, &["&mut rows"]);
    format!(
        "
    /// {docs}
    fn {name}<'py>({declared}) -> Result<Vec<Object<'py>>> {{
        let mut rows = Vec::new();
        self.0.{name}({passed}){question_mark};
        rows.iter().map(|row| one(py, &self.0, row)).collect()
    }}
"
    )
}

pub fn file(calls: &[Call]) -> String {
    format!("{NOTICE}{OPENING}{}}}\n", String::from_iter(calls.iter().map(method)))
}

fn stub(call: &Call) -> String {
    let declared = between(&["self"], &call.snake_case(|sort| words(sort.stub, "")).declared, &[]);
    let answer = call.answer.map_or("None", |answer| answer.stub);
    let answer = call.row.as_ref().map_or(answer.into(), |row| format!("list[{row}]"));
    format!("    def {}({declared}) -> {answer}: ...\n", call.plain_name())
}

/// A stub has each class in one piece, so the generated methods go into a template that has the rest.
pub fn stubs(calls: &[Call], template: &str) -> String {
    let methods = String::from_iter(calls.iter().map(stub));
    let stubs = template.replace("    # The generated methods go here.\n", &methods);
    format!("{}# fmt: off\n{stubs}", NOTICE.replace("//", "#"))
}
