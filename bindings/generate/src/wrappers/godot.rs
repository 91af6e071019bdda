//! The methods of Godot's `PelejaBattle`.

use crate::calls::{Call, between};
use crate::stamp::NOTICE;

const OPENING: &str = "#![allow(unused_imports)]

use godot::prelude::*;
use peleja_shared::{keyword, number};

use super::PelejaBattle;
use crate::arguments::{PelejaOrder, handles};
use crate::effect::PelejaEffect;
use crate::values::{aim, decoded, named_numbers, position};

#[godot_api(secondary)]
impl PelejaBattle {";

fn method(call: &Call) -> String {
    let Call { name, docs, question_mark, .. } = call;
    let arguments = call.snake_case(|sort| sort.godot);
    let declared = between(&["&mut self"], &arguments.declared, &[]);
    let function = if call.row.is_some() {
        let passed = between(&[], &arguments.passed, &["rows"]);
        format!(
            "get_{name}({declared}) -> Array<VarDictionary> {{
        self.list(|battle, rows| {{
            battle.{name}({passed}){question_mark};
            Ok(())
        }})"
        )
    } else if let Some(answer) = call.answer {
        let made = answer.godot.of(&format!("battle.{name}({})", arguments.passed.join(", ")));
        let getter = call.getter(call.plain_name());
        format!("{getter}({declared}) -> {} {{\n        self.ask(|battle| {made})", answer.godot.declared)
    } else {
        let passed = arguments.passed.join(", ");
        format!("{name}({declared}) -> bool {{\n        self.change(|battle| battle.{name}({passed}))")
    };
    format!("\n    /// {docs}\n    #[func]\n    fn {function}\n    }}\n")
}

pub fn file(calls: &[Call]) -> String {
    format!("{NOTICE}{OPENING}{}}}\n", String::from_iter(calls.iter().map(method)))
}
