//! What an action would do, found by playing it on a copy with every way that its luck can fall.

use std::collections::{BTreeMap, BTreeSet};

use super::{Battle, Command, Detail, Error, UnitId, in_mode};
use crate::content::model::{Identity, Occasion, Settings, Traits};
use crate::content::{Defined, Definition};
use crate::ids::{AbilityId, ResourceId, StatusId};
use crate::map::AreaShape;
use crate::number::{Number, SCALE};
use crate::point::Point;
use crate::rules::{CERTAIN, Exploration, Paths};
use crate::rules::{Clock, Engine, Fallible, LuckOverride, Reason, Record, RuledLuck, Space};
use crate::sorting::SortStably;
use crate::state::{Doing, Luck, Order, Who};

/// Past this many ways for the luck to fall, it is sampled this many times instead.
const MOST_PATHS: u32 = 2_048;

/// What an action would do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preview<'a> {
    /// Whether the figures are those of the action if it is taken as the battle stands. They are estimates if:
    /// - its luck can fall in too many ways, so that the worst, the best and 2,048 samples were tried;
    /// - it takes time, in which the battle goes on: it has a wind-up, a channel, a flight, a delay or a zone;
    /// - it leaves a choice to a unit, which is taken to follow its tactics;
    /// - or the battle has not started, and the content has `battle_start` triggers.
    pub exact: bool,
    /// Each unit that it might affect, in unit order.
    pub units: Vec<Forecast<'a>>,
    /// On a map: the middle of each cell that its areas and zones might cover, or that it might change.
    pub cells: Vec<Point>,
}

/// What an action would do to one unit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Forecast<'a> {
    /// The unit.
    pub unit: UnitId,
    /// The damage to its health, in all, before shields.
    pub damage: Spread,
    /// The healing of its health, in all.
    pub healing: Spread,
    /// The chance that it dies, from 0 to 1.
    pub death_chance: Number,
    /// The statuses that it might get, each with its chance.
    pub statuses: Vec<(Definition<'a>, Number)>,
}

/// The range and the mean of an amount.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Spread {
    /// The least that it can be.
    pub least: Number,
    /// The most.
    pub most: Number,
    /// The mean.
    pub expected: Number,
}

/// What one playing did to one unit.
#[derive(Default)]
struct Fortune {
    amounts: [Number; 2],
    died: bool,
    statuses: Vec<StatusId>,
}

/// One way for the luck to fall, and what the action then did.
struct Playing {
    probability: u128,
    fortunes: BTreeMap<Who, Fortune>,
    takes_time: bool,
    areas: Vec<(Point, Number, AreaShape)>,
    changed: Vec<Point>,
}

impl<C: Clock, S: Space> Engine<'_, C, S> {
    /// Gives a unit each cost that it cannot pay, so that paying neither fails nor kills it.
    fn lend_cost(&mut self, actor: Who, ability: AbilityId) -> Fallible {
        for (resource, cost) in &self.content.abilities[ability].cost {
            let cost = self.view().value_for(cost, actor)?;
            let payer = self.view().keeper(actor, *resource);
            let held = self.world.state.resource(payer, *resource);
            if held.is_none_or(|held| held < cost || (held == cost && *resource == ResourceId::HEALTH)) {
                let lent = held.unwrap_or_default().saturating_add(cost.max(Number::ZERO));
                self.world.state.set_resource(payer, *resource, lent);
            }
        }
        Ok(())
    }

    /// Plays an action with no wind-up, through its whole channel and its projectiles' flight.
    /// Tells whether any of it would really take time, or wait for an answer.
    fn rehearse(&mut self, order: Order, place: u32, settings: &Settings) -> Fallible<bool> {
        let Order { actor, mark, ability } = order;
        self.world.work.begin_step(&self.world.state);
        self.world.state.globals.steps += 1;
        let mark = S::aim(&self.world.state, &self.content.abilities[ability], mark);
        let last_deferred = self.world.state.globals.last_deferred;
        let winds_up = C::winds_up(&self.view(), actor, &self.content.abilities[ability])?;
        self.world.work.asking.count = 0;
        self.set_free(actor);
        self.lend_cost(actor, ability)?;
        self.release(actor, self.known(actor, place), mark)?;
        let channels = self.world.state.intents[actor].doing == Doing::Channelling;
        while self.world.state.intents[actor].doing == Doing::Channelling {
            self.world.state.globals.time = self.world.state.activities[actor].timer.due();
            self.world.work.now = self.world.state.globals.time;
            self.pulse_channel(actor)?;
        }
        C::land_projectiles(self, last_deferred)?;
        // Auras and conditions catch up as a step ends, and that too can kill.
        self.conclude(settings, false)?;
        let has_choices = self.world.work.asking.count > 0;
        Ok(winds_up || channels || has_choices || self.world.state.globals.last_deferred > last_deferred)
    }
}

