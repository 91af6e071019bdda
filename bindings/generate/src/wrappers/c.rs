//! The C library's exports.

use crate::calls::{Call, between};
use crate::stamp::NOTICE;

const IMPORTS: &str = "#![allow(unused_imports, unsafe_op_in_unsafe_fn)]

use std::ffi::c_char;

use peleja_shared::*;

use crate::battle::{Battle, on};
use crate::commands::{Order, Target, read_order};
use crate::errors::Code;
use crate::host::{Effect, Param, read_effect, read_params};
use crate::lists::copy_out;
use crate::memory::{answer, list, text};
";

fn export(call: &Call) -> String {
    let Call { name, docs, question_mark, .. } = call;
    let mut arguments = call.snake_case(|sort| sort.c);
    let body = if let Some(row) = &call.row {
        arguments.declared.push(format!("rows: *mut {row}, capacity: usize, count: *mut usize"));
        let passed = between(&[], &arguments.passed, &[&format!("&mut buffers.{name}")]);
        format!(
            "copy_out(battle, (rows, capacity, count), |Battle {{ battle, buffers, .. }}| {{
        battle.{name}({passed}){question_mark};
        Ok(&buffers.{name})
    }})"
        )
    } else if let Some(answer) = call.answer {
        arguments.declared.push(format!("result: *mut {}", answer.c.declared));
        let made = answer.c.of(&format!("battle.{name}({})", arguments.passed.join(", ")));
        format!("on(battle, |battle| answer(result, \"result\", || {made}))")
    } else {
        format!("on(battle, |battle| battle.{name}({}).map(drop))", arguments.passed.join(", "))
    };
    let symbol = call.symbol();
    let declared = between(&["battle: *mut Battle"], &arguments.declared, &[]);
    format!(
        "
/// {docs}
#[unsafe(no_mangle)]
pub unsafe extern \"C\" fn {symbol}({declared}) -> Code {{
    {body}
}}
"
    )
}

pub fn file(calls: &[Call]) -> String {
    format!("{NOTICE}{IMPORTS}{}", String::from_iter(calls.iter().map(export)))
}
