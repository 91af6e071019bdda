//! The files that a campaign's battles name. Each is included, and its scenario is written out in the campaign.

use std::rc::Rc;

use super::{Document, Entry, Node, Reader, Value};
use crate::content::schema::SCENARIO_FIELDS;
use crate::messages::message;

/// They are about the scenario when it is played alone.
const LEFT_BEHIND: [&str; 2] = ["expect", "seed"];

fn file_of(battle: &Node) -> Option<&Node> {
    battle.get("file").or(Some(battle)).filter(|file| file.text().is_some())
}

fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

impl Reader<'_> {
    /// Gives the places of the files among the documents.
    pub(super) fn include_battles(&mut self, entry: &str, root: &Node) -> Vec<usize> {
        for (row, battle) in root.items_of("battles").iter().enumerate() {
            let Some(path) = file_of(battle) else { continue };
            // A path that has been included once is not looked for again.
            let found = self.include(entry, path).and_then(|_| {
                let names = self.bundle.includes.get(&(entry.into(), path.text()?.into()))?;
                match &names[..] {
                    [only] => self.places.get(only).copied(),
                    _ => self.report.refuse(path.span, message!("battle_file_not_a_scenario")),
                }
            });
            match found {
                Some(place) => self.battle_files.push((row, place)),
                None => self.failed_includes += 1,
            }
        }
        self.battle_files.iter().map(|file| file.1).collect()
    }

    pub(super) fn is_a_battle(&self, name: &str) -> bool {
        self.battle_files.iter().any(|file| self.places.get(name) == Some(&file.1))
    }

    pub(super) fn write_out_battles(&mut self, documents: &mut [Document]) -> Option<()> {
        if self.battle_files.is_empty() {
            return Some(());
        }
        let mut battles = documents[0].root.items_of("battles").to_vec();
        for &(row, place) in &self.battle_files {
            let path = file_of(&battles[row])?.clone();
            let file = &documents[place].root;
            if !file.has("teams") || file.has("battles") {
                self.report.add(path.span, message!("battle_file_not_a_scenario"));
                battles[row].value = Value::Faulty;
                continue;
            }
            let is_taken = |entry: &&Entry| {
                let key = &*entry.key;
                key == "display_name"
                    || (SCENARIO_FIELDS.iter().any(|field| field.name == key) && !LEFT_BEHIND.contains(&key))
            };
            let id = Node::word(path.span, &crate::content::composed(stem(path.text()?)));
            let mut fields = vec![Entry { key: "id".into(), key_span: path.span, node: id }];
            fields.extend(file.entries().filter(is_taken).cloned());
            let mut battle = Node::map(path.span, fields);
            if battles[row].is_map() {
                battle = battles[row].over(&battle);
                battle.entries_mut()?.retain(|entry| &*entry.key != "file");
            }
            battles[row] = battle;
        }
        let list = documents[0].root.entries_mut()?.iter_mut().find(|entry| &*entry.key == "battles")?;
        list.node.value = Value::List(Rc::new(battles));
        Some(())
    }
}
