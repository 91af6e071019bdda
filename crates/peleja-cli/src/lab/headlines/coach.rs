//! What `coach` says.

use peleja_lab::{Coaching, Measured};
use serde_json::Value;

use super::headline::{Headline, Headlined};
use super::{player_name, whose_play};
use crate::lab::figures::{counted, percent};
use crate::language::{say, word};

impl Headlined for Coaching {
    fn headline(&self) -> Headline {
        let Self { team, before, coached, good_play, .. } = self;
        let own = percent(before.rate.win_rate);
        let headline = match self.units.is_empty() {
            true => Headline::stressing(own, |rate| say!("coach-no-better", team, rate)),
            false => Headline::stressing(percent(coached.rate.win_rate), |rate| {
                say!("coach-better", team, rate, own)
            }),
        };
        let mut others = self.players.clone();
        others.remove(team);
        let taught = say!(
            "coach-taught",
            rate = percent(good_play.rate.win_rate),
            battles = counted(good_play.runs, "battle")
        );
        headline.note(taught).notes(
            whose_play(&others).filter(|_| others.values().any(|player| *player != Default::default())),
        )
    }
}

pub fn rates(coaching: &Coaching) -> [(String, Measured); 3] {
    let teacher = coaching.players.get(&coaching.team).copied().unwrap_or_default();
    [
        (word("its-own-tactics"), coaching.before),
        (word("coached-tactics"), coaching.coached),
        (player_name(teacher), coaching.good_play),
    ]
}

/// As in `guard  when round > 2`.
pub fn row(row: &Value) -> String {
    let field = |(name, value): (&String, &Value)| {
        let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        if name == "use" { value } else { format!("{name} {value}") }
    };
    row.as_object().into_iter().flatten().map(field).collect::<Vec<_>>().join("  ")
}
