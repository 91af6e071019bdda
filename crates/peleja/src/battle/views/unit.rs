//! A unit.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::{Ability, Activity, Intention, Resource, Status, Team};
use crate::battle::handles::stat_id;
use crate::battle::{Battle, Control, Error, StatKey, UnitId};
use crate::content::model::Traits;
use crate::content::{Defined, Definition};
use crate::ids::{DenseId, ResourceId, StatId};
use crate::number::Number;
use crate::point::Point;
use crate::state::{Doing, Given, Life, Phase, Who};

/// A unit as it is now. It serialises as its name.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub(crate) battle: &'a Battle,
    pub(in crate::battle) who: Who,
    pub(super) row: &'a crate::state::Unit,
}

impl<'a> Unit<'a> {
    /// The handle to keep.
    #[inline]
    pub fn id(&self) -> UnitId {
        self.battle.handle(self.who)
    }

    /// Its id in the scenario, the name that the host gave it, or one like `wolf#3`.
    pub fn name(&self) -> Cow<'a, str> {
        let serial = self.id().number();
        let placements = &self.battle.blueprint.scenario.placements;
        let labels = &self.battle.labels;
        match (placements.get(serial as usize), labels.binary_search_by_key(&serial, |label| label.0)) {
            (Some(placement), _) => Cow::Borrowed(&placement.name),
            (_, Ok(place)) => Cow::Borrowed(&labels[place].1),
            _ => Cow::Owned(format!(
                "{}#{}",
                self.original_definition().id(),
                serial as usize + 1 - placements.len()
            )),
        }
    }

    /// What it was made from, whatever it has been transformed into since.
    pub fn original_definition(&self) -> Definition<'a> {
        self.battle
            .content
            .compiled()
            .definition(Defined::Unit(self.battle.world.state.original_kind(self.who)))
    }

    /// Whether it is in another form than its [original](Self::original_definition) one.
    pub fn is_transformed(&self) -> bool {
        self.battle.world.state.profiles[self.who].original_kind.is_some()
    }

    /// What it is now: what it was made from, or what it has been transformed into.
    #[inline]
    pub fn definition(&self) -> Definition<'a> {
        self.battle.content.compiled().definition(Defined::Unit(self.row.kind))
    }

    /// The team that it fights for now.
    #[inline]
    pub fn team(&self) -> Team<'a> {
        self.battle.team_at(self.row.team.into())
    }

    /// Whether it is in the battle and has not died.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.row.life == Life::Alive
    }

    /// Whether it is alive with no health, and can still be saved.
    pub fn is_downed(&self) -> bool {
        self.battle.world.state.is_downed(self.who)
    }

    /// Whether it is a `commander`, which acts but is no target.
    pub fn is_commander(&self) -> bool {
        self.row.is_commander()
    }

    /// Whoever summoned it, until that one leaves the battle.
    pub fn owner(&self) -> Option<Unit<'a>> {
        self.battle.world.state.owner_of(self.who).map(|owner| self.battle.unit_at(owner))
    }

    /// False for a reinforcement on its way.
    pub fn has_arrived(&self) -> bool {
        self.row.life != Life::Awaited
    }

    /// Who decides what it does.
    pub fn control(&self) -> Control {
        self.row.decider.control(self.battle.world.state.profiles[self.who].playouts)
    }

    /// How many cells across it is, on a map in turns.
    pub fn size(&self) -> u32 {
        self.battle.view().kind(self.who).size.into()
    }

    /// Where it stands or lies.
    #[inline]
    pub fn position(&self) -> Point {
        self.battle.world.state.positions[self.who]
    }

    /// Its health.
    #[inline]
    pub fn health(&self) -> Number {
        self.battle.world.state.resource(self.who, ResourceId::HEALTH).unwrap_or_default()
    }

    /// The points of its active shields.
    pub fn shield(&self) -> Number {
        self.battle.view().shield_of(self.who)
    }

    /// One resource, or `None` if it lacks that.
    pub fn resource(&self, name: &str) -> Option<Number> {
        self.battle.world.state.resource(self.who, self.battle.content.compiled().resources.id(name)?)
    }

    /// Its resources, health first.
    #[inline]
    pub fn resources(&self) -> impl Iterator<Item = Resource<'a>> + use<'a> {
        let unit = *self;
        let content = self.battle.content.compiled();
        self.battle.world.state.resources_of(self.who, content).map(move |def| {
            let value = unit.battle.world.state.resource(unit.who, def.resource).unwrap_or_default();
            let maximum = unit.stat_by_id(content.resources[def.resource]).unwrap_or(value).max(Number::ZERO);
            Resource { name: content.resources.name(def.resource), value, maximum, hidden: def.hidden }
        })
    }

    /// The current value of a stat.
    ///
    /// # Errors
    /// If there is no such stat, or the formula of one of its influences fails.
    #[cfg_attr(for_speed, inline(always))]
    pub fn stat(&self, stat: impl StatKey) -> Result<Number, Error> {
        self.stat_by_id(stat_id(stat, &self.battle.content)?)
    }

    #[inline]
    fn stat_by_id(&self, stat: StatId) -> Result<Number, Error> {
        let state = &self.battle.world.state;
        if self.row.traits.has_any(Traits::live_stat(stat)) {
            return self.battle.live_stat(self.who, stat);
        }
        Ok(state.stats[state.stat_cell(self.who, stat)])
    }

    /// The value of a stat before any influence. A boss's `crit_chance` includes its bonus.
    ///
    /// # Errors
    /// If there is no such stat.
    pub fn base_stat(&self, stat: impl StatKey) -> Result<Number, Error> {
        Ok(self.battle.view().base_stat(self.who, stat_id(stat, &self.battle.content)?))
    }

    /// Every stat's name and current value, which is `None` if the formula of an influence fails.
    #[inline]
    pub fn stats(&self) -> impl Iterator<Item = (&'a str, Option<Number>)> + use<'a> {
        let unit = *self;
        let stored = self.battle.world.state.stored_stats(self.who);
        let has_live_stats = self.row.traits.has_any(Traits::ANY_LIVE_STAT);
        self.battle.content.compiled().stats.names().enumerate().map(move |(place, name)| {
            let stat = StatId::at(place);
            (
                name,
                if has_live_stats {
                    unit.battle.live_stat_if_sound(unit.who, stat)
                } else {
                    Some(stored(stat))
                },
            )
        })
    }

    /// Whether the tag is on it or on one of its active statuses.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.battle
            .content
            .compiled()
            .tags
            .id(tag)
            .is_some_and(|tag| self.battle.view().has_tag(self.who, tag))
    }

    /// Whether it is alive, its team has not lost, and no status forbids acting as such. [`Battle::check`] judges
    /// one action.
    #[inline]
    pub fn can_act(&self) -> bool {
        self.row
            .is_plainly_free(Traits::ALWAYS_FORBIDS_ACTING)
            .unwrap_or_else(|| self.battle.judge_freedom(self.who, false))
            && !self.battle.world.state.has_lost(self.who)
    }

    /// Whether it is alive, its team has not lost, and no status forbids moving.
    #[inline]
    pub fn can_move(&self) -> bool {
        self.row
            .is_plainly_free(Traits::ALWAYS_FORBIDS_MOVING)
            .unwrap_or_else(|| self.battle.judge_freedom(self.who, true))
            && !self.battle.world.state.has_lost(self.who)
    }

    /// Its status instances, oldest first, suppressed ones included. The dead have none.
    #[inline]
    pub fn statuses(&self) -> impl Iterator<Item = Status<'a>> + use<'a> {
        let holder = *self;
        let instances = self.battle.world.state.instances_of(self.who).iter();
        instances
            .filter(move |instance| instance.given != Given::AsItem && holder.is_alive())
            .map(move |instance| Status { holder, instance })
    }

    /// Its instance of a status: the oldest active one, or else the oldest suppressed one.
    pub fn status(&self, id: &str) -> Option<Status<'a>> {
        self.statuses()
            .filter(|status| status.definition().id() == id)
            .min_by_key(|status| !status.is_active())
    }

    /// Its items, oldest first.
    #[inline]
    pub fn items(&self) -> impl Iterator<Item = Definition<'a>> + use<'a> {
        self.item_instances().map(|item| item.definition())
    }

    /// Its items as the instances that they are, each with its number, its params and its shield.
    #[inline]
    pub fn item_instances(&self) -> impl Iterator<Item = Status<'a>> + use<'a> {
        let holder = *self;
        let instances = self.battle.world.state.instances_of(self.who).iter();
        instances
            .filter(|instance| instance.given == Given::AsItem)
            .map(move |instance| Status { holder, instance })
    }

    /// Its abilities, with their cooldowns and charges. A card is among them, once, while it is in the hand.
    #[inline]
    pub fn abilities(&self) -> impl Iterator<Item = Ability<'a>> + use<'a> {
        let unit = *self;
        self.battle.world.state.held_abilities(self.who).map(move |(place, _)| Ability { unit, place })
    }

    /// One of its abilities.
    pub fn ability(&self, id: &str) -> Option<Ability<'a>> {
        self.abilities().find(|ability| ability.definition().id() == id)
    }

    /// In real time, for a game that moves units itself: the unit that its tactics would walk toward, and how
    /// near it has to get, centre to centre. `None` if it is near enough, has nowhere to go or may not move.
    pub fn approach(&self) -> Option<(Unit<'a>, Number)> {
        let intent = &self.battle.world.state.intents[self.who];
        let target =
            self.target().filter(|target| intent.is_walking() && target.is_alive() && self.can_move())?;
        let reach =
            intent.range.saturating_add(self.battle.view().radius(target.who).ok()?).max(Number::ZERO);
        (!self.position().is_within(reach, target.position())).then_some((target, reach))
    }

    /// The unit that it is walking toward, winding up at or channelling on.
    pub fn target(&self) -> Option<Unit<'a>> {
        self.battle.somebody(self.battle.world.state.intents[self.who].target)
    }

    /// What it will do next, if it has `shows_intent`. In real time that is what it is walking to use, or winding up.
    /// [`Battle::preview`] tells what would come of it.
    #[inline]
    pub fn intent(&self) -> Option<Intention<'a>> {
        let view = self.battle.view();
        let state = view.state;
        let kind = Some(view.kind(self.who)).filter(|kind| kind.shows_intent && self.is_alive())?;
        let turn = &state.globals.turn;
        let is_carried_out = turn.phase == Phase::Acting && turn.unit == self.who && turn.actions_taken > 0;
        let place = state.activities[self.who].place;
        let (place, target) = match state.intents[self.who].doing {
            Doing::WindingUp => (place, self.target()),
            Doing::Approaching => (kind.tactics.get(place as usize)?.place, self.target()),
            _ => {
                let plan = state.profiles[self.who]
                    .plan
                    .filter(|_| !is_carried_out && self.control() == Control::Tactics)?;
                (plan.place, self.battle.unit_numbered(plan.target).ok())
            }
        };
        Some(Intention { ability: Ability { unit: *self, place }.definition(), target })
    }

    /// Its wind-up or channel, if it is busy with one.
    #[inline]
    pub fn activity(&self) -> Option<Activity<'a>> {
        let state = &self.battle.world.state;
        let intent = &state.intents[self.who];
        let activity = &state.activities[self.who];
        intent.is_busy().then(|| Activity {
            ability: Ability { unit: *self, place: activity.place }.definition(),
            channelling: intent.doing == Doing::Channelling,
            due: Some(activity.timer.due()).filter(|&due| due != Number::NEVER),
        })
    }
}

impl Battle {
    #[cold]
    fn live_stat_if_sound(&self, unit: Who, stat: StatId) -> Option<Number> {
        self.view().stat(unit, stat).ok()
    }

    #[cold]
    fn live_stat(&self, unit: Who, stat: StatId) -> Result<Number, Error> {
        self.read(self.view().stat(unit, stat), None, unit)
    }

    #[cold]
    fn judge_freedom(&self, unit: Who, moving: bool) -> bool {
        if moving { self.view().may_move(unit) } else { self.view().may_act(unit) }.unwrap_or(false)
    }
}

impl std::fmt::Debug for Unit<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name().fmt(formatter)
    }
}

impl Serialize for Unit<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}
