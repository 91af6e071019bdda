//! The methods of TypeScript's `Battle`.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::calls::Call;
use crate::stamp::NOTICE;

const OPENING: &str = r#"import { decode } from "./decode.js";
import type * as documents from "./documents.js";
import { partsOf, type Effect } from "./effect.js";
import * as keys from "./keys.js";
import type * as options from "./options.js";
import { aim, draft } from "./orders.js";
import { Reading } from "./reading.js";
import * as rows from "./rows.g.js";
import { positionOf, type Position, type UnitId } from "./values.js";

/** The host's calls on a battle, its questions about the map, and its lists of rows. */
export abstract class Calls extends Reading {"#;

fn method(call: &Call) -> String {
    let Call { name, docs, .. } = call;
    let arguments = call.camel_case(|sort| sort.typescript);
    let export = format!("this.raw.{name}({})", arguments.passed.join(", "));
    let (answer, last_line) = match (&call.row, call.answer) {
        (Some(row), _) => (
            format!("rows.{row}[]"),
            format!("return this.memory.list(rows.{}, {export});", row.to_lower_camel_case()),
        ),
        (None, Some(answer)) => (
            answer.typescript.declared.replace('#', &call.plain_name().to_upper_camel_case()),
            format!("return {};", answer.typescript.of(&export)),
        ),
        _ => ("void".into(), format!("{export};")),
    };
    let signature =
        format!("{}({}): {answer}", call.plain_name().to_lower_camel_case(), arguments.declared.join(", "));
    let body = [arguments.before, vec![last_line]].concat().join("\n    ");
    format!("\n  /** {docs} */\n  {signature} {{\n    {body}\n  }}\n")
}

pub fn file(calls: &[Call]) -> String {
    format!("{NOTICE}{OPENING}{}}}\n", String::from_iter(calls.iter().map(method)))
}
