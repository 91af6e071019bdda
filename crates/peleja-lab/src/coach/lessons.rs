//! Watching the searching player, and noting what each of its decisions looked like.

use std::collections::{BTreeMap, BTreeSet};

use peleja::{Advice, Battle, Choice, Content, Detail, Mode, Progress, Unit, UnitId};

use super::Measured;
use super::terms::Term;
use crate::{Lab, WinRate};

/// Over all the battles. Each is a copy of its battle until the terms are known, so a crowd gets fewer.
const MOST_MOMENTS: u64 = 6_000;
const MOST_UNITS_IN_MOMENTS: u64 = 200_000;
const TICKS_BETWEEN_MOMENTS: u64 = 40;
/// The best of a decision's choices that are noted. Any other counts as the worst of these.
const MOST_CHOICES: usize = 40;
const MOST_TERMS: usize = 120;
/// So that a fit follows the player where its choices were all as likely to win.
const LOSS_OF_NOT_BEING_CHOSEN: f64 = 0.003;

/// A definition whose units are coached.
pub(super) struct Pupil {
    pub id: String,
    pub definition: usize,
    /// Whether a unit of another team was seen to have its id.
    pub is_shared: bool,
    pub abilities: Vec<String>,
    /// For each ability, whether it was ever aimed at another unit.
    pub is_aimed: Vec<bool>,
    pub terms: Vec<Term>,
    pub lessons: Vec<Lesson>,
}

/// One decision. In real time the player chooses stances and not actions, so a lesson only shows what values the terms take.
pub(super) struct Lesson {
    /// In unit order.
    pub actions: Vec<Action>,
    pub loss_of_passing: f64,
}

pub(super) struct Action {
    pub ability: usize,
    pub target_health: f64,
    /// Of each of the pupil's terms.
    pub values: Vec<f64>,
    /// How much less likely a win is than after the best choice.
    pub loss: f64,
}

struct Moment {
    battle: Battle,
    actor: UnitId,
    /// An ability and its target, or else passing; with its loss.
    choices: Vec<(Option<(String, UnitId)>, f64)>,
}

fn decision(before: &Battle, after: &Battle, team: &str) -> Option<Moment> {
    let suggestion = after.deliberations().first()?;
    let actor = *suggestion
        .units
        .first()
        .filter(|&&unit| before.unit(unit).is_ok_and(|it| it.team().name() == team))?;
    // A row of tactics cannot say how to answer a question, or which cell to take.
    let best = suggestion
        .choice()
        .filter(|it| it.answer.is_none() && it.point.is_none())
        .map(|_| suggestion.win_chance().to_f64())?;
    let choices =
        suggestion.considered.iter().take(MOST_CHOICES).enumerate().filter_map(|(place, option)| {
            let Advice::Choice(Choice { ability, target, point: None, .. }) = &option.advice else {
                return None;
            };
            let loss = (best - option.win_chance.to_f64()).max(0.0)
                + if place > 0 { LOSS_OF_NOT_BEING_CHOSEN } else { 0.0 };
            Some((ability.as_deref().map(str::to_owned).zip(*target), loss))
        });
    Some(Moment { battle: before.clone(), actor, choices: choices.collect() })
}

/// Each ability on one of its targets, another each time.
fn glimpse(battle: &Battle, unit: &Unit) -> Option<Moment> {
    let turn = (battle.steps() / TICKS_BETWEEN_MOMENTS) as usize + unit.id().number() as usize;
    let aimed = |action: &peleja::Action| {
        let target = action.targets.get(turn % action.targets.len().max(1))?.0;
        Some((Some((action.ability.id().to_owned(), target)), 0.0))
    };
    let choices = battle.actions(unit.id()).ok()?.iter().filter_map(aimed).collect();
    Some(Moment { battle: battle.clone(), actor: unit.id(), choices })
}

impl Lab {
    /// Plays battles with this lab's players. Tells whom there is to coach, and how often their team won.
    pub(super) fn watch(
        &self,
        content: &Content,
        team: &str,
        first_seed: u64,
        runs: u64,
    ) -> (Vec<Pupil>, Measured) {
        let units: usize = content.team_entries().map(|entry| entry.units().len()).sum();
        let most = (MOST_MOMENTS.min(MOST_UNITS_IN_MOMENTS / units.max(1) as u64) / runs).max(1) as usize;
        self.monitor.expect_more(runs);
        let watched = self.each(0..runs, |run| {
            let mut moments = Vec::new();
            let won = self.watch_one(content, team, first_seed.wrapping_add(run), most, &mut moments);
            (won.unwrap_or(false), moments)
        });
        let wins = watched.iter().filter(|(won, _)| *won).count() as u64;
        let runs = watched.len() as u64;
        let mut by_definition = BTreeMap::<usize, Vec<&Moment>>::new();
        for moment in watched.iter().flat_map(|(_, moments)| moments) {
            if let Ok(actor) = moment.battle.unit(moment.actor) {
                by_definition.entry(actor.definition().index()).or_default().push(moment);
            }
        }
        let pupils = by_definition.values().filter_map(|moments| Pupil::of(moments));
        (pupils.collect(), Measured { runs, rate: WinRate::new(wins, runs) })
    }

