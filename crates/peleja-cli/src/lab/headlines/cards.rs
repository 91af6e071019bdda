//! How a deck fares, and the best change to it.

use peleja_lab::DeckStudy;

use super::headline::{Headline, Headlined};
use super::players::whose_play;
use crate::lab::figures::{counted, interval, percent, points, span};

impl Headlined for DeckStudy {
    fn headline(&self) -> Headline {
        let changes =
            self.cards.iter().flat_map(|card| [("more", card, card.added), ("fewer", card, card.removed)]);
        let measured = changes.filter_map(|(way, card, change)| Some((way, card, change?)));
        let tried = counted(measured.clone().count() as u64, "change");
        let gains = measured.filter(|(.., change)| !change.noise && change.difference > 0.0);
        let best = match gains.max_by(|one, other| one.2.difference.total_cmp(&other.2.difference)) {
            Some((way, card, change)) => format!(
                "Of {tried} tried, the best is one {way} {}: {} (95% interval {}).",
                card.id,
                points(change.difference),
                span(&change, points)
            ),
            None => format!("Of {tried} tried, none raises that beyond noise."),
        };
        let battles = counted(self.runs, "battle");
        Headline::stressing(
            format!("With the deck of {}, team {} wins ", self.unit, self.team),
            percent(self.rate.win_rate),
            format!(" of {battles} (95% interval {}).", interval(&self.rate)),
        )
        .note(best)
        .notes(whose_play(&self.players))
    }
}
