//! What a point of each stat is worth.

use peleja::Number;
use peleja_lab::{UnitWeights, Weight};

use super::headline::{Headline, Headlined, listed};
use super::undecided::Undecided;
use crate::lab::figures::{counted, percent, points, stat_value};

impl Headlined for UnitWeights {
    fn headline(&self) -> Headline {
        let runs = self.runs;
        let timeouts = self.timeouts;
        let draws = self.draws;
        let rate = percent(self.baseline.win_rate);
        let battles = counted(runs, "battle");
        conclusion(self)
            .notes(points_of_one_percent(self))
            .note(format!("As it is, team {} wins {rate} of {battles}.", self.team))
            .notes(Undecided { runs, timeouts, draws, failures: 0 }.sentence("them"))
            .notes(lost_steps(self))
    }
}

pub fn weighed_name(unit: &UnitWeights) -> String {
    if unit.summoned { format!("{} (summoned by {})", unit.name, unit.team) } else { unit.name.clone() }
}

fn conclusion(unit: &UnitWeights) -> Headline {
    let name = weighed_name(unit);
    let Some(best) = unit.stats.iter().find(|weight| unit.leaders.first() == Some(&weight.stat)) else {
        return Headline::plain(format!(
            "For {name}, no stat raises the win rate beyond noise at the steps tried."
        ));
    };
    let over = format!(", averaged over a step of {}", stat_value(best, best.step));
    let step = match best.lost_step {
        Some(lost) => format!("{over}, where a step of {} changes nothing", stat_value(best, lost)),
        None if best.step == best.point => String::new(),
        None => over,
    };
    let worth = format!("{} on the win rate{step}", points(best.win_rate_per_point));
    let closing = match (unit.stats.len(), unit.leaders.len()) {
        (1, _) => format!(" is worth {worth}."),
        (_, 1) => format!(" is worth the most: {worth}."),
        _ => format!(" is worth the most, tied within noise: for {}, {worth}.", best.stat),
    };
    Headline::stressing(format!("For {name}, a point of "), listed(&unit.leaders, "or"), closing)
}

fn points_of_one_percent(unit: &UnitWeights) -> Option<String> {
    let shares = unit.stats.iter().filter(|weight| weight.matters && weight.point != Number::ONE);
    let shares: Vec<_> = shares.map(|weight| weight.stat.as_str()).collect();
    (!shares.is_empty()).then(|| format!("A point is 1% for {}.", shares.join(", ")))
}

fn raised(weight: &Weight) -> String {
    format!("{} by {}", weight.stat, stat_value(weight, weight.step))
}

fn lost_steps(unit: &UnitWeights) -> Option<String> {
    let enlarged = unit.stats.iter().filter(|weight| weight.matters && weight.lost_step.is_some());
    let enlarged: Vec<_> = enlarged.map(raised).collect();
    (!enlarged.is_empty()).then(|| {
        format!("Raised further, since rounding or a threshold lost the usual step: {}.", enlarged.join(", "))
    })
}

/// Each stat that changed nothing, with its step, and what that does not prove. `None` if there are none.
pub fn no_effect(unit: &UnitWeights) -> Option<(Vec<String>, &'static str)> {
    let useless: Vec<_> = unit.stats.iter().filter(|weight| !weight.matters).map(raised).collect();
    let caveat = "Rounding or a threshold can hide a step: --stat NAME=STEP tries a larger one.";
    (!useless.is_empty()).then_some((useless, caveat))
}