    /// Keeps up to `most` of the battle's moments, evenly spread.
    fn watch_one(
        &self,
        content: &Content,
        team: &str,
        seed: u64,
        most: usize,
        moments: &mut Vec<Moment>,
    ) -> Result<bool, peleja::Error> {
        let mut battle = Battle::new(content, seed)?;
        battle.set_detail(Detail::Off);
        self.players.take_over(&mut battle)?;
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut seen = 0;
        let mut keep = |moment: Moment| {
            seen += 1;
            match moments.len() < most {
                true => moments.push(moment),
                false => moments
                    .get_mut(dice.u32(..seen) as usize)
                    .into_iter()
                    .next()
                    .map_or((), |old| *old = moment),
            }
        };
        let is_pupil = |unit: &Unit| unit.is_alive() && unit.team().name() == team;
        while !self.monitor.is_stopped() {
            let before = battle.acting().filter(is_pupil).map(|_| battle.clone());
            if battle.step()? != Progress::Running && before.is_none() {
                break;
            }
            before.and_then(|before| decision(&before, &battle, team)).into_iter().for_each(&mut keep);
            if battle.outcome().is_some() {
                break;
            } else if battle.mode() == Mode::Realtime && battle.steps() % TICKS_BETWEEN_MOMENTS == 1 {
                let mut kinds = BTreeSet::new();
                let one_of_each =
                    battle.units().filter(|unit| is_pupil(unit) && kinds.insert(unit.definition().index()));
                one_of_each.filter_map(|unit| glimpse(&battle, &unit)).for_each(&mut keep);
            }
        }
        Ok(battle.teams().any(|side| side.name() == team && side.has_won()))
    }
}

impl Pupil {
    fn of(moments: &[&Moment]) -> Option<Self> {
        let first = moments.first()?;
        let model = first.battle.unit(first.actor).ok()?;
        let mut abilities = Vec::new();
        let cards = model.cards().into_iter().map(|card| card.ability);
        for ability in model.abilities().map(|ability| ability.definition()).chain(cards) {
            if abilities.iter().all(|known| known != ability.id()) {
                abilities.push(ability.id().to_owned());
            }
        }
        let id = model.definition().id();
        let is_a_stranger =
            |unit: Unit| unit.team().index() != model.team().index() && unit.definition().id() == id;
        let mut terms = BTreeSet::new();
        for moment in moments {
            Term::gather(&moment.battle, &moment.battle.unit(moment.actor).ok()?, &mut terms);
        }
        let mut pupil = Self {
            id: id.to_owned(),
            definition: model.definition().index(),
            is_shared: moments.iter().any(|moment| moment.battle.units().any(is_a_stranger)),
            is_aimed: vec![false; abilities.len()],
            abilities,
            terms: terms.into_iter().collect(),
            lessons: Vec::new(),
        };
        pupil.lessons = moments.iter().filter_map(|moment| pupil.lesson(moment)).collect();
        pupil.drop_idle_terms();
        (!pupil.lessons.is_empty()).then_some(pupil)
    }

    fn lesson(&mut self, Moment { battle, actor, choices }: &Moment) -> Option<Lesson> {
        let actor = battle.unit(*actor).ok()?;
        let mut used: Vec<_> =
            choices.iter().filter_map(|(action, loss)| Some((action.as_ref()?, *loss))).collect();
        used.sort_by_key(|((_, target), _)| *target);
        let mut actions = Vec::new();
        for ((ability, target), loss) in used {
            let ability = self.abilities.iter().position(|own| own == ability)?;
            let target = battle.unit(*target).ok()?;
            self.is_aimed[ability] |= target.id() != actor.id();
            let values = self.terms.iter().map(|term| term.value(battle, &actor, &target)).collect();
            actions.push(Action { ability, target_health: target.health().to_f64(), values, loss });
        }
        let worst = choices.iter().map(|(_, loss)| *loss).fold(0.0, f64::max);
        let loss_of_passing =
            choices.iter().find(|(action, _)| action.is_none()).map_or(worst, |(_, loss)| *loss);
        (!actions.is_empty()).then_some(Lesson { actions, loss_of_passing })
    }

    /// Drops the terms that never vary, and those that always equal an earlier one, which reads better.
    fn drop_idle_terms(&mut self) {
        let actions = || self.lessons.iter().flat_map(|lesson| &lesson.actions);
        let mut columns = BTreeSet::new();
        let mut is_kept = Vec::new();
        for (place, term) in self.terms.iter().enumerate() {
            let counted = actions().filter(|action| !term.reads_target() || self.is_aimed[action.ability]);
            let column: Vec<_> = counted.map(|action| action.values[place].to_bits()).collect();
            let varies = column.windows(2).any(|pair| pair[0] != pair[1]);
            is_kept
                .push(varies && columns.len() < MOST_TERMS && columns.insert((term.reads_target(), column)));
        }
        let keep = |place: &mut usize| is_kept[std::mem::replace(place, *place + 1)];
        let place = &mut 0;
        self.terms.retain(|_| keep(place));
        for action in self.lessons.iter_mut().flat_map(|lesson| &mut lesson.actions) {
            let place = &mut 0;
            action.values.retain(|_| keep(place));
        }
    }
}
