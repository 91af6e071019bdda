//! Maps that name a file. Each is written out as rows, so that stored content needs no file.

use std::rc::Rc;

use super::{Node, Reader, Value};
use crate::messages::message;

impl Reader<'_> {
    /// That of the scenario in the file `from`, and those of the battles that it writes in place.
    pub(super) fn write_out_maps(&mut self, from: &str, scenario: &mut Node) {
        for field in scenario.entries_mut().into_iter().flatten() {
            if &*field.key == "map" && field.node.text_of("file").is_some() {
                let span = field.node.span;
                field.node =
                    self.written_out(from, &field.node).unwrap_or(Node { span, value: Value::Faulty });
            } else if let ("battles", Value::List(battles)) = (&*field.key, &mut field.node.value) {
                Rc::make_mut(battles).iter_mut().for_each(|battle| self.write_out_maps(from, battle));
            }
        }
    }

    fn written_out(&mut self, from: &str, map: &Node) -> Option<Node> {
        if let Some(field) = map.entry("rows").or(map.entry("grid")) {
            return self
                .report
                .refuse(field.key_span, message!("does_not_go_with", field = field.key, other = "file"));
        } else if !map.has("tiles") {
            return self
                .report
                .refuse(map.span, message!("needs_any_of", object = "map", fields = &["tiles"][..]));
        }
        self.tiled_map(from, map)
    }

    #[cfg(not(feature = "tiled"))]
    fn tiled_map(&mut self, _from: &str, map: &Node) -> Option<Node> {
        let file = map.get("file")?;
        self.report.refuse(file.span, message!("tiled_left_out", file = file.text()?))
    }
}
