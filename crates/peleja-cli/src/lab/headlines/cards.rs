//! How a deck fares, and the best change to it.

use peleja_lab::DeckStudy;

use super::headline::{Headline, Headlined};
use super::players::whose_play;
use crate::lab::figures::{counted, interval, percent, points, span};
use crate::language::say;

impl Headlined for DeckStudy {
    fn headline(&self) -> Headline {
        let changes =
            self.cards.iter().flat_map(|card| [("more", card, card.added), ("fewer", card, card.removed)]);
        let measured = changes.filter_map(|(way, card, change)| Some((way, card, change?)));
        let tried = counted(measured.clone().count() as u64, "change");
        let gains = measured.filter(|(.., change)| !change.noise && change.difference > 0.0);
        let best = match gains.max_by(|one, other| one.2.difference.total_cmp(&other.2.difference)) {
            Some((way, card, change)) => say!(
                "cards-best",
                tried,
                way,
                card = card.id,
                gain = points(change.difference),
                span = span(&change, points)
            ),
            None => say!("cards-no-gain", tried),
        };
        let battles = counted(self.runs, "battle");
        let Self { unit, team, .. } = self;
        Headline::stressing(percent(self.rate.win_rate), |rate| {
            say!("cards-rate", unit, team, rate, battles, interval = interval(&self.rate))
        })
        .note(best)
        .notes(whose_play(&self.players))
    }
}
