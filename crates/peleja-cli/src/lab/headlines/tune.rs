//! What a number should be.

use peleja_lab::{Crossing, Probe, Tuning, Verdict};

use super::headline::{Headline, Headlined};
use super::players::whose_play;
use super::remarks::run_of;
use super::undecided::Undecided;
use crate::lab::figures::{counted, given_percent, interval, percent};

impl Headlined for Tuning {
    fn headline(&self) -> Headline {
        let Some(closest @ &Probe { runs, timeouts, draws, .. }) = self.closest.as_ref() else {
            return Headline::plain("No value was tried.");
        };
        let undecided = Undecided { runs, timeouts, draws, failures: 0 };
        conclusion(self, closest)
            .notes(other_crossings(&self.other_crossings))
            .notes(undecided.sentence(&format!(
                "the {}s at {}",
                run_of(self.is_of_a_campaign),
                closest.label
            )))
            .notes(whose_play(&self.players))
    }
}

fn conclusion(tuning: &Tuning, closest: &Probe) -> Headline {
    let path = &tuning.path;
    let team = &tuning.team;
    let target = given_percent(tuning.target);
    let value = &closest.label;
    let rate = percent(closest.rate.win_rate);
    let battles = counted(closest.runs, &format!("fresh {}", run_of(tuning.is_of_a_campaign)));
    let result = format!("{rate} of {battles} (95% interval {})", interval(&closest.rate));
    let none = Headline::plain(format!(
        "No value of {path} that was tried gives team {team} a win rate of {target}."
    ));
    match (tuning.verdict, &tuning.jump) {
        (Verdict::Reached, _) => {
            let closing = if tuning.other_crossings.is_empty() {
                "."
            } else {
                ", though the target is also crossed elsewhere."
            };
            Headline::stressing(format!("Set {path} to "), value, closing)
                .note(format!("Team {team} then wins {result}; the target is {target}."))
        }
        (Verdict::OutOfReach, _) => {
            let side = if closest.rate.win_rate < tuning.target { "less" } else { "more" };
            let values = counted(tuning.probes.len() as u64, "value");
            none.note(format!("It wins {side} often than that with all {values} tried."))
                .note(format!("The closest is {value}, with {result}."))
                .note("Widen the range, or vary something else.")
        }
        (_, Some([from, to])) => none
            .note(format!("The win rate jumps over it, from {} to {}.", rate_at(from), rate_at(to)))
            .note("Take one of those, and tune something finer from there."),
        (Verdict::Unconfirmed, _) => Headline::plain(format!(
            "No value of {path} was confirmed to give team {team} a win rate of {target}."
        ))
        .note(format!("{value} seemed to, but then won {result}. Try more --runs.")),
        _ => Headline::stressing(
            "The closest so far is ",
            value,
            format!(", with {rate}. It is not confirmed."),
        ),
    }
}

fn rate_at(probe: &Probe) -> String {
    format!("{} at {}", percent(probe.rate.win_rate), probe.label)
}

fn other_crossings(crossings: &[Crossing]) -> impl Iterator<Item = String> {
    crossings.iter().map(|Crossing { from, to, .. }| {
        format!("The win rate also crosses the target from {} to {}.", rate_at(from), rate_at(to))
    })
}
