//! The WebAssembly module's exports.

use crate::calls::{Call, between};
use crate::stamp::NOTICE;

const OPENING: &str = "#![allow(unused_imports, clippy::too_many_arguments)]

use peleja_shared::{Position, UnitHandle, keyword, number};
use wasm_bindgen::prelude::*;

use crate::battle::Battle;
use crate::errors::Result;
use crate::host::{read_effect, read_params};
use crate::numbers::whole;
use crate::shelves::{Address, show};

#[wasm_bindgen]
impl Battle {";

fn export(call: &Call) -> String {
    let Call { name, question_mark, .. } = call;
    let mut arguments = call.snake_case(|sort| sort.wasm);
    if let Some(answer) = call.answer {
        let declared = between(&["&self"], &arguments.declared, &[]);
        let made = answer.wasm.of(&format!("self.shared.{name}({})", arguments.passed.join(", ")));
        return format!(
            "\n    pub fn {name}({declared}) -> Result<{}> {{\n        {made}\n    }}\n",
            answer.wasm.declared
        );
    }
    let (answer, value) = if call.row.is_some() {
        arguments.passed.push(format!("&mut self.shelves.lists.{name}"));
        ("Address", format!("show(&self.shelves.lists.{name}, &mut self.shelves.shown)"))
    } else {
        ("()", "()".into())
    };
    let declared = between(&["&mut self"], &arguments.declared, &[]);
    let passed = arguments.passed.join(", ");
    format!(
        "
    pub fn {name}({declared}) -> Result<{answer}> {{
        self.shared.{name}({passed}){question_mark};
        Ok({value})
    }}
"
    )
}

pub fn file(calls: &[Call]) -> String {
    format!("{NOTICE}{OPENING}{}}}\n", String::from_iter(calls.iter().map(export)))
}
