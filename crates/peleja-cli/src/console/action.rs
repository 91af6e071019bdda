//! An action by hand: its target, the game master's rulings, and the dice that it still needs.

use std::collections::BTreeMap;

use peleja::{Battle, Command, Event, EventKind, Point, RollPurpose, RollSite, Target, UnitId};

use super::choices::chosen_action;
use super::encounter::Encounter;
use super::grammar::{Keyword, Slot, Values, Verb};
use super::map::cells;
use super::parse::listed;
use super::question::settle;
use super::tokens::quoted;
use super::words::{Words, say};

#[derive(Clone)]
pub struct Action {
    pub actor: UnitId,
    pub ability: String,
    pub target: Target,
    pub rolls: Vec<u32>,
    pub critical: Option<bool>,
    /// By the place of a roll: whether it has advantage, or else disadvantage.
    pub edges: BTreeMap<u32, bool>,
    pub reaching: Option<Vec<UnitId>>,
}

/// One roll that an action makes.
#[derive(Clone)]
pub struct Dice {
    pub count: u32,
    pub kind: peleja::Dice,
    /// Whom it is for, where each unit has its own, or else who rolls.
    pub unit: String,
    /// What it is for, in words.
    pub purpose: String,
}

impl Dice {
    pub fn name(&self) -> String {
        self.kind.to_string()
    }

    /// The numbers of an answer as totals: those that are the faces of the whole roll make one.
    pub fn totals(&self, numbers: Vec<u32>) -> Vec<u32> {
        self.kind.total_of(&numbers).map_or(numbers, |total| vec![total])
    }
}

impl Action {
    pub fn new(actor: UnitId, ability: &str, target: impl Into<Target>) -> Self {
        Self {
            actor,
            ability: ability.into(),
            target: target.into(),
            rolls: Vec::new(),
            critical: None,
            edges: BTreeMap::new(),
            reaching: None,
        }
    }

    /// The target may be left out if only one is legal, or if the units reached are given.
    pub fn from_values(values: &Values, encounter: &Encounter, words: Words) -> Result<Self, String> {
        let battle = &encounter.battle;
        let actor = encounter.actor(words)?.id();
        let ability = values.text(Slot::Ability).unwrap_or_default();
        let target = match (values.unit(Slot::Target), values.point(Slot::Target)) {
            (Some(target), _) => target.into(),
            (_, Some(point)) => target_at(point, values, battle, words)?,
            _ => implied_target(battle, actor, ability, &values.units(Slot::Group), words)?.into(),
        };
        let mut action = Self { rolls: values.wholes(Slot::Roll), ..Self::new(actor, ability, target) };
        action.take_rulings(values, 0, words)?;
        Ok(action)
    }

    /// An advantage or a disadvantage is on the roll at the place `roll`, unless it has a number.
    pub fn take_rulings(&mut self, values: &Values, roll: u32, words: Words) -> Result<(), String> {
        for (keyword, is_advantage) in [(Keyword::Advantage, true), (Keyword::Disadvantage, false)] {
            for place in values.counts_after(keyword).map(|number| number.map_or(roll, |number| number - 1)) {
                // The two cancel.
                if self.edges.insert(place, is_advantage) == Some(!is_advantage) {
                    self.edges.remove(&place);
                }
            }
        }
        match (values.has(Keyword::Critical), values.has(Keyword::NotCritical)) {
            (true, true) => return Err(say!(words, "critical-both")),
            (false, false) => {}
            (critical, _) => self.critical = Some(critical),
        }
        if values.has(Keyword::Reach) {
            self.reaching = Some(values.units(Slot::Group));
        }
        Ok(())
    }

