//! Asking what a unit may do, and telling it to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Aim, Battle, Error, Input, Target, UnitId, error};
use crate::clock::{Realtime, Turns};
use crate::content::model::{Origin, Targeting};
use crate::content::{Defined, Definition};
use crate::ids::AbilityId;
use crate::messages::{Message, message};
use crate::rules::{Blame, Engine, Fallible, LuckOverride, Reason, Refused, RuledLuck};
use crate::space::{Cells, Plane};
use crate::state::{Life, Mark, Order, Tagged, Who};

/// An ability for a unit to use.
#[derive(Clone, Debug)]
#[must_use]
pub struct Command<'a> {
    pub(super) actor: UnitId,
    pub(super) ability: &'a str,
    pub(super) target: Target,
    /// All but who is reached, which is held as handles.
    rulings: Rulings,
    pub(super) reaching: Option<Vec<UnitId>>,
}

/// What a game master has decided about an action in turns. The methods of [`Command`] tell what each field means.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rulings {
    /// The totals of real dice.
    pub rolls: Vec<u32>,
    /// Whether its hits are critical.
    pub critical: Option<bool>,
    /// The numbers of the units that its areas reach.
    pub reaching: Option<Vec<u32>>,
    /// The places, from 0, of the rolls that have advantage.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub advantage: Vec<u32>,
    /// Those of the rolls that have disadvantage.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub disadvantage: Vec<u32>,
}

impl Rulings {
    /// `==` would hand empty lists to `memcmp`, which on some processors costs as much as the action.
    pub(super) fn is_empty(&self) -> bool {
        let Self { rolls, critical, reaching, advantage, disadvantage } = self;
        critical.is_none()
            && reaching.is_none()
            && [rolls, advantage, disadvantage].iter().all(|it| it.is_empty())
    }

    fn luck(&self) -> RuledLuck {
        RuledLuck {
            rolls: self.rolls.iter().rev().copied().collect(),
            critical: self.critical,
            advantage: self.advantage.clone(),
            disadvantage: self.disadvantage.clone(),
            rolls_made: 0,
        }
    }
}

impl<'a> Command<'a> {
    /// `actor` uses the ability with this id on a unit or a point.
    pub fn new(actor: UnitId, ability: &'a str, target: impl Into<Target>) -> Self {
        Self { actor, ability, target: target.into(), rulings: Rulings::default(), reaching: None }
    }

    /// In turns: the totals of real dice, for the action's first rolls in the order of its `rolled` events.
    pub fn rolls(mut self, totals: impl IntoIterator<Item = u32>) -> Self {
        self.rulings.rolls = totals.into_iter().collect();
        self
    }

    /// In turns: calls every hit of the action that can be critical one way or the other.
    pub fn critical(mut self, critical: bool) -> Self {
        self.rulings.critical = Some(critical);
        self
    }

    /// In turns: the action's roll at this place, from 0, throws one more die and drops the worst. So `1d20` becomes `2d20kh1`.
    pub fn advantage(mut self, roll: u32) -> Self {
        self.rulings.advantage.push(roll);
        self
    }

    /// As [`Self::advantage`], but it drops the best. On one roll the two cancel.
    pub fn disadvantage(mut self, roll: u32) -> Self {
        self.rulings.disadvantage.push(roll);
        self
    }

    /// In turns: the units that the action's areas reach, in place of everyone that they affect. Its
    /// `all_enemies` and `all_allies` reach only those of their side that are among these.
    pub fn reaching(mut self, units: impl IntoIterator<Item = UnitId>) -> Self {
        self.reaching = Some(units.into_iter().collect());
        self
    }

    pub(super) fn luck(&self) -> RuledLuck {
        self.rulings.luck()
    }
}

/// Why an action is not legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[non_exhaustive]
pub struct Refusal {
    /// The first reason that applies.
    pub reason: Reason,
    /// For `constrained`: the id of the status that forbids it.
    pub status_id: Option<String>,
    /// For `constrained`: the constraint's `reason`. For `condition_false`: the ability's.
    pub text: Option<String>,
    /// That status's `display_name`.
    #[serde(skip)]
    pub(crate) status_name: Option<String>,
}

