//! What a point of each stat is worth.

use peleja::Number;
use peleja_lab::{UnitWeights, Weight};

use super::headline::{Headline, Headlined, alternatives};
use super::undecided::Undecided;
use crate::lab::figures::{counted, percent, points, stat_value};
use crate::language::say;

impl Headlined for UnitWeights {
    fn headline(&self) -> Headline {
        let runs = self.runs;
        let timeouts = self.timeouts;
        let draws = self.draws;
        let rate = percent(self.baseline.win_rate);
        let battles = counted(runs, "battle");
        conclusion(self)
            .notes(points_of_one_percent(self))
            .note(say!("weights-baseline", rate, battles, team = self.team))
            .notes(Undecided { runs, timeouts, draws, failures: 0 }.sentence(&say!("of-them")))
            .notes(lost_steps(self))
    }
}

pub fn weighed_name(unit: &UnitWeights) -> String {
    if unit.summoned {
        say!("weights-summoned", name = unit.name, team = unit.team)
    } else {
        unit.name.clone()
    }
}

fn conclusion(unit: &UnitWeights) -> Headline {
    let name = weighed_name(unit);
    let Some(best) = unit.stats.iter().find(|weight| unit.leaders.first() == Some(&weight.stat)) else {
        return Headline::plain(say!("weights-none", name));
    };
    let gain = points(best.win_rate_per_point);
    let step = stat_value(best, best.step);
    let worth = match best.lost_step {
        Some(lost) => say!("worth-past-a-threshold", gain, step, lost = stat_value(best, lost)),
        None if best.step == best.point => say!("worth", gain),
        None => say!("worth-over-a-step", gain, step),
    };
    Headline::stressing(alternatives(&unit.leaders), |stats| match (unit.stats.len(), unit.leaders.len()) {
        (1, _) => say!("weights-only", name, stats, worth),
        (_, 1) => say!("weights-best", name, stats, worth),
        _ => say!("weights-tied", name, stats, worth, best = best.stat),
    })
}

fn points_of_one_percent(unit: &UnitWeights) -> Option<String> {
    let shares = unit.stats.iter().filter(|weight| weight.matters && weight.point != Number::ONE);
    let shares: Vec<_> = shares.map(|weight| weight.stat.as_str()).collect();
    (!shares.is_empty()).then(|| say!("weights-percent", stats = shares.join(", ")))
}

fn raised(weight: &Weight) -> String {
    say!("weights-raised", stat = weight.stat, step = stat_value(weight, weight.step))
}

fn lost_steps(unit: &UnitWeights) -> Option<String> {
    let enlarged = unit.stats.iter().filter(|weight| weight.matters && weight.lost_step.is_some());
    let enlarged: Vec<_> = enlarged.map(raised).collect();
    (!enlarged.is_empty()).then(|| say!("weights-enlarged", stats = enlarged.join(", ")))
}

/// Each stat that changed nothing, with its step, and what that does not prove. `None` if there are none.
pub fn no_effect(unit: &UnitWeights) -> Option<(Vec<String>, String)> {
    let useless: Vec<_> = unit.stats.iter().filter(|weight| !weight.matters).map(raised).collect();
    let caveat = say!("weights-hidden-step");
    (!useless.is_empty()).then_some((useless, caveat))
}