    pub fn command(&self) -> Command<'_> {
        let mut command =
            Command::new(self.actor, &self.ability, self.target).rolls(self.rolls.iter().copied());
        if let Some(critical) = self.critical {
            command = command.critical(critical);
        }
        for (&roll, &is_advantage) in &self.edges {
            command = if is_advantage { command.advantage(roll) } else { command.disadvantage(roll) };
        }
        self.reaching.iter().fold(command, |command, units| command.reaching(units.iter().copied()))
    }

    /// The command that plays it, with the dice that were asked for.
    pub fn line(&self, battle: &Battle, words: Words) -> String {
        let name = |unit: &UnitId| battle.unit(*unit).map(|unit| quoted(&unit.name())).unwrap_or_default();
        let target = match (self.target, battle.map()) {
            (Target::Unit(unit), _) => name(&unit),
            (Target::Point(point), Some(map)) => cells::name(point, map),
            _ => String::new(),
        };
        let mut line = vec![words.verb(Verb::Use), quoted(&self.ability), target];
        if !self.rolls.is_empty() {
            line.push(words.keyword(Keyword::Roll));
            line.extend(self.rolls.iter().map(u32::to_string));
        }
        line.extend(
            self.critical
                .map(|called| words.keyword(if called { Keyword::Critical } else { Keyword::NotCritical })),
        );
        for (&roll, &is_advantage) in &self.edges {
            line.push(words.keyword(if is_advantage { Keyword::Advantage } else { Keyword::Disadvantage }));
            line.extend((roll > 0).then(|| (roll + 1).to_string()));
        }
        if let Some(units) = &self.reaching {
            line.push(words.keyword(Keyword::Reach));
            line.extend(units.iter().map(name));
        }
        line.join(" ")
    }

    /// Whether choosing the units reached changes what it does.
    pub fn spreads(&self, battle: &Battle) -> bool {
        let outcome = |reaching| {
            let preview = battle.preview(&Self { reaching, ..self.clone() }.command()).ok()?;
            Some(
                preview
                    .units
                    .iter()
                    .map(|unit| (unit.unit, unit.damage, unit.healing, unit.statuses.len()))
                    .collect::<Vec<_>>(),
            )
        };
        // What a preview does not tell of, such as a dispel, shows in the events.
        let events = |reaching| {
            let mut trial = battle.clone();
            trial
                .submit(&Self { reaching, rolls: Vec::new(), ..self.clone() }.command())
                .and_then(|()| settle(&mut trial))
                .ok()
                .map(|()| trial.events().len())
        };
        events(None) != events(Some(Vec::new())) || outcome(None) != outcome(Some(Vec::new()))
    }

    /// Just after it is played: the labels of the living units that were chosen, and that nothing happened to.
    pub fn passed_by(&self, battle: &Battle) -> Vec<String> {
        if battle.question().is_some() {
            return Vec::new();
        }
        let aims = |event: &Event| matches!(event.kind, EventKind::Used { .. } | EventKind::Area { .. });
        let effects =
            battle.events().filter(|event| !aims(event)).filter_map(|event| serde_json::to_value(event).ok());
        let targets: Vec<_> =
            effects.filter_map(|event| event["target"].as_str().map(str::to_owned)).collect();
        let chosen = self.reaching.iter().flatten().filter_map(|&unit| battle.unit(unit).ok());
        let untouched =
            chosen.filter(|unit| unit.is_alive() && targets.iter().all(|name| *name != unit.name()));
        untouched.map(|unit| unit.label().into_owned()).collect()
    }

    /// Checks each roll given against its dice, and tells the dice that come next. Rolls that turn out not to
    /// be needed, as the damage after a miss, are taken off and returned.
    pub fn check_rolls(&mut self, battle: &Battle, words: Words) -> Result<(Option<Dice>, Vec<u32>), String> {
        if !self.edges.is_empty() && self.dice_after(0, battle, words)?.is_none() {
            return Err(say!(words, "no-dice"));
        }
        let mut last_had_several = false;
        for known in 0..self.rolls.len() {
            let Some(dice) = self.dice_after(known, battle, words)? else {
                // The surplus may be single faces of the last dice, and then their total was misread.
                if last_had_several {
                    return Err(say!(words, "rolls-surplus", rolls = listed(self.rolls[known..].iter())));
                }
                return Ok((None, self.rolls.split_off(known)));
            };
            if !dice.kind.can_show(self.rolls[known]) {
                let total = self.rolls[known];
                let least = dice.kind.least();
                let most = dice.kind.most();
                if (least..=most).contains(&total) {
                    return Err(say!(words, "roll-explodes", dice = dice.name(), total = total));
                }
                return Err(say!(
                    words,
                    "roll-impossible",
                    dice = dice.name(),
                    total = total,
                    least = least,
                    most = most
                ));
            }
            last_had_several = dice.count > 1;
        }
        Ok((self.dice_after(self.rolls.len(), battle, words)?, Vec::new()))
    }

    /// Which dice are rolled depends on how the earlier ones fell, so it is tried on a copy.
    pub fn dice_after(&self, known: usize, battle: &Battle, words: Words) -> Result<Option<Dice>, String> {
        let mut trial = battle.clone();
        let action = Self { rolls: self.rolls[..known].to_vec(), ..self.clone() };
        trial
            .submit(&action.command())
            .and_then(|()| settle(&mut trial))
            .map_err(|error| words.error(&error))?;
        let mut rolls = trial.events().filter_map(|event| match event.kind {
            EventKind::Rolled { actor, target, count, dice, site, .. } => {
                let unit = target.unwrap_or(actor).label().to_string();
                Some(Dice { count, kind: dice, unit, purpose: purpose(site, &trial, words) })
            }
            _ => None,
        });
        Ok(rolls.nth(known))
    }
}

