//! What happens as a value changes.

use peleja_lab::{Cell, Sweep, WinRate};

use super::headline::{Headline, Headlined};
use super::players::whose_play;
use super::remarks::run_of;
use super::undecided::Undecided;
use crate::lab::figures::percent;

impl Headlined for Sweep {
    fn headline(&self) -> Headline {
        let played = self.cells.iter().filter(|cell| cell.simulation.runs > 0);
        let rates = played.filter_map(|cell| Some((cell.simulation.team(&self.team)?.rate, cell)));
        let order = |one: &(WinRate, _), other: &(WinRate, _)| one.0.win_rate.total_cmp(&other.0.win_rate);
        let Some((worst, best)) = rates.clone().min_by(order).zip(rates.rev().max_by(order)) else {
            return Headline::plain(format!("No battle of team {} was played.", self.team));
        };
        let at = |(rate, cell): (WinRate, &Cell)| match &cell.values[..] {
            [value] => format!("{} (at {})", percent(rate.win_rate), value.text()),
            _ => percent(rate.win_rate),
        };
        // The values of a grid mean nothing without their paths, which are too long for the first sentence.
        let corner = |(which, cell): (&str, &Cell)| {
            let values = self.axes.iter().zip(&cell.values);
            let values: Vec<_> =
                values.map(|(axis, value)| format!("{}={}", axis.path, value.text())).collect();
            format!("It wins the {which} at {}.", values.join(" and "))
        };
        let corners = [("least", worst.1), ("most", best.1)].into_iter().filter(|_| self.axes.len() > 1);
        let opening = format!("Team {} wins ", self.team);
        let so_far = if self.interrupted { " played so far" } else { "" };
        let found = if worst.0.win_rate == best.0.win_rate {
            Headline::stressing(opening, percent(best.0.win_rate), format!(" with every value{so_far}."))
        } else {
            let among = if self.interrupted { ", among the values played so far" } else { "" };
            let noise = if best.0.low <= worst.0.high { ", which may be noise" } else { "" };
            Headline::stressing(
                opening,
                format!("from {} to {}", at(worst), at(best)),
                format!("{among}{noise}."),
            )
            .notes(corners.map(corner))
        };
        Undecided::of(self.cells.iter().map(|cell| &cell.simulation))
            .qualify(&format!("all the {}s", run_of(!best.1.simulation.battles.is_empty())), found)
            .notes(whose_play(&self.players))
    }
}
