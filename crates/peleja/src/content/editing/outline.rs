//! What a JSON file is, judged by itself.

use crate::content::read::{self, Node};
use crate::content::report::Report;
use crate::content::schema::{FILE, Part, SCENARIO, SECTIONS, Shape, walk};

/// Enough of a file to tell which projects it belongs to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// Whether it seems to be written for Peleja: it has a section or a battle, and more sound fields than faults.
    pub is_content: bool,
    /// Whether it has no fields yet, and so could become anything.
    pub is_blank: bool,
    /// Whether it has any of a scenario's fields.
    pub is_scenario: bool,
    /// Its texts that may name other files. While they stay the same, so does what it loads.
    pub links: Vec<String>,
}

impl Outline {
    /// The file need not parse.
    pub fn of(bytes: &[u8]) -> Self {
        let report = &mut Report::taking_notes();
        let Some(written) = read::read_json(String::new(), bytes, report) else { return Self::default() };
        let is_blank = written.is_map() && written.entries().all(|entry| entry.node.is_faulty());
        let names_its_schema = written.text_of("$schema").is_some_and(|schema| schema.contains("peleja"));
        let earlier_faults = report.count();
        let Some(root) = read::content_file(written, true, report) else { return Self::default() };

        let mut sound_fields = 0;
        walk(&root, &Shape::Object(&FILE), &mut |part, node| {
            if part != Part::Formula {
                sound_fields += node.entries().filter(|entry| !entry.node.is_faulty()).count();
            }
        });
        let mut telling =
            SECTIONS.iter().map(|section| section.name).chain(["rules", "mode", "teams", "battles"]);
        let is_telling = telling.any(|name| root.get(name).is_some_and(|node| !node.is_faulty()));
        Self {
            is_content: names_its_schema || (is_telling && sound_fields > report.count() - earlier_faults),
            is_blank,
            is_scenario: root.entries().any(|entry| SCENARIO.field(&entry.key).is_some()),
            links: links(&root),
        }
    }
}

fn links(root: &Node) -> Vec<String> {
    let includes = root.get("include").into_iter().chain(root.items_of("include"));
    let battles = root.items_of("battles");
    let maps = [root].into_iter().chain(battles).filter_map(|scenario| scenario.get("map"));
    let files = battles.iter().chain(maps).map(|node| node.get("file").unwrap_or(node));
    includes.chain(files).filter_map(Node::text).map(str::to_owned).collect()
}