fn purpose(site: RollSite, battle: &Battle, words: Words) -> String {
    let (purpose, source) = battle.purpose_of(site);
    let source = source.map(|source| source.name(words.0)).unwrap_or_default();
    let (key, what) = match purpose {
        RollPurpose::Success => ("for-success", String::new()),
        RollPurpose::Named(name) => ("for-named", name.replace('_', " ")),
        RollPurpose::Damage(kind) => ("for-damage", kind.name(words.0)),
        RollPurpose::Healing => ("for-healing", String::new()),
        RollPurpose::Status(status) => ("for-status", status.name(words.0)),
        RollPurpose::Repeats => ("for-repeats", String::new()),
        _ => ("for-other", String::new()),
    };
    say!(words, key, source = source, what = what)
}

/// For an ability that is aimed at units, a cell stands for whoever is on it.
fn target_at(point: Point, values: &Values, battle: &Battle, words: Words) -> Result<Target, String> {
    if chosen_action(values, battle).is_none_or(|action| action.at_point) {
        return Ok(point.into());
    }
    let cell = battle.map().map(|map| cells::name(point, map)).unwrap_or_default();
    let occupant = cells::occupant(point, battle).ok_or_else(|| say!(words, "nobody-there", cell = cell))?;
    Ok(occupant.id().into())
}

fn implied_target(
    battle: &Battle,
    actor: UnitId,
    ability: &str,
    reached: &[UnitId],
    words: Words,
) -> Result<UnitId, String> {
    let actions = battle.actions(actor).map_err(|error| words.error(&error))?;
    let action = actions.iter().find(|action| action.ability.id() == ability);
    if let Some(refusal) = action.and_then(|action| action.refusal.as_ref()) {
        return Err(words.refused(refusal));
    }
    let targets = action.iter().flat_map(|action| &action.targets);
    let legal: Vec<_> = targets.filter(|target| target.1.is_none()).map(|target| target.0).collect();
    let at_point = action.is_some_and(|action| action.at_point);
    if at_point && battle.map().is_some() && reached.is_empty() {
        return Err(say!(words, "which-cell"));
    }
    let anywhere = !reached.is_empty() || at_point;
    let first = legal.first().filter(|_| legal.len() == 1 || anywhere);
    reached.iter().find(|unit| legal.contains(unit)).or(first).copied().ok_or_else(|| {
        let labels = legal.iter().filter_map(|&unit| battle.unit(unit).ok()).map(|unit| unit.label());
        say!(words, "which-target", names = listed(labels))
    })
}
