//! What a patch did.

use peleja_lab::{Change, Comparison};

use super::headline::{Headline, Headlined};
use super::players::whose_play;
use super::undecided::Undecided;
use crate::lab::figures::{counted, percent};

impl Headlined for Comparison {
    fn headline(&self) -> Headline {
        if self.runs == 0 {
            return Headline::plain("No battle was played.");
        }
        let lists = [("Added", &self.added), ("Removed", &self.removed)];
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
        let undecided = [(&self.before, "the battles before"), (&self.after, "the battles after")];
        conclusion(self)
            .notes(unused(self))
            .notes(
                undecided.into_iter().filter_map(|(version, whose)| Undecided::of([version]).sentence(whose)),
            )
            .notes(lists.map(|(what, names)| format!("{what}: {}", names.join(", "))))
            .notes(whose_play(&self.players))
    }
}

fn is_identical(comparison: &Comparison) -> bool {
    comparison.changes().all(|change| change.identical)
}

fn conclusion(comparison: &Comparison) -> Headline {
    let closing = format!(", in {} of battles on the same seeds.", counted(comparison.runs, "pair"));
    if let Some(team) = comparison.teams.iter().find(|team| !team.win_rate.noise) {
        let Change { before, after, difference, .. } = team.win_rate;
        let way = if difference > 0.0 { "more" } else { "less" };
        let opening = format!("Team {} wins {way} often: from {} to ", team.name, percent(before));
        return Headline::stressing(opening, percent(after), closing);
    } else if comparison.changed {
        return Headline::plain(format!("No win rate changed beyond noise, but other figures did{closing}"));
    }
    let noise = if is_identical(comparison) { "" } else { " beyond noise" };
    let measured = if comparison.units.is_empty() { " in outcomes or length" } else { "" };
    Headline::plain(format!("Nothing changed{noise}{measured}{closing}"))
}

fn unused(comparison: &Comparison) -> Option<String> {
    match &comparison.changed_but_unused[..] {
        [] => {}
        [id] => return Some(format!("The changed ability {id} was never used in either version.")),
        ids => {
            return Some(format!(
                "These changed abilities were never used in either version: {}.",
                ids.join(", ")
            ));
        }
    }
    // The patch may be to a status, a constant or a formula that only such an ability uses.
    let before = comparison.before.unused_abilities.as_ref().filter(|_| is_identical(comparison))?;
    let after = comparison.after.unused_abilities.as_ref()?;
    let ids: Vec<_> = before.iter().filter(|id| after.contains(id)).map(String::as_str).collect();
    (!ids.is_empty()).then(|| {
        format!(
            "A change would not show if it bears only on what was never used in either version: {}.",
            ids.join(", ")
        )
    })
}
