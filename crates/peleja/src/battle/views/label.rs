//! Readable names that tell units apart.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Unit;
use crate::battle::Battle;
use crate::content::model::Placement;
use crate::content::title_of;

/// The labels of the scenario's units.
pub(in crate::battle) struct PlacedLabels {
    by_number: Box<[Arc<str>]>,
    /// Which a later unit must not take.
    taken: HashSet<Arc<str>>,
}

impl<'a> Unit<'a> {
    /// What to call it in front of people: its display name, with its number or its [name](Self::name) where
    /// another unit would read the same. For example `Knight`, `Imp 2`, `Knight (aldo)` or `Wolf #3`.
    pub fn label(&self) -> Cow<'a, str> {
        let battle = self.battle;
        let placed = battle.placed_labels.get_or_init(|| battle.label_placements());
        if let Some(label) = placed.by_number.get(self.id().number() as usize) {
            return Cow::Borrowed(label);
        }
        let definition = self.original_definition();
        let name = self.name();
        let kind = definition.given_name().map_or_else(|| title_of(definition.id()), str::to_owned);
        let number = name.strip_prefix(definition.id()).and_then(|rest| match rest.strip_prefix('_') {
            Some(number) => number.parse::<u32>().is_ok().then_some(number),
            None => rest.starts_with('#').then_some(rest),
        });
        let numbered = number.map(|number| format!("{kind} {number}"));
        let numbered = numbered.filter(|label| !placed.taken.contains(label.as_str()));
        Cow::Owned(numbered.unwrap_or_else(|| format!("{kind} ({name})")))
    }
}

impl Battle {
    fn label_placements(&self) -> Arc<PlacedLabels> {
        let placements = &self.blueprint.scenario.placements;
        let kinds = &self.content.compiled().kinds;
        let given = |placement: &Placement| kinds[placement.kind].presentation.display_name.as_deref();
        let plain =
            |placement: &Placement| given(placement).map_or_else(|| title_of(&placement.name), str::to_owned);
        let with_name = |placement: &Placement| format!("{} ({})", plain(placement), placement.name);
        let with_number = |placement: &Placement| match (given(placement), placement.name.rsplit_once('_')) {
            (Some(given), Some((_, number))) if number.parse::<u32>().is_ok() => format!("{given} {number}"),
            _ => with_name(placement),
        };
        let mut labels: Vec<String> = placements.iter().map(plain).collect();
        let longer_forms: [&dyn Fn(&Placement) -> String; 2] = [&with_number, &with_name];
        for longer in longer_forms {
            for place in shared(&labels) {
                labels[place] = longer(&placements[place]);
            }
        }
        let by_number: Box<[Arc<str>]> = labels.into_iter().map(Arc::from).collect();
        Arc::new(PlacedLabels { taken: by_number.iter().cloned().collect(), by_number })
    }
}

/// The places of the labels that occur more than once.
fn shared(labels: &[String]) -> Vec<usize> {
    let mut uses = HashMap::<&str, u32>::new();
    for label in labels {
        *uses.entry(label).or_default() += 1;
    }
    (0..labels.len()).filter(|&place| uses[&*labels[place]] > 1).collect()
}
