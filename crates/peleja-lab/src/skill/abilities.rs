//! Each ability by itself: what forbidding it costs, and whether it is never or always the thing to do.

use std::cell::LazyCell;

use peleja::Control;

use super::kits::Kits;
use super::report::{AbilityWorth, Finding, Flaw};
use super::study::{Seeds, Study, Way};
use super::{FOR_ABILITIES, FOR_GOOD_PLAY, FOR_SPAM, paired_wins};
use crate::cost::FEWEST_RUNS;
use crate::sampling::{Battles, Order};
use crate::statistics::ratio;

/// Once a battle is decided the search does anything, so an ability counts as unused below one use in so many battles.
const BATTLES_TO_A_STRAY_USE: u64 = 20;
/// Spam does as well as good play if it is at most this far behind.
const NEAR_ENOUGH: f64 = 0.03;
/// The intervals must also rule out that it is this far behind.
const CLEARLY_BEHIND: f64 = 0.15;
/// Where even good play wins less, doing as well means nothing.
const HOPELESS: f64 = 0.1;

impl Study<'_> {
    /// `good` has the battles of good play, for the uses.
    pub fn forbid_each(&self, kits: &Kits, player: Control, good: &Battles) -> Vec<AbilityWorth> {
        let abilities = kits.abilities();
        let budget = FOR_ABILITIES / (abilities.len() as u64 + 1);
        let allowed = self.measure(&self.as_written(player), Seeds::Usual, budget);
        let worth = |id: String| {
            let way = kits.forbidding(&id).and_then(|overrides| self.with_changes(player, overrides));
            // Without an ability battles may be longer, so they get room to match the others.
            let room = if self.exact_runs.is_some() { u64::MAX } else { 2 * budget };
            let play = |way: &Way| {
                let order = self.order(way, Seeds::Usual, allowed.runs(), room);
                self.play(way, Order { stops_at_repeats: false, ..order })
            };
            let battles = way.as_ref().map(play).unwrap_or_default();
            let forbidden = paired_wins(&allowed, &battles);
            let is_a_loss = forbidden.is_some_and(|change| change.high < 0.0);
            let mut pairs = allowed.seen.iter().zip(&battles.seen);
            let lost = pairs.find(|(with, without)| is_a_loss && with.is_won && !without.is_won);
            let watch = way.zip(lost).map(|(way, (_, lost))| self.watch(&way, lost));
            let uses = ratio(good.uses_of(&id) as f64, good.runs() as f64);
            AbilityWorth { id, uses, runs: battles.runs(), forbidden, watch }
        };
        let mut worths: Vec<_> =
            abilities.into_iter().take_while(|_| !self.is_stopped()).map(worth).collect();
        let difference =
            |worth: &AbilityWorth| worth.forbidden.map_or(f64::INFINITY, |change| change.difference);
        worths.sort_by(|one, other| difference(one).total_cmp(&difference(other)));
        worths
    }

    /// `good` and `random` have the battles of good and of random play.
    pub fn unused_and_spammed(
        &self,
        kits: &Kits,
        good_way: &Way,
        good: &Battles,
        random: &Battles,
    ) -> Vec<Finding> {
        let fresh = LazyCell::new(|| self.measure(good_way, Seeds::Fresh, FOR_GOOD_PLAY));
        let mut findings = Vec::new();
        for id in kits.abilities().into_iter().filter(|id| is_unused(id, good) && is_unused(id, &fresh)) {
            let flaw = Flaw::Unused { uses: fresh.uses_of(&id), used_at_random: random.uses_of(&id) > 0 };
            let without = fresh.seen.iter().filter(|seen| !seen.uses.contains_key(&id));
            let shown = without.min_by_key(|seen| !seen.is_won);
            let watch = shown.map(|seen| self.watch(good_way, seen));
            findings.extend(watch.map(|watch| Finding {
                flaw,
                abilities: vec![id],
                runs: fresh.runs(),
                watch,
            }));
        }
        let mut spammable = kits.fielded_abilities();
        spammable.retain(|id| kits.has_alternative_to(id));
        let budget = FOR_SPAM / spammable.len().max(1) as u64;
        for id in spammable.into_iter().take_while(|_| !self.is_stopped()) {
            let Some(way) = self.with_changes(Control::Tactics, kits.spamming(&id)) else { continue };
            if !does_as_well(&id, &self.measure(&way, Seeds::Usual, budget), good) {
                continue;
            }
            let spam = self.measure(&way, Seeds::Fresh, budget);
            let shown = spam.seen.iter().find(|seen| seen.is_won && seen.uses.contains_key(&id));
            if let Some(shown) = shown.filter(|_| does_as_well(&id, &spam, &fresh)) {
                let flaw = Flaw::Spam { spammed: spam.win_rate(), good_play: fresh.win_rate() };
                let watch = self.watch(&way, shown);
                findings.push(Finding { flaw, abilities: vec![id], runs: spam.runs(), watch });
            }
        }
        findings
    }
}

fn is_unused(ability: &str, battles: &Battles) -> bool {
    let played = battles.count(|seen| seen.failure.is_none());
    played >= FEWEST_RUNS && battles.uses_of(ability) * BATTLES_TO_A_STRAY_USE < played
}

/// An ability that is hardly used is not what wins, as where the rest of the team needs no help.
fn does_as_well(ability: &str, spam: &Battles, good: &Battles) -> bool {
    let [own, best] = [spam, good].map(Battles::win_rate);
    good.runs() >= FEWEST_RUNS
        && 2 * spam.count(|seen| seen.uses.contains_key(ability)) > spam.runs()
        && own.low > HOPELESS
        && own.win_rate >= best.win_rate - NEAR_ENOUGH
        && own.low >= best.high - CLEARLY_BEHIND
}
