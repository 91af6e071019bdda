//! Raid on `weasel`, with the fewest events that it allows: no impacts, rounds or removals.

use fastrand::Rng;
use weasel::rules::empty::{
    EmptyEntropyRules, EmptyRoundsRules, EmptySpaceRules, EmptyTeamRules, EmptyUserRules,
};
use weasel::rules::{ability::SimpleAbility, statistic::SimpleStatistic, status::SimpleStatus};
use weasel::{
    Action, ActivateAbility, ActorRules, AlterStatistics, AppliedStatus, Battle, BattleController,
    BattleRules, BattleState, Character, CharacterRules, CreateCreature, CreateTeam, EndTurn, EntityId,
    Entropy, EventQueue, EventTrigger, FightRules, InflictStatus, LinkedQueue, Server, StartTurn,
    Transmutation, WriteMetrics, battle_rules,
};

use super::{ATTACK, BLEED_DAMAGE, BLEED_TURNS, ENEMY, HEALTH, Outcome, choose_target, is_over, roll_attack};

battle_rules! {
    EmptyTeamRules, Characters, Actors, Fights, EmptyUserRules, EmptySpaceRules, EmptyRoundsRules,
    EmptyEntropyRules
}

// There is one statistic, one status and one ability, so the id of each is `()`, which is free to hash.
#[derive(Default)]
pub(crate) struct Characters;

impl CharacterRules<CustomRules> for Characters {
    type CreatureId = usize;
    type ObjectId = ();
    type Statistic = SimpleStatistic<(), i32>;
    type StatisticsSeed = i32;
    type StatisticsAlteration = i32;
    type Status = SimpleStatus<(), i32>;
    type StatusesAlteration = ();

    fn generate_statistics(
        &self,
        health: &Option<i32>,
        _: &mut Entropy<CustomRules>,
        _: &mut WriteMetrics<CustomRules>,
    ) -> Box<dyn Iterator<Item = Self::Statistic>> {
        Box::new(health.map(|health| SimpleStatistic::new((), health)).into_iter())
    }

    fn alter_statistics(
        &self,
        character: &mut dyn Character<CustomRules>,
        change: &i32,
        _: &mut Entropy<CustomRules>,
        _: &mut WriteMetrics<CustomRules>,
    ) -> Option<Transmutation> {
        character.statistic_mut(&()).expect("every unit has health").add(*change);
        None
    }

    fn generate_status(
        &self,
        _: &dyn Character<CustomRules>,
        _: &(),
        _: &Option<()>,
        _: &mut Entropy<CustomRules>,
        _: &mut WriteMetrics<CustomRules>,
    ) -> Option<Self::Status> {
        Some(SimpleStatus::new((), BLEED_DAMAGE, Some(BLEED_TURNS)))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Strike {
    target: usize,
    damage: i32,
    bleeds: bool,
}

#[derive(Default)]
pub(crate) struct Actors;

impl ActorRules<CustomRules> for Actors {
    type Ability = SimpleAbility<(), ()>;
    type AbilitiesSeed = ();
    type Activation = Strike;
    type AbilitiesAlteration = ();

    fn generate_abilities(
        &self,
        _: &Option<()>,
        _: &mut Entropy<CustomRules>,
        _: &mut WriteMetrics<CustomRules>,
    ) -> Box<dyn Iterator<Item = Self::Ability>> {
        Box::new(std::iter::once(SimpleAbility::new((), ())))
    }

    fn activate(
        &self,
        _: &BattleState<CustomRules>,
        action: Action<CustomRules>,
        queue: &mut Option<EventQueue<CustomRules>>,
        _: &mut Entropy<CustomRules>,
        _: &mut WriteMetrics<CustomRules>,
    ) {
        let strike = action.activation.as_ref().expect("every activation is a strike");
        AlterStatistics::trigger(queue, EntityId::Creature(strike.target), -strike.damage).fire();
        if strike.bleeds {
            InflictStatus::trigger(queue, EntityId::Creature(strike.target), ()).fire();
        }
    }
}

#[derive(Default)]
pub(crate) struct Fights;

impl FightRules<CustomRules> for Fights {
    type Impact = ();
    type Potency = ();

    fn update_status(
        &self,
        _: &BattleState<CustomRules>,
        character: &dyn Character<CustomRules>,
        status: &AppliedStatus<CustomRules>,
        queue: &mut Option<LinkedQueue<CustomRules>>,
        _: &mut Entropy<CustomRules>,
        _: &mut WriteMetrics<CustomRules>,
    ) -> bool {
        AlterStatistics::trigger(queue, *character.entity_id(), -status.effect()).fire();
        Some(status.duration()) == status.max_duration()
    }
}

fn set_up() -> Server<CustomRules> {
    let mut server = Server::builder(Battle::builder(CustomRules::new()).build()).build();
    for team in 0..2 {
        CreateTeam::trigger(&mut server, team).fire().expect("the team is new");
    }
    for (unit, health) in HEALTH.into_iter().enumerate() {
        let mut creation = CreateCreature::trigger(&mut server, unit, u32::from(unit == ENEMY), ());
        creation.statistics_seed(health).fire().expect("the unit is new");
    }
    server
}

fn read_health(server: &Server<CustomRules>, unit: usize) -> i32 {
    let creature = server.battle().entities().creature(&unit).expect("the dead are not removed");
    creature.statistic(&()).expect("every unit has health").value()
}

pub(super) fn play(seed: u64) -> Outcome {
    let mut rng = Rng::with_seed(seed);
    let mut server = set_up();
    // A copy, read again only for a unit that may have been hurt, spares most look-ups.
    let mut health = HEALTH;
    let mut actions = 0;
    loop {
        for actor in 0..HEALTH.len() {
            if health[actor] == 0 {
                continue;
            }
            let id = EntityId::Creature(actor);
            StartTurn::trigger(&mut server, id).fire().expect("no turn is under way");
            health[actor] = read_health(&server, actor);
            if health[actor] > 0 {
                let target = choose_target(actor, &health, &mut rng);
                let (damage, bleeds) = roll_attack(ATTACK[actor], &mut rng);
                let mut activation = ActivateAbility::trigger(&mut server, id, ());
                activation.activation(Strike { target, damage, bleeds }).fire().expect("the strike is legal");
                health[target] = read_health(&server, target);
                actions += 1;
            }
            EndTurn::trigger(&mut server).fire().expect("a turn is under way");
            if is_over(&health) {
                return Outcome { actions, health };
            }
        }
    }
}
