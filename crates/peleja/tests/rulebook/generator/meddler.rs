//! A host that makes seeded calls of every kind on generated content.

use fastrand::Rng;
use peleja::{
    Battle, Command, Content, Control, Effect, Error, Mode, Number, Point, Progress, Spawn, Target, UnitId,
};

use super::generated;
use crate::harness::*;

/// All that a host can tell of a call.
#[derive(Debug, PartialEq)]
pub struct Seen {
    pub error: Option<String>,
    pub checksum: u64,
    pub events: Vec<Value>,
}

/// Makes one call, chosen by `seed`, `call` and the battle's state alone.
pub fn meddle(battle: &mut Battle, seed: u64, call: u64) -> Seen {
    let (rng, mut events) = (&mut Rng::with_seed(seed << 32 | call), Vec::new());
    let units: Vec<_> = battle.units().map(|unit| unit.id()).collect();
    let result = match (rng.choice(&units), rng.choice(&units)) {
        (Some(&unit), Some(&other)) if rng.u32(0..5) < 2 => {
            interfere(battle, rng, [unit, other], &mut events)
        }
        _ => go_on(battle, rng, &mut events),
    };
    Seen { error: result.err().map(|error| error.to_string()), checksum: battle.checksum(), events }
}

/// Replaces a tenth of a crowd, which soon compacts the tables.
pub fn churn(battle: &mut Battle, seed: u64, call: u64) -> usize {
    let rng = &mut Rng::with_seed(!seed << 32 | call);
    let leavers: Vec<_> = battle.units().map(|unit| unit.id()).filter(|_| rng.u32(0..10) == 0).collect();
    let replace = |&unit: &UnitId| battle.despawn(unit).and_then(|()| battle.spawn(&minion(rng, 40))).ok();
    leavers.iter().filter_map(replace).count()
}

fn spot(rng: &mut Rng, spread: i64) -> Point {
    let mut coordinate = || Number::from_millionths(rng.i64(-spread * 1000..=spread * 1000) * 1000);
    Point::new(coordinate(), coordinate())
}

pub fn minion(rng: &mut Rng, spread: i64) -> Spawn {
    Spawn::new("minion", word(rng, "blue red")).at(spot(rng, spread))
}

fn word(rng: &mut Rng, words: &'static str) -> &'static str {
    rng.choice(words.split(' ').collect::<Vec<_>>()).unwrap()
}

/// A step; the end of a turn that is waited for; or one of the ways past a failure.
fn go_on(battle: &mut Battle, rng: &mut Rng, events: &mut Vec<Value>) -> Result<(), Error> {
    match battle.step() {
        Ok(Progress::Waiting(unit)) if battle.question().is_some() => battle.answer(unit, rng.u32(0..2))?,
        Ok(Progress::Waiting(_)) => battle.end_turn()?,
        Ok(_) => {}
        Err(Error::Failed(failure)) => {
            events.push(failure.to_string().into());
            match (failure.holder(), failure.actor(), rng.u32(0..3)) {
                (Some(holder), _, 0) => {
                    battle.apply(holder, holder, &Effect::remove_status(failure.definition().unwrap()))
                }
                (_, Some(actor), 1) => battle.halt(actor),
                (holder, actor, _) => holder.or(actor).map_or(Ok(()), |unit| battle.despawn(unit)),
            }?;
        }
        Err(other) => panic!("a step gave {other:?}"),
    }
    events.extend(events_of(battle));
    Ok(())
}

fn interfere(
    battle: &mut Battle,
    rng: &mut Rng,
    [unit, other]: [UnitId; 2],
    events: &mut Vec<Value>,
) -> Result<(), Error> {
    let (ability, in_turns) = (word(rng, "a0 a1 a2 a3 a4"), battle.mode() == Mode::Turns);
    let target: Target = if rng.u32(0..5) == 0 { spot(rng, 5).into() } else { other.into() };
    let command = Command::new(battle.acting().map_or(unit, |acting| acting.id()), ability, target);
    // The calls that return early leave the events of the call before.
    match rng.u32(0..27) {
        0 | 1 if in_turns && battle.map().is_some() => {
            let walker = battle.acting().map_or(unit, |acting| acting.id());
            let reachable = rng.choice(battle.destinations(walker)?).map(|destination| destination.at);
            battle.walk(walker, reachable.unwrap_or_else(|| spot(rng, 6)))
        }
        0..4 => return battle.place(unit, spot(rng, 6)),
        4 => return battle.set_control(unit, if rng.bool() { Control::Host } else { Control::Tactics }),
        5 if in_turns => return battle.set_initiative(&[other, unit]),
        5 | 6 if !in_turns => return battle.queue(&command),
        7..10 if !in_turns => return battle.submit(&command),
        6 => battle.submit(&command.critical(true).rolls([2]).reaching([other])),
        5..10 => battle.submit(&command),
        10 | 11 => battle.apply(unit, target, &Effect::ability(ability)),
        12..16 => battle.apply(unit, other, &direct_effect(rng)),
        16 => battle.spawn(&minion(rng, 6)).map(drop),
        17 => battle.spawn(&minion(rng, 6).named(word(rng, "ana bia")).stat("might", 3)).map(drop),
        18 => battle.despawn(unit),
        19 | 20 => battle.set_base_stat(
            unit,
            word(rng, "might move_speed attack_speed radius max_mana agility"),
            rng.i32(0..4),
        ),
        21 if rng.bool() => battle.halt(unit),
        21 => battle.reload(&revision(battle, rng)?),
        24 if rng.bool() => battle.equip(unit, "staff"),
        24 => battle.unequip(unit, "staff"),
        25 if rng.bool() => battle.grant_ability(unit, ability),
        25 => battle.revoke_ability(unit, ability),
        26 if rng.bool() => battle.transform(unit, "minion"),
        26 if rng.bool() => battle.transform_back(unit),
        26 => battle.spawn(&minion(rng, 6).loadout(battle.unit(unit)?.loadout())).map(drop),
        _ if in_turns => battle.end_turn(),
        _ => battle.report_hit(battle.projectiles().last().map_or(0, |projectile| projectile.id), other),
    }?;
    events.extend(events_of(battle));
    Ok(())
}

fn direct_effect(rng: &mut Rng) -> Effect {
    let (status, amount) = (word(rng, "s0 s1 s2 s3 s4 s5 stun slow poison"), rng.i32(1..40));
    match rng.u32(0..8) {
        0 => Effect::damage(amount, word(rng, "physical fire frost")),
        1 => Effect::heal(amount),
        2 => Effect::modify_resource("mana", amount - 20),
        3 | 4 => Effect::apply_status(status, Some(2), None),
        5 => Effect::modify_status(status, None, Some(1.into())),
        6 => Effect::remove_status(status),
        _ => Effect::revive(None),
    }
}

/// The same content with a value changed, or with another seed's definitions altogether.
fn revision(battle: &Battle, rng: &mut Rng) -> Result<Content, Error> {
    let sources = if rng.bool() {
        battle.content().sources().set("constants.base", rng.u32(0..20).to_string())
    } else {
        let rules = [
            ("tick_rate", json!(battle.content().tick_rate())),
            ("round_seconds", json!(battle.content().round_seconds())),
        ];
        let other = generated(rng.u64(..1000));
        rules.into_iter().fold(other, |scene, (name, value)| scene.rule(name, value)).sources()
    };
    Ok(battle.content().revise(&sources)?)
}
