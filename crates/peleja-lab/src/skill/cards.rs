//! What each card is worth to a deck, and how the deck fares against each other team.

use peleja::{Content, Control, Section, TeamEntry};
use serde::Serialize;
use serde_json::json;

use super::kits::Overrides;
use super::study::{Seeds, Study, Way};
use super::{paired_wins, too_large};
use crate::axis::changed;
use crate::cost::SECOND;
use crate::error::chosen_team;
use crate::sampling::{Battles, Order};
use crate::statistics::ratio;
use crate::wording::wording;
use crate::{Change, Error, Failures, Lab, Lineup, Plan, WinRate};

/// Each deck that is tried gets this, so that a larger deck is not measured worse.
const FOR_A_DECK: u64 = 6 * SECOND;
const USUAL_PLAYER: Control = Control::Search { playouts: 50 };

/// A deck under good play.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DeckStudy {
    /// The team that holds it.
    pub team: String,
    /// The id of the team's entry that does.
    pub unit: String,
    /// Who played each team.
    pub players: Lineup,
    /// The seed of run 0.
    pub seed: u64,
    /// How often the deck as written wins, over the whole field.
    #[serde(flatten)]
    pub rate: WinRate,
    /// How many battles that is.
    pub runs: u64,
    /// The same against each other team, the hardest first.
    pub field: Vec<Opponent>,
    /// The best first: by what one more copy gains, and one fewer loses.
    pub cards: Vec<CardWorth>,
    /// Whether it was stopped, and so lacks some cards.
    pub interrupted: bool,
    /// Of all the decks that were played.
    #[serde(flatten)]
    pub failures: Failures,
}

/// One team of the field.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Opponent {
    /// Its name.
    pub team: String,
    /// How many battles.
    pub runs: u64,
    /// How often the deck beat it.
    #[serde(flatten)]
    pub rate: WinRate,
}

/// What one copy of a card does to the win rate, on the same seeds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CardWorth {
    /// Its key in `abilities`.
    pub id: String,
    /// How many the deck has.
    pub copies: u32,
    /// How often the team plays it in a battle, with the deck as written.
    pub plays: f64,
    /// With one more. `None` if no battle fitted.
    pub added: Option<Change>,
    /// With one fewer. `None` also if the deck has none.
    pub removed: Option<Change>,
}

impl CardWorth {
    /// The mean gain for a copy.
    fn score(&self) -> f64 {
        let gains = [self.added.map(|it| it.difference), self.removed.map(|it| -it.difference)];
        ratio(gains.iter().flatten().sum(), gains.iter().flatten().count() as f64)
    }
}

/// The team against one other, with the deck as written.
struct Pairing<'a> {
    opponent: &'a str,
    way: Way,
    battles: Battles,
}

