//! What each event counts for, and to whose credit.

use peleja::{Absorption, Battle, Definition, Flowed, Number, Tallier, Unit};

use super::shields::Share;
use super::state::{Hold, Recorder, Summoner, number};
use crate::tally::{FlowKind, Work};

fn size(amount: Number) -> u64 {
    amount.millionths().max(0) as u64
}

/// Seen from the team that the actor is listed under, so what a charmed unit does to that team is to its own side.
#[inline(always)]
fn is_own_side(actor: Unit, listed_under: usize, target: Unit, battle: &Battle) -> bool {
    let team = match actor.team().index() == listed_under {
        true => Some(actor.team()),
        false if actor.id() == target.id() => return true,
        false => battle.teams().nth(listed_under),
    };
    team.is_some_and(|team| team.sides_with(target.team()))
}

impl Tallier for Recorder<'_> {
    fn units_met(&self) -> usize {
        self.row_of.len()
    }

    fn meet(&mut self, unit: Unit) {
        self.register(unit);
    }

    #[inline]
    fn turn_started(&mut self, actor: Unit, can_act: bool) {
        let tally = &mut self.row(actor).tally;
        tally.own_turns += 1;
        tally.unable += u64::from(!can_act);
    }

    #[inline(always)]
    fn used(&mut self, actor: Unit, ability: Definition, extra_attack: bool) {
        let tally = self.row(actor).ability(ability);
        tally.uses += 1;
        tally.extra_attacks += u64::from(extra_attack);
    }

    fn interrupted(&mut self, actor: Unit, ability: Definition) {
        self.row(actor).ability(ability).interruptions += 1;
    }

    #[inline(always)]
    fn damage(&mut self, damage: Flowed, absorbed: Number, crit: Option<bool>) {
        let Flowed { actor, target, .. } = damage;
        // They are two parts of the amount, so their sum fits.
        let done = size(absorbed) + size(damage.change);
        let row = self.row(actor);
        let is_friendly = is_own_side(actor, row.tally.key.team, target, damage.battle());
        let flow = row.flow(if is_friendly { FlowKind::FriendlyDamage } else { FlowKind::Damage }, damage);
        flow.hits += 1;
        flow.could_crit += u64::from(crit.is_some());
        flow.crits += u64::from(crit == Some(true));
        flow.amount += u128::from(done);
        flow.wasted += u128::from(size(damage.amount).saturating_sub(done));
        if damage.is_of_health() {
            let count = |work: &mut Work| match is_friendly {
                true => work.friendly_damage += u128::from(done),
                false => work.damage += u128::from(done),
            };
            count(&mut row.tally.work);
            self.credit_summoner(|| number(actor), count);
            let victim = &mut self.row(target).tally;
            victim.taken += u128::from(done);
            victim.shielded += u128::from(size(absorbed));
        }
    }

    fn absorption(&mut self, Absorption { status, source, amount, .. }: Absorption) {
        let mut wanted = size(amount).into();
        while let Some(Share { giver, points }) =
            self.shields.spend(status.instance_id, number(source), wanted)
        {
            let flow = self.rows[self.row_of[giver]].shielding(status.definition);
            flow.hits += 1;
            flow.amount += points;
            self.credit(giver, |work| work.shielding += points);
            wanted -= points;
        }
    }

    #[inline(always)]
    fn heal(&mut self, heal: Flowed) {
        let done = size(heal.change);
        let flow = self.row(heal.actor).flow(FlowKind::Healing, heal);
        flow.hits += 1;
        flow.amount += u128::from(done);
        flow.wasted += u128::from(size(heal.amount).saturating_sub(done));
        if heal.is_of_health() {
            self.credit(number(heal.actor), |work| work.healing += u128::from(done));
            self.row(heal.target).tally.healed += u128::from(done);
        }
    }

    #[inline]
    fn status_applied(&mut self, target: Unit, status: Definition) {
        if !status.is_hidden() {
            let row = self.row(target);
            let place = row.status(status);
            row.tally.statuses[place].applications += 1;
        }
    }

    fn shield_given(&mut self, actor: Unit, target: Unit, instance: u64, kept: Number, given: Number) {
        let share = Share { giver: number(actor), points: size(given).into() };
        self.shields.give(instance, number(target), size(kept).into(), share);
    }

    fn shield_ended(&mut self, instance: u64) {
        self.shields.forget(instance);
    }

    fn spawned(&mut self, summoner: Option<Unit>, target: Unit) {
        self.row(target).tally.fielded += 1;
        if let Some(summoner) = summoner {
            self.trace_summon(summoner, target);
        }
    }

    fn died(&mut self, actor: Unit, target: Unit, battle: &Battle) {
        let is_friendly = is_own_side(actor, self.row(actor).tally.key.team, target, battle);
        self.credit(number(actor), |work| match is_friendly {
            true => work.friendly_kills += u64::from(actor.id() != target.id()),
            false => work.kills += 1,
        });
        self.row(target).tally.deaths += 1;
        if let Some(map) = battle.map().filter(|_| !target.is_commander()) {
            let team = self.row(target).tally.key.team;
            self.deaths.count(team, target.position(), map);
        }
    }

    fn revived(&mut self, target: Unit) {
        self.row(target).tally.revivals += 1;
    }

    #[inline(always)]
    fn holding(&mut self, unit: Unit, moment: u32, status: Definition, is_gain: bool) {
        let row = self.place_of_row(unit);
        let (row, state) = (&mut self.rows[row], &mut self.states[number(unit)]);
        let place = row.status(status);
        let lived = state.lived_by(self.clock + u64::from(moment));
        if state.holds.len() <= place {
            state.holds.resize(place + 1, Hold::default());
        }
        let hold = &mut state.holds[place];
        if hold.instances > 0 {
            row.tally.statuses[place].moments += lived - hold.since;
        }
        *hold =
            Hold { instances: if is_gain { hold.instances + 1 } else { hold.instances - 1 }, since: lived };
    }

    #[inline(always)]
    fn condition(&mut self, unit: Unit, moment: u32, is_alive: bool, can_act: bool) {
        let row = self.place_of_row(unit);
        self.count_elapsed(number(unit), self.clock + u64::from(moment));
        let state = &mut self.states[number(unit)];
        state.alive = is_alive;
        state.turned = unit.team().index() != self.rows[row].tally.key.team;
        state.is_unable = !can_act;
    }

    fn moments_passed(&mut self, moments: u32) {
        self.clock += u64::from(moments);
    }
}

impl Recorder<'_> {
    /// Counts work for a unit, and for its summoner.
    #[inline(always)]
    fn credit(&mut self, unit: usize, count: impl Fn(&mut Work)) {
        count(&mut self.rows[self.row_of[unit]].tally.work);
        self.credit_summoner(|| unit, count);
    }

    #[inline(always)]
    fn credit_summoner(&mut self, unit: impl Fn() -> usize, count: impl Fn(&mut Work)) {
        if self.row_of.len() > self.placed.len()
            && let Some(Summoner { row, place }) = self.states[unit()].summoner
        {
            count(&mut self.rows[row].tally.summons[place].work);
        }
    }

    fn trace_summon(&mut self, summoner: Unit, summon: Unit) {
        let own = self.place_of_row(summoner);
        let row = self.states[number(summoner)].summoner.map_or(own, |first| first.row);
        let place = self.rows[row].summon(summon.original_definition());
        self.rows[row].tally.summons[place].fielded += 1;
        self.states[number(summon)].summoner = Some(Summoner { row, place });
    }
}