impl Refusal {
    pub(super) fn wording(&self) -> Message {
        let reason = serde_json::json!(self.reason);
        let reason = reason.as_str().unwrap_or_default();
        match self.text.as_ref().or(self.status_id.as_ref()) {
            Some(why) => message!("refused_by", reason, why),
            None => message!("refused", reason),
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.wording().fmt(formatter)
    }
}

/// One of a unit's abilities, with what it could be used on now.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Action<'a> {
    /// The ability.
    pub ability: Definition<'a>,
    /// Whether it is aimed at a point. A unit as its target then stands for the place where it is.
    pub at_point: bool,
    /// Why it cannot be used, if it is legal on no target.
    pub refusal: Option<Refusal>,
    /// Each unit of the side that it is meant for, with the reason if it is not legal on that one.
    pub targets: Vec<(UnitId, Option<Refusal>)>,
}

fn require_no_rulings(rulings: &Rulings) -> Result<(), Error> {
    match rulings.is_empty() {
        true => Ok(()),
        false => Err(Error::not_now(message!("rulings_in_real_time"))),
    }
}

impl Battle {
    /// Whether a command is legal now, by the same function that judges tactics and scripts.
    ///
    /// # Errors
    /// [`Error::Refused`] with the reason if it is not; or as [`Self::actions`].
    pub fn check(&self, command: &Command) -> Result<(), Error> {
        self.require_no_question()?;
        self.require_legal(self.order(command)?)
    }

    fn require_legal(&self, order: Order) -> Result<(), Error> {
        self.refusal(order)?.map_or(Ok(()), |refusal| Err(Error::Refused(Box::new(refusal))))
    }

    pub(super) fn order(&self, command: &Command) -> Result<Order, Error> {
        self.checked_order(self.number_of(command.actor)?, command.ability, self.aim_at(command.target)?)
    }

    pub(super) fn checked_order(&self, actor: u32, ability: &str, target: Aim) -> Result<Order, Error> {
        let actor = self.numbered(actor)?;
        let mark = self.checked_mark(target)?;
        Ok(Order {
            actor,
            ability: error::find(&self.content.compiled().abilities, "ability", ability)?,
            mark,
        })
    }

    fn refusal(&self, Order { actor, ability, mark }: Order) -> Result<Option<Refusal>, Error> {
        let refusal = match self.world.state.clock.is_realtime {
            true => self.view().refusal::<Realtime, Plane>(actor, ability, mark),
            false => self.view().refusal::<Turns, Cells>(actor, ability, mark),
        };
        Ok(self
            .read(refusal, Some(Origin::Ability(ability)), actor)?
            .map(|refused| self.explain_refusal(refused, Some(ability))))
    }

    /// Turns the result of a formula that a view evaluated into the host's terms.
    #[inline]
    pub(super) fn read<T>(&self, result: Fallible<T>, origin: Option<Origin>, unit: Who) -> Result<T, Error> {
        result.map_err(|fault| {
            let blame = Blame { origin, effect: Tagged::Nothing, unit, actor: unit, holder: Who::NOBODY };
            Error::Failed(Box::new(self.failure_at(fault, Some(blame))))
        })
    }

    pub(super) fn explain_refusal(&self, refused: Refused, ability: Option<AbilityId>) -> Refusal {
        let (status, text) = self.cause_of_refusal(refused, ability);
        Refusal {
            reason: refused.reason,
            status_id: status.map(|status| status.id().to_owned()),
            text: text.map(str::to_owned),
            status_name: status.and_then(|status| status.given_name()).map(str::to_owned),
        }
    }