impl Lab {
    /// Plays a team's deck with one copy more and one fewer of each of its cards, and with one of each card in `candidates`.
    /// If there are several other teams, they are a field: it meets each of them alone, and the figures are over them all.
    ///
    /// `unit` is the team's entry, by default the first with a deck. Teams with decks are played by a search of 50
    /// playouts, unless the lab's players say otherwise. With [`Plan::up_to`], each deck takes about six seconds of one core.
    ///
    /// # Errors
    /// If the content is not a scenario that ends, there is no such team, deck or card, or the battles are too large.
    pub fn study_deck(
        &self,
        content: &Content,
        team: Option<&str>,
        unit: Option<&str>,
        candidates: &[String],
        plan: Plan,
    ) -> Result<DeckStudy, Error> {
        plan.check()?;
        self.admit(content, plan)?;
        let has_a_deck = |entry: &TeamEntry| entry.cards().next().is_some();
        let holders = || content.team_entries().filter(has_a_deck);
        let is_meant = |entry: &TeamEntry| unit.is_none_or(|unit| unit == entry.id());
        let team = &chosen_team(content, team.or(holders().find(is_meant).map(|entry| entry.team())))?;
        let mut own = content.team_entries().filter(|entry| entry.team() == team).enumerate();
        let (row, entry) =
            own.find(|(_, entry)| has_a_deck(entry) && is_meant(entry)).ok_or_else(|| match unit {
                Some(unit) => Error::unknown("unit_with_deck", unit, holders().map(|entry| entry.id())),
                None => Error::Invalid(wording!("no-deck", team = format!("{team:?}"))),
            })?;
        let cards = cards_to_try(content, &entry, candidates)?;

        let mut lab = self.with_player(team, self.players.given(team).unwrap_or(USUAL_PLAYER));
        for holder in holders().filter(|holder| self.players.given(holder.team()).is_none()) {
            lab = lab.with_player(holder.team(), USUAL_PLAYER);
        }
        let player = lab.players.of(team);
        let seed = plan.first_seed(content);
        let exact_runs = (!plan.may_shrink).then_some(plan.runs);
        let study = Study { lab: &lab, content, team, seed, exact_runs, most_runs: plan.runs };
        let (own_side, opponents): (Vec<_>, Vec<_>) =
            content.sides().into_iter().partition(|side| side.contains(&team.as_str()));
        let decks = 1 + cards.iter().map(|card| 1 + u64::from(card.1 > 0)).sum::<u64>();
        let budget = FOR_A_DECK / opponents.len().max(1) as u64;

        let mut field = Vec::new();
        for side in &opponents {
            let overrides = without_the_rest(content, [&own_side[0], side]);
            let opponent = side[0];
            let way = Way { player, content: changed(content, &overrides)?, overrides };
            field.push(Pairing { opponent, battles: study.measure(&way, Seeds::Usual, budget), way });
        }
        if field.iter().any(|pairing| pairing.battles.runs() == 0) && !study.is_stopped() {
            return Err(too_large());
        }
        let mut failures = study.failures(field.iter().map(|pairing| (&pairing.way, &pairing.battles)));
        let runs: u64 = field.iter().map(|pairing| pairing.battles.runs()).sum();
        self.monitor.expect_more(runs * (decks - 1));

        let mut worths = Vec::new();
        for (id, copies) in cards.into_iter().take_while(|_| !study.is_stopped()) {
            let mut with = |copies: u32| {
                let change =
                    (format!("teams.{team}.{row}.deck"), json!({"cards": {&id: copies}}).to_string());
                study.against_the_field(&field, &change, budget, &mut failures)
            };
            let added = with(copies + 1);
            let removed = copies.checked_sub(1).and_then(with);
            let plays =
                ratio(field.iter().map(|it| it.battles.uses_of(&id)).sum::<u64>() as f64, runs as f64);
            worths.push(CardWorth { id, copies, plays, added, removed });
        }
        worths.sort_by(|one, other| other.score().total_cmp(&one.score()));
        let opponent = |Pairing { opponent, battles, .. }: &Pairing| Opponent {
            team: (*opponent).to_owned(),
            runs: battles.runs(),
            rate: battles.win_rate(),
        };
        let mut results: Vec<_> = field.iter().map(opponent).collect();
        results.sort_by(|one, other| one.rate.win_rate.total_cmp(&other.rate.win_rate));
        Ok(DeckStudy {
            team: team.clone(),
            unit: entry.id().to_owned(),
            players: lab.players.lineup(content),
            seed,
            rate: WinRate::new(field.iter().map(|it| it.battles.count(|seen| seen.is_won)).sum(), runs),
            runs,
            field: results,
            cards: worths,
            interrupted: study.is_stopped(),
            failures,
        })
    }
}

impl Study<'_> {
    /// Plays the field's battles again with a change, and pairs them by seed.
    fn against_the_field(
        &self,
        field: &[Pairing],
        change: &(String, String),
        budget: u64,
        failures: &mut Failures,
    ) -> Option<Change> {
        // With another deck battles may be longer, so they get room to match.
        let room = if self.exact_runs.is_some() { u64::MAX } else { 2 * budget };
        let mut before = Battles::default();
        let mut after = Battles::default();
        for Pairing { way, battles, .. } in field {
            let way =
                self.with_changes(way.player, way.overrides.iter().chain([change]).cloned().collect())?;
            let order = self.order(&way, Seeds::Usual, battles.runs(), room);
            let played = self.play(&way, Order { stops_at_repeats: false, ..order });
            failures.add(&self.failures([(&way, &played)].into_iter()), &[]);
            before.seen.extend(battles.seen.iter().take(played.seen.len()).cloned());
            after.seen.extend(played.seen);
        }
        paired_wins(&before, &after)
    }
}

/// The deck's cards and then the candidates, each with its copies.
fn cards_to_try(
    content: &Content,
    entry: &TeamEntry,
    candidates: &[String],
) -> Result<Vec<(String, u32)>, Error> {
    let mut cards: Vec<_> = entry.cards().map(|(card, copies)| (card.id().to_owned(), copies)).collect();
    for id in candidates {
        let known = || content.definitions(Section::Ability).map(|ability| ability.id());
        let card =
            content.definition(Section::Ability, id).ok_or_else(|| Error::unknown("ability", id, known()))?;
        if cards.iter().all(|own| own.0 != card.id()) {
            cards.push((card.id().to_owned(), 0));
        }
    }
    Ok(cards)
}

/// Takes every other side out, if there is any.
fn without_the_rest(content: &Content, kept: [&[&str]; 2]) -> Overrides {
    let others = content.team_names().filter(|team| kept.iter().all(|side| !side.contains(team)));
    let mut overrides: Overrides =
        others.map(|other| (format!("teams.{other}"), "null".to_owned())).collect();
    if overrides.is_empty() {
        return overrides;
    }
    let heirs: Vec<_> = kept.into_iter().flatten().map(|&team| (team, team)).collect();
    overrides.extend(crate::sides::handing_over_the_map(content, &heirs));
    crate::sides::between(content, kept, overrides)
}
