//! What a patch did.

use peleja_lab::{Change, Comparison};

use super::headline::{Headline, Headlined};
use super::players::whose_play;
use super::undecided::Undecided;
use crate::lab::figures::{counted, percent};
use crate::language::say;

impl Headlined for Comparison {
    fn headline(&self) -> Headline {
        if self.runs == 0 {
            return Headline::plain(say!("none-played"));
        }
        let lists = [("added", &self.added), ("removed", &self.removed)];
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
        let undecided = [(&self.before, say!("of-battles-before")), (&self.after, say!("of-battles-after"))];
        conclusion(self)
            .notes(unused(self))
            .notes(
                undecided
                    .into_iter()
                    .filter_map(|(version, whose)| Undecided::of([version]).sentence(&whose)),
            )
            .notes(lists.map(|(what, names)| say!("compare-names", what, names = names.join(", "))))
            .notes(whose_play(&self.players))
    }
}

fn is_identical(comparison: &Comparison) -> bool {
    comparison.changes().all(|change| change.identical)
}

fn conclusion(comparison: &Comparison) -> Headline {
    let pairs = counted(comparison.runs, "pair");
    if let Some(team) = comparison.teams.iter().find(|team| !team.win_rate.noise) {
        let Change { before, after, difference, .. } = team.win_rate;
        let way = if difference > 0.0 { "more" } else { "less" };
        return Headline::stressing(percent(after), |after| {
            say!("compare-win-rate", way, after, pairs, team = team.name, before = percent(before))
        });
    } else if comparison.changed {
        return Headline::plain(say!("compare-other-figures", pairs));
    }
    let likeness = if is_identical(comparison) { "identical" } else { "near" };
    let detail = if comparison.units.is_empty() { "brief" } else { "full" };
    Headline::plain(say!("compare-nothing", likeness, detail, pairs))
}

fn unused(comparison: &Comparison) -> Option<String> {
    match &comparison.changed_but_unused[..] {
        [] => {}
        [id] => return Some(say!("compare-unused-one", id)),
        ids => {
            return Some(say!("compare-unused-many", ids = ids.join(", ")));
        }
    }
    // The patch may be to a status, a constant or a formula that only such an ability uses.
    let before = comparison.before.unused_abilities.as_ref().filter(|_| is_identical(comparison))?;
    let after = comparison.after.unused_abilities.as_ref()?;
    let ids: Vec<_> = before.iter().filter(|id| after.contains(id)).map(String::as_str).collect();
    (!ids.is_empty()).then(|| say!("compare-hidden", ids = ids.join(", ")))
}
