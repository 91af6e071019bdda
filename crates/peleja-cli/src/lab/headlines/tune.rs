//! What a number should be.

use peleja_lab::{Crossing, Probe, Tuning, Verdict};

use super::headline::{Headline, Headlined};
use super::players::whose_play;
use super::remarks::run_of;
use super::undecided::Undecided;
use crate::lab::figures::{counted, given_percent, interval, percent};
use crate::language::say;

impl Headlined for Tuning {
    fn headline(&self) -> Headline {
        let Some(closest @ &Probe { runs, timeouts, draws, .. }) = self.closest.as_ref() else {
            return Headline::plain(say!("tune-none"));
        };
        let undecided = Undecided { runs, timeouts, draws, failures: 0 };
        let whose = say!("of-runs-at", run = run_of(self.is_of_a_campaign), value = closest.label);
        conclusion(self, closest)
            .notes(other_crossings(&self.other_crossings))
            .notes(undecided.sentence(&whose))
            .notes(whose_play(&self.players))
    }
}

fn conclusion(tuning: &Tuning, closest: &Probe) -> Headline {
    let path = &tuning.path;
    let team = &tuning.team;
    let target = given_percent(tuning.target);
    let value = &closest.label;
    let rate = percent(closest.rate.win_rate);
    let battles = counted(closest.runs, &format!("fresh-{}", run_of(tuning.is_of_a_campaign)));
    let result = say!("tune-result", rate, battles, interval = interval(&closest.rate));
    let none = Headline::plain(say!("tune-unreached", path, team, target));
    match (tuning.verdict, &tuning.jump) {
        (Verdict::Reached, _) => {
            let crossings = if tuning.other_crossings.is_empty() { "one" } else { "several" };
            Headline::stressing(value, |value| say!("tune-set", path, value, crossings)).note(say!(
                "tune-reached",
                team,
                result,
                target
            ))
        }
        (Verdict::OutOfReach, _) => {
            let side = if closest.rate.win_rate < tuning.target { "less" } else { "more" };
            let values = counted(tuning.probes.len() as u64, "value");
            none.note(say!("tune-out-of-reach", side, values))
                .note(say!("tune-closest", value, result))
                .note(say!("tune-widen"))
        }
        (_, Some([from, to])) => {
            none.note(say!("tune-jump", from = rate_at(from), to = rate_at(to))).note(say!("tune-finer"))
        }
        (Verdict::Unconfirmed, _) => Headline::plain(say!("tune-unconfirmed", path, team, target))
            .note(say!("tune-seemed", value, result)),
        _ => Headline::stressing(value, |value| say!("tune-so-far", value, rate)),
    }
}

fn rate_at(probe: &Probe) -> String {
    say!("tune-rate-at", rate = percent(probe.rate.win_rate), value = probe.label)
}

fn other_crossings(crossings: &[Crossing]) -> impl Iterator<Item = String> {
    crossings
        .iter()
        .map(|Crossing { from, to, .. }| say!("tune-crossing", from = rate_at(from), to = rate_at(to)))
}
