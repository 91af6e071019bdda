//! What each event counts for, and to whose credit.

use peleja::{Absorption, Battle, EventKind, Held, Number, Unit};

use super::row::HEALTH;
use super::shields::Share;
use super::state::{Recorder, Summoner, number};
use crate::tally::{FlowKind, Work};

fn size(amount: Number) -> u128 {
    amount.millionths().max(0) as u128
}

impl Recorder<'_> {
    /// Seen from the team that the actor is listed under, so what a charmed unit does to that team is to its own side.
    fn is_own_side(&mut self, actor: Unit, target: Unit, battle: &Battle) -> bool {
        let listed_under = self.row(actor).tally.key.team;
        let team = match actor.team().index() == listed_under {
            true => Some(actor.team()),
            false => battle.teams().nth(listed_under),
        };
        actor.id() == target.id() || team.is_some_and(|team| team.sides_with(target.team()))
    }

    #[inline]
    pub(super) fn count_event(&mut self, event: &EventKind, battle: &Battle) {
        match *event {
            EventKind::TurnStarted { actor, .. } if actor.is_alive() => {
                let tally = &mut self.row(actor).tally;
                tally.own_turns += 1;
                tally.unable += u64::from(!actor.can_act());
            }
            EventKind::Used { actor, ability, extra_attack, .. } => {
                let tally = self.row(actor).ability(ability);
                tally.uses += 1;
                tally.extra_attacks += u64::from(extra_attack);
            }
            EventKind::Interrupted { actor, ability, .. } => {
                self.row(actor).ability(ability).interruptions += 1
            }
            EventKind::Damage {
                actor,
                target,
                amount,
                absorbed,
                ref shields,
                lost,
                crit,
                can_crit,
                damage_type,
                resource,
                cause,
                ..
            } => {
                let done = size(absorbed) + size(lost);
                let is_friendly = self.is_own_side(actor, target, battle);
                let nature = if is_friendly { FlowKind::FriendlyDamage } else { FlowKind::Damage };
                let flow = self.row(actor).flow(nature, cause.definition, Some(damage_type), resource);
                flow.hits += 1;
                flow.could_crit += u64::from(can_crit);
                flow.crits += u64::from(crit);
                flow.amount += done;
                flow.wasted += size(amount).saturating_sub(done);
                if resource == HEALTH {
                    self.credit(number(actor), |work| match is_friendly {
                        true => work.friendly_damage += done,
                        false => work.damage += done,
                    });
                    let victim = &mut self.row(target).tally;
                    victim.taken += done;
                    victim.shielded += size(absorbed);
                }
                shields.iter().for_each(|absorption| self.credit_givers(absorption));
            }
            EventKind::Heal { actor, target, amount, gained, resource, cause, .. } => {
                let done = size(gained);
                let flow = self.row(actor).flow(FlowKind::Healing, cause.definition, None, resource);
                flow.hits += 1;
                flow.amount += done;
                flow.wasted += size(amount).saturating_sub(done);
                if resource == HEALTH {
                    self.credit(number(actor), |work| work.healing += done);
                    self.row(target).tally.healed += done;
                }
            }
            EventKind::StatusApplied { actor, target, status, shield, shield_given, .. } => {
                if !status.definition.is_hidden() {
                    let row = self.row(target);
                    let place = row.status(status.definition);
                    row.tally.statuses[place].applications += 1;
                }
                self.note_shield(actor, target, status, shield.zip(shield_given));
                self.refresh(target);
            }
            EventKind::StatusChanged { actor, target, status, shield, shield_given, .. } => {
                self.note_shield(actor, target, status, shield.zip(shield_given));
                self.refresh(target);
            }
            EventKind::StatusExpired { target, status, .. } => {
                self.shields.forget(status.instance_id);
                self.refresh(target);
            }
            EventKind::StatusRemoved { target, ref removed, .. } => {
                removed.iter().for_each(|status| self.shields.forget(status.instance_id));
                self.refresh(target);
            }
            EventKind::Despawned { target, .. }
            | EventKind::TeamChanged { target, .. }
            | EventKind::Equipped { target, .. }
            | EventKind::Unequipped { target, .. }
            | EventKind::Transformed { target, .. } => self.refresh(target),
            EventKind::Spawned { actor, target, .. } => {
                self.row(target).tally.fielded += 1;
                if let Some(summoner) = actor {
                    self.trace_summon(summoner, target);
                }
                self.refresh(target);
            }
            EventKind::Died { actor, target, .. } => {
                let is_friendly = self.is_own_side(actor, target, battle);
                self.credit(number(actor), |work| match is_friendly {
                    true => work.friendly_kills += u64::from(actor.id() != target.id()),
                    false => work.kills += 1,
                });
                self.row(target).tally.deaths += 1;
                if let Some(map) = battle.map().filter(|_| !target.is_commander()) {
                    let team = self.row(target).tally.key.team;
                    self.deaths.count(team, target.position(), map);
                }
                self.refresh(target);
            }
            EventKind::Revived { target, .. } => {
                self.row(target).tally.revivals += 1;
                self.refresh(target);
            }
            _ => {}
        }
    }

    /// Counts work for a unit that has been met, and for its summoner.
    #[inline]
    fn credit(&mut self, unit: usize, count: impl Fn(&mut Work)) {
        let state = &self.states[unit];
        count(&mut self.rows[state.row].tally.work);
        if let Some(Summoner { row, place }) = state.summoner {
            count(&mut self.rows[row].tally.summons[place].work);
        }
    }

    fn trace_summon(&mut self, summoner: Unit, summon: Unit) {
        self.row(summoner);
        let state = &self.states[number(summoner)];
        let row = state.summoner.map_or(state.row, |first| first.row);
        let place = self.rows[row].summon(summon.original_definition());
        self.rows[row].tally.summons[place].fielded += 1;
        self.states[number(summon)].summoner = Some(Summoner { row, place });
    }

    /// `points` are those that the status has now and those that it was given, if it is a shield.
    fn note_shield(&mut self, giver: Unit, holder: Unit, status: Held, points: Option<(Number, Number)>) {
        let Some((now, given)) = points else { return };
        self.row(giver);
        let share = Share { giver: number(giver), points: size(given) };
        self.shields.give(status.instance_id, number(holder), size(now).saturating_sub(share.points), share);
    }

    fn credit_givers(&mut self, &Absorption { status, source, amount, .. }: &Absorption) {
        self.row(source);
        for Share { giver, points } in self.shields.spend(status.instance_id, number(source), size(amount)) {
            let row = &mut self.rows[self.states[giver].row];
            let flow = row.flow(FlowKind::Shielding, Some(status.definition), None, HEALTH);
            flow.hits += 1;
            flow.amount += points;
            self.credit(giver, |work| work.shielding += points);
        }
    }
}