    /// The status that forbids it, and the `reason` that content gives.
    pub(super) fn cause_of_refusal(
        &self,
        refused: Refused,
        ability: Option<AbilityId>,
    ) -> (Option<Definition<'_>>, Option<&str>) {
        let content = self.content.compiled();
        let Some((version, place)) = refused.constraint else {
            let ability = ability.filter(|_| refused.reason == Reason::ConditionFalse);
            return (None, ability.and_then(|ability| content.abilities[ability].reason.as_deref()));
        };
        (
            Some(content.definition(Defined::Version(version))),
            content.versions[version].constraints[place as usize].reason.as_deref(),
        )
    }

    /// Each of a unit's abilities, with its targets and the reason for each refusal.
    ///
    /// # Errors
    /// If the handle is bad, a formula fails, or a [question](Self::question) is open.
    pub fn actions(&self, unit: UnitId) -> Result<Vec<Action<'_>>, Error> {
        self.require_no_question()?;
        let actor = self.resolve(unit)?;
        self.world.state.held_abilities(actor).map(|(_, ability)| self.action(actor, ability)).collect()
    }

    fn action(&self, actor: Who, ability: AbilityId) -> Result<Action<'_>, Error> {
        let content = self.content.compiled();
        let state = &self.world.state;
        let targeting = content.abilities[ability].targeting;
        let meant =
            |&target: &Who| match (targeting, state.are_allies(actor, target), state.units[target].life) {
                (Targeting::Oneself, ..) => target == actor,
                (Targeting::Enemy | Targeting::Point, false, Life::Alive)
                | (Targeting::Ally, true, Life::Alive) => true,
                (Targeting::DeadAlly, true, Life::Dead) | (Targeting::DeadEnemy, false, Life::Dead) => true,
                _ => false,
            };
        let judge = |mark| self.refusal(Order { actor, ability, mark });
        let targets = state
            .everyone()
            .filter(meant)
            .map(|target| Ok((self.handle(target), judge(Mark::unit(target))?)));
        let targets: Vec<(UnitId, Option<Refusal>)> = targets.collect::<Result<_, Error>>()?;
        let at_point = targeting == Targeting::Point;
        // The reason that came furthest down the list is the one nearest to being legal.
        let refusal = match targets
            .iter()
            .max_by_key(|target| target.1.as_ref().map_or(u8::MAX, |refusal| refusal.reason as u8))
        {
            Some((_, None)) => None,
            _ if at_point && state.space.has_distances => judge(Mark::point(state.positions[actor]))?,
            Some((_, refusal)) => refusal.clone(),
            None => judge(Mark::unit(Who::NOBODY))?,
        };
        Ok(Action { ability: content.definition(Defined::Ability(ability)), at_point, refusal, targets })
    }

    /// Has a unit use an ability.
    ///
    /// In turns the action is played now, as a step, and [`Self::events`] tells what came of it. In real time
    /// it is played in the next tick, which judges it again and logs `refused` if it is no longer legal; until
    /// then the events stay as they are.
    ///
    /// # Errors
    /// As [`Self::check`] and [`Self::step`]; or if the battle is over, or a real-time command has rulings.
    pub fn submit(&mut self, command: &Command) -> Result<(), Error> {
        let (actor, ability, target, rulings) = self.parts_of(command)?;
        self.perform(&Input::Submit { actor, ability, target, rulings }).map(drop)
    }

    fn parts_of(&self, command: &Command) -> Result<(u32, Arc<str>, Aim, Rulings), Error> {
        let actor = self.number_of(command.actor)?;
        let target = self.aim_at(command.target)?;
        let abilities = &self.content.compiled().abilities;
        let ability = abilities
            .id(command.ability)
            .map_or_else(|| command.ability.into(), |id| abilities.shared_name(id));
        let numbers = |units: &Vec<UnitId>| units.iter().map(|&unit| self.number_of(unit)).collect();
        let reaching = command.reaching.as_ref().map(numbers).transpose()?;
        Ok((actor, ability, target, Rulings { reaching, ..command.rulings.clone() }))
    }

    pub(super) fn perform_submit(
        &mut self,
        actor: u32,
        ability: &str,
        target: Aim,
        rulings: &Rulings,
    ) -> Result<(), Error> {
        self.require_running()?;
        let order = self.checked_order(actor, ability, target)?;
        self.require_legal(order)?;
        rulings.reaching.iter().flatten().try_for_each(|&unit| self.numbered(unit).map(drop))?;
        if !self.world.state.clock.is_realtime {
            let result = self.take_action(actor, order.ability, target, rulings);
            return self.finish(result);
        }
        require_no_rulings(rulings)?;
        self.perform_queue(actor, ability, target)
    }

    /// In real time: as [`Self::submit`], but only the next tick judges the command, and logs `refused` if it is
    /// not legal. This suits a button that is held down: the ability is used in the very tick in which its
    /// cooldown ends, where `submit` would be refused until that tick had been played.
    ///
    /// # Errors
    /// If a handle or name is bad, the command has rulings, or the battle is in turns or over.
    pub fn queue(&mut self, command: &Command) -> Result<(), Error> {
        let (actor, ability, target, rulings) = self.parts_of(command)?;
        if self.world.state.clock.is_realtime {
            require_no_rulings(&rulings)?;
        }
        self.perform(&Input::Queue { actor, ability, target }).map(drop)
    }

    pub(super) fn perform_queue(&mut self, actor: u32, ability: &str, target: Aim) -> Result<(), Error> {
        self.require_running()?;
        if !self.world.state.clock.is_realtime {
            return Err(Error::not_now(message!("queued_in_turns")));
        }
        let order = self.checked_order(actor, ability, target)?;
        self.world.state.orders.push(order);
        self.finish(Ok(()))
    }

    pub(super) fn take_action(
        &mut self,
        actor: u32,
        ability: AbilityId,
        target: Aim,
        rulings: &Rulings,
    ) -> Fallible {
        let result = self.in_turn(|engine| {
            let state = &engine.world.state;
            let work = &mut engine.world.work;
            if !rulings.is_empty() {
                work.luck_override = Some(Box::new(LuckOverride::Ruled(rulings.luck())));
            }
            let chosen = |serials: &Vec<u32>| {
                state.everyone().filter(|&unit| serials.contains(&state.profiles[unit].serial)).collect()
            };
            work.ruled_area = rulings.reaching.as_ref().map(chosen);
            engine.command(Order { actor: state.present(actor), ability, mark: state.mark(target) })
        });
        self.world.work.luck_override = None;
        self.world.work.ruled_area = None;
        result
    }

    /// Ends the turn under way, as a step.
    ///
    /// # Errors
    /// As [`Self::step`]; or if it is nobody's turn.
    pub fn end_turn(&mut self) -> Result<(), Error> {
        self.require_running()?;
        let acting = self.acting().ok_or_else(|| Error::not_now(message!("nobodys_turn")))?;
        self.perform(&Input::EndTurn { unit: acting.id().number() }).map(drop)
    }

    pub(super) fn perform_end_turn(&mut self, serial: u32) -> Result<(), Error> {
        self.require_running()?;
        if self.acting().is_none_or(|acting| acting.id().number() != serial) {
            return Err(Error::not_now(message!("not_its_turn")));
        }
        let result = self.in_turn(|engine| engine.end_turn());
        self.finish(result)
    }

    /// Plays a step of a turn battle that the host has chosen, and leaves the transaction open.
    pub(super) fn in_turn(&mut self, action: impl FnOnce(&mut Engine<Turns, Cells>) -> Fallible) -> Fallible {
        self.world.log.clear();
        let Self { content, world, turns, cells, blueprint, .. } = self;
        let engine = &mut Engine { content: content.compiled(), world, clock: turns, space: cells };
        engine.begin_change();
        engine.step_by_choice(&blueprint.scenario, action)
    }

    fn require_no_question(&self) -> Result<(), Error> {
        self.question().map_or(Ok(()), |_| Err(Error::not_now(message!("question_open"))))
    }

    pub(super) fn require_running(&self) -> Result<(), Error> {
        self.outcome().map_or(Ok(()), |_| Err(Error::not_now(message!("battle_over"))))
    }
}