impl Battle {
    /// What a command would do, reactions included, without touching the battle or its random streams.
    ///
    /// It need not be legal yet: only the ability and the target must be. Wind-ups are taken as finished,
    /// channels as unbroken, and projectiles as flying while nobody moves. What comes later, from statuses,
    /// zones and delays, is left out. An action that takes time is therefore never [`Preview::exact`].
    /// In turns, the command's rolls, critical call and chosen units count.
    ///
    /// # Errors
    /// If a handle or name is bad, the unit is dead, lacks the ability or cannot aim it there, or the action
    /// could fail.
    pub fn preview(&self, command: &Command) -> Result<Preview<'_>, Error> {
        let order = self.order(command)?;
        let view = self.view();
        let refuse = |reason: Reason| Error::Refused(Box::new(self.explain_refusal(reason.into(), None)));
        let place =
            view.place_of(order.actor, order.ability).ok_or_else(|| refuse(Reason::UnknownAbility))?;
        if !view.state.is_alive(order.actor) {
            return Err(refuse(Reason::Dead));
        } else if view.target_refusal(order.actor, &view.content.abilities[order.ability], order.mark)
            == Ok(Some(Reason::BadTarget))
        {
            return Err(refuse(Reason::BadTarget));
        }
        let mut stand_in = Self::unset(&self.content, self.blueprint.clone());
        stand_in.tag = self.tag;
        stand_in.labels = self.labels.clone();
        stand_in.world.state = self.world.state.clone();
        stand_in.set_detail(Detail::Events);
        if let Some(chosen) = command.reaching.as_ref().filter(|_| !view.state.clock.is_realtime) {
            let chosen: BTreeSet<Who> =
                chosen.iter().map(|&unit| self.resolve(unit)).collect::<Result<_, _>>()?;
            stand_in.world.work.ruled_area = Some(chosen.into_iter().collect());
        }
        let ruled = if view.state.clock.is_realtime { RuledLuck::default() } else { command.luck() };
        let every = stand_in.play_every_path(order, place, &ruled)?;
        let awaits_start =
            self.steps() == 0 && view.content.traits.has_any(Traits::on(Occasion::BattleStart));
        let exact =
            !awaits_start && every.as_ref().is_some_and(|every| !every.iter().any(|it| it.takes_time));
        let playings = every.map_or_else(|| stand_in.play_samples(order, place, &ruled), Ok)?;
        let mut affected: Vec<Who> =
            playings.iter().flat_map(|playing| playing.fortunes.keys().copied()).collect();
        affected.sort_unstable();
        affected.dedup();
        affected.retain(|unit| (unit.0 as usize) < view.state.units.len());
        Ok(Preview {
            exact,
            cells: self.cells_touched(&playings),
            units: affected.into_iter().map(|unit| self.forecast(unit, &playings)).collect(),
        })
    }

    fn cells_touched(&self, playings: &[Playing]) -> Vec<Point> {
        let Some(map) = self.map() else { return Vec::new() };
        let mut areas = Vec::new();
        for area in playings.iter().flat_map(|playing| &playing.areas) {
            if !areas.contains(area) {
                areas.push(*area);
            }
        }
        let covered = areas.into_iter().flat_map(|(at, radius, shape)| map.cells_covered(at, radius, shape));
        let mut cells: Vec<_> =
            covered.chain(playings.iter().flat_map(|playing| playing.changed.iter().copied())).collect();
        cells.sort_stably(|cell| (cell.y, cell.x));
        cells.dedup();
        cells
    }

    fn play_every_path(
        &mut self,
        order: Order,
        place: u32,
        ruled: &RuledLuck,
    ) -> Result<Option<Vec<Playing>>, Error> {
        let mut paths = Paths::default();
        let mut playings = Vec::new();
        for _ in 0..MOST_PATHS {
            let (playing, Some(Exploration::Every(walked))) =
                self.play_once(order, place, ruled, Exploration::Every(paths))?
            else {
                break;
            };
            paths = walked;
            playings.push(Playing { probability: paths.probability(), ..playing });
            if paths.too_wide {
                break;
            } else if !paths.advance() {
                return Ok(Some(playings));
            }
        }
        Ok(None)
    }

    fn play_samples(&mut self, order: Order, place: u32, ruled: &RuledLuck) -> Result<Vec<Playing>, Error> {
        let sampled =
            |key| (CERTAIN / u128::from(MOST_PATHS), Exploration::Sampled(Luck::new(crate::state::mix(key))));
        let lucks = [(0, Exploration::Worst), (0, Exploration::Best)]
            .into_iter()
            .chain((1..=MOST_PATHS.into()).map(sampled));
        lucks
            .map(|(probability, luck)| {
                Ok(Playing { probability, ..self.play_once(order, place, ruled, luck)?.0 })
            })
            .collect()
    }

    /// Leaves the probability for the caller to fill in, and gives the luck back.
    fn play_once(
        &mut self,
        order: Order,
        place: u32,
        ruled: &RuledLuck,
        luck: Exploration,
    ) -> Result<(Playing, Option<Exploration>), Error> {
        self.world.work.luck_override = Some(Box::new(LuckOverride::Explored(luck, ruled.clone())));
        let settings = &self.blueprint.scenario.settings;
        let takes_time = in_mode!(self, |engine| engine.rehearse(order, place, settings))
            .map_err(|fault| Error::Failed(Box::new(self.failure(fault))))?;
        let mut fortunes = BTreeMap::<Who, Fortune>::new();
        let (mut areas, mut changed) = (Vec::new(), Vec::new());
        for record in &self.world.log.records {
            match *record {
                Record::Area { at, radius, shape, .. } | Record::ZoneStarted { at, radius, shape, .. } => {
                    areas.push((at, radius, shape))
                }
                Record::TerrainChanged { cells, .. } => changed.extend(&self.world.log.points[cells.range()]),
                Record::Damage { deed, amount, resource: ResourceId::HEALTH, .. }
                | Record::Heal { deed, amount, resource: ResourceId::HEALTH, .. } => {
                    let total = &mut fortunes.entry(deed.target).or_default().amounts
                        [usize::from(matches!(record, Record::Heal { .. }))];
                    *total = total.saturating_add(amount);
                }
                Record::Died { unit, .. } => fortunes.entry(unit).or_default().died = true,
                Record::StatusApplied { held, .. } => {
                    if let Identity::Status(status) = self.content.compiled().versions[held.version].identity
                    {
                        fortunes.entry(held.holder).or_default().statuses.push(status);
                    }
                }
                _ => {}
            }
        }
        self.undo();
        let luck = self.world.work.luck_override.take().and_then(|luck_override| {
            if let LuckOverride::Explored(luck, _) = *luck_override { Some(luck) } else { None }
        });
        Ok((Playing { probability: 0, fortunes, takes_time, areas, changed }, luck))
    }

    fn forecast(&self, unit: Who, playings: &[Playing]) -> Forecast<'_> {
        let content = self.content.compiled();
        let nothing = Fortune::default();
        let fortunes =
            || playings.iter().map(|it| (it.probability, it.fortunes.get(&unit).unwrap_or(&nothing)));
        let total: u128 = fortunes().map(|(weight, _)| weight).sum::<u128>().max(1);
        let mean = |value: &dyn Fn(&Fortune) -> i64| {
            let sum: u128 = fortunes().map(|(weight, fortune)| weight * value(fortune) as u128).sum();
            Number(((sum + total / 2) / total) as i64)
        };
        // What can happen is never rounded to 0, nor what can fail to 1.
        let chance = |happens: &dyn Fn(&Fortune) -> bool| {
            let can_be = |so: bool| i64::from(fortunes().any(|(_, fortune)| happens(fortune) == so));
            let rounded = mean(&|fortune| SCALE * i64::from(happens(fortune)));
            Number(rounded.0.clamp(can_be(true), SCALE - can_be(false)))
        };
        let spread = |which: usize| {
            let amounts = || fortunes().map(|(_, fortune)| fortune.amounts[which]);
            let least = amounts().min().unwrap_or_default();
            let most = amounts().max().unwrap_or_default();
            Spread { least, most, expected: mean(&|fortune| fortune.amounts[which].0) }
        };
        let mut statuses: Vec<StatusId> =
            fortunes().flat_map(|(_, fortune)| fortune.statuses.iter().copied()).collect();
        statuses.sort_unstable();
        statuses.dedup();
        let with_chance = |status: StatusId| {
            let chance = chance(&|fortune| fortune.statuses.contains(&status));
            (content.definition(Defined::Version(content.statuses[status])), chance)
        };
        Forecast {
            unit: self.handle(unit),
            damage: spread(0),
            healing: spread(1),
            death_chance: chance(&|fortune| fortune.died),
            statuses: statuses.into_iter().map(with_chance).collect(),
        }
    }
}
