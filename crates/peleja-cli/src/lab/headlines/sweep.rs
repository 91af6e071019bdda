//! What happens as a value changes.

use peleja_lab::{Cell, Sweep, WinRate};

use super::headline::{Headline, Headlined, listed};
use super::players::whose_play;
use super::remarks::run_of;
use super::undecided::Undecided;
use crate::lab::figures::percent;
use crate::language::say;

impl Headlined for Sweep {
    fn headline(&self) -> Headline {
        let played = self.cells.iter().filter(|cell| cell.simulation.runs > 0);
        let rates = played.filter_map(|cell| Some((cell.simulation.team(&self.team)?.rate, cell)));
        let order = |one: &(WinRate, _), other: &(WinRate, _)| one.0.win_rate.total_cmp(&other.0.win_rate);
        let Some((worst, best)) = rates.clone().min_by(order).zip(rates.rev().max_by(order)) else {
            return Headline::plain(say!("sweep-none", team = self.team));
        };
        let at = |(rate, cell): (WinRate, &Cell)| match &cell.values[..] {
            [value] => say!("sweep-rate-at", rate = percent(rate.win_rate), value = value.text()),
            _ => percent(rate.win_rate),
        };
        // The values of a grid mean nothing without their paths, which are too long for the first sentence.
        let corner = |(which, cell): (&str, &Cell)| {
            let values = self.axes.iter().zip(&cell.values);
            let values: Vec<_> =
                values.map(|(axis, value)| format!("{}={}", axis.path, value.text())).collect();
            say!("sweep-corner", which, values = listed(&values))
        };
        let corners = [("least", worst.1), ("most", best.1)].into_iter().filter(|_| self.axes.len() > 1);
        let team = &self.team;
        let played = if self.interrupted { "some" } else { "all" };
        let found = if worst.0.win_rate == best.0.win_rate {
            Headline::stressing(percent(best.0.win_rate), |rate| say!("sweep-flat", team, rate, played))
        } else {
            let gap = if best.0.low <= worst.0.high { "noise" } else { "real" };
            Headline::stressing(say!("sweep-rates", worst = at(worst), best = at(best)), |rates| {
                say!("sweep-range", team, rates, played, gap)
            })
            .notes(corners.map(corner))
        };
        Undecided::of(self.cells.iter().map(|cell| &cell.simulation))
            .qualify(&say!("of-all-runs", run = run_of(!best.1.simulation.battles.is_empty())), found)
            .notes(whose_play(&self.players))
    }
}
