//! Writing down what a team sees of a battle.

use peleja::{Battle, Card, Number, Question, Section, Team, Unit, UnitId};

use super::cast::Cast;
use super::columns::{Columns, PROJECTILES, TOPICS, ZONES};
use super::slots::Slots;

#[inline]
fn float(number: Number) -> f32 {
    (number.millionths() as f64 * 1e-6) as f32
}

pub struct Observer<'a> {
    pub battle: &'a Battle,
    pub team: Team<'a>,
    /// The unit that has a decision to make, if it is the team's.
    pub decider: Option<UnitId>,
    pub cast: &'a Cast,
    pub slots: &'a Slots,
    pub columns: &'a Columns,
}

impl Observer<'_> {
    /// `values` must be all zeros.
    pub fn write(&self, values: &mut [f32]) {
        let Self { battle, columns, .. } = *self;
        columns.battle.clock.set(values, 0, [battle.round() as f32, float(battle.time())]);
        columns.battle.team.set(values, self.team.index(), [1.0]);
        for unit in battle.units().filter(Unit::has_arrived) {
            if let Some(own) = self.part_of(values, unit) {
                self.write_unit(own, unit);
            }
            let target = unit.target().or_else(|| unit.intent()?.target).filter(|_| unit.is_alive());
            let targeted = target.and_then(|it| columns.unit.targeted.row(self.part_of(values, it)?, 0));
            targeted.into_iter().for_each(|[count]| *count += 1.0);
        }
        if !self.cast.is_realtime {
            self.write_turn(values);
        }
        // Its options may be cards of a hand, so it is for the team that is asked alone.
        if let Some(question) = battle.question().filter(|_| self.decider.is_some()) {
            self.write_question(values, question);
        }
        if self.cast.has_positions() {
            self.write_ground(values);
        }
    }

    #[inline]
    fn part_of<'v>(&self, values: &'v mut [f32], unit: Unit) -> Option<&'v mut [f32]> {
        Some(self.columns.of_slot(values, self.slots.of(unit.id())?))
    }

    fn is_ally(&self, unit: Unit) -> f32 {
        self.team.sides_with(unit.team()).into()
    }

    fn seconds_until(&self, time: Option<Number>) -> f32 {
        time.and_then(|time| time.checked_sub(self.battle.time())).map_or(0.0, float)
    }

    fn write_unit(&self, values: &mut [f32], unit: Unit) {
        let (cast, columns) = (self.cast, &self.columns.unit);
        let is_mine = unit.team().index() == self.team.index();
        let life = [unit.is_alive(), !unit.is_alive(), unit.is_downed(), unit.can_act()];
        columns.life.set(values, 0, life.map(f32::from));
        columns.side.set(values, 0, [is_mine.into(), self.is_ally(unit)]);
        columns.kind.set(values, cast.kinds.place(unit.definition()), [1.0]);
        columns.position.set(values, 0, [unit.position().x, unit.position().y].map(float));
        columns.deciding.set(values, 0, [(self.decider == Some(unit.id())).into()]);
        if !unit.is_alive() {
            return;
        }
        columns.shield.set(values, 0, [float(unit.shield())]);
        self.write_numbers(values, unit);
        for status in unit.statuses().filter(|status| status.is_active()) {
            if let Some([stacks, duration]) =
                columns.statuses.row(values, cast.statuses.place(status.definition()))
            {
                *stacks += status.stacks() as f32;
                *duration = duration.max(status.duration().map_or(0.0, float));
            }
        }
        for item in unit.items() {
            columns.items.row(values, cast.items.place(item)).into_iter().for_each(|[count]| *count += 1.0);
        }
        let cards = if is_mine && !cast.has_decks { Vec::new() } else { unit.cards() };
        self.write_abilities(values, unit, if is_mine { &[] } else { &cards });
        cards.iter().for_each(|card| self.write_card(values, card, is_mine));
    }

    fn write_numbers(&self, values: &mut [f32], unit: Unit) {
        let columns = &self.columns.unit;
        for (column, (_, value)) in columns.stats.whole(values).iter_mut().zip(unit.stats()) {
            *column = value.map_or(0.0, float);
        }
        for resource in unit.resources() {
            let place = columns.maximums.iter().position(|known| known.0 == resource.name);
            if resource.hidden {
                columns.stats.set(values, place.map(|place| columns.maximums[place].1), [0.0]);
            } else {
                let (value, maximum) = (float(resource.value), float(resource.maximum));
                columns.resources.set(
                    values,
                    place,
                    [value, if maximum > 0.0 { value / maximum } else { 0.0 }],
                );
            }
        }
    }

    /// A card is among the abilities only while it is in the hand, so those that are `secret` are left out.
    fn write_abilities(&self, values: &mut [f32], unit: Unit, secret: &[Card]) {
        let (cast, columns) = (self.cast, &self.columns.unit);
        for ability in unit.abilities() {
            let definition = ability.definition();
            if secret.iter().all(|card| card.ability.index() != definition.index()) {
                let charges = ability.charges().unwrap_or(0) as f32;
                let parts = [1.0, float(ability.cooldown()), charges, 0.0];
                columns.abilities.set(values, cast.abilities.place(definition), parts);
            }
        }
        let activity = unit.activity();
        if let Some(activity) = activity {
            columns.busy.set(values, 0, [1.0, self.seconds_until(activity.due)]);
        }
        let next = activity.map(|it| it.ability).or_else(|| Some(unit.intent()?.ability));
        if let Some([.., is_next]) =
            columns.abilities.row(values, next.and_then(|it| cast.abilities.place(it)))
        {
            *is_next = 1.0;
        }
    }

    /// A fork deals another team's hand and draw pile again. So only their sizes are known, and what is in the two together.
    fn write_card(&self, values: &mut [f32], card: &Card, is_mine: bool) {
        let columns = &self.columns.unit;
        if let Some([in_hand, to_draw]) = columns.piles.row(values, 0) {
            *in_hand += f32::from(card.pile == "hand");
            *to_draw += f32::from(card.pile == "draw");
        }
        let row = columns.cards.row(values, self.cast.abilities.place(card.ability));
        let Some([hand, cost, unseen, discard, elsewhere]) = row else { return };
        match card.pile {
            "hand" if is_mine => {
                // Using it plays the cheapest copy.
                let own = card.cost.map_or(0.0, float);
                *cost = if *hand == 0.0 { own } else { cost.min(own) };
                *hand += 1.0;
            }
            "hand" | "draw" => *unseen += 1.0,
            "discard" => *discard += 1.0,
            _ => *elsewhere += 1.0,
        }
    }

    fn write_turn(&self, values: &mut [f32]) {
        let Self { battle, columns, .. } = *self;
        if let Some((unit, left)) = battle.acting().zip(battle.actions_left()) {
            let movement = self.cast.cells.and_then(|_| battle.movement_left(unit.id()).ok());
            let parts = [left.main as f32, left.utility as f32, movement.map_or(0.0, float)];
            columns.battle.turn.set(values, 0, parts);
        }
        for (place, unit) in battle.upcoming().enumerate() {
            let row = self.part_of(values, unit).and_then(|own| columns.unit.turn_to_come.row(own, 0));
            // On a gauge, a unit may have several.
            row.into_iter().for_each(|[nearness]| *nearness = nearness.max(1.0 / (place + 1) as f32));
        }
    }

    fn write_question(&self, values: &mut [f32], question: &Question) {
        let Self { battle, cast, columns, .. } = *self;
        columns.battle.topic.set(values, TOPICS.iter().position(|topic| topic.0 == question.topic), [1.0]);
        columns.battle.amount.set(values, 0, [float(question.amount)]);
        let sections = [
            (Section::Ability, &cast.abilities),
            (Section::Status, &cast.statuses),
            (Section::Item, &cast.items),
        ];
        let mut first = 0;
        for (section, all) in sections {
            let place = question.cause.as_ref().and_then(|id| all.place_of_id(battle.content(), section, id));
            columns.battle.cause.set(values, place.map(|place| first + place), [1.0]);
            first += all.len();
        }
        let other = question.other.and_then(|number| battle.unit_numbered(number).ok());
        if let Some(own) = other.and_then(|unit| self.part_of(values, unit)) {
            columns.unit.other_party.set(own, 0, [1.0]);
        }
    }

    fn write_ground(&self, values: &mut [f32]) {
        let Self { battle, columns, .. } = *self;
        for (row, zone) in battle.zones().take(ZONES).enumerate() {
            let [x, y, radius] = [zone.position.x, zone.position.y, zone.radius].map(float);
            let parts = [1.0, self.is_ally(zone.actor), x, y, radius, self.seconds_until(zone.ends)];
            columns.battle.zones.set(values, row, parts);
        }
        for (row, shot) in battle.projectiles().take(PROJECTILES).enumerate() {
            let [x, y, to_x, to_y] = [shot.position.x, shot.position.y, shot.to.x, shot.to.y].map(float);
            columns.battle.projectiles.set(values, row, [1.0, self.is_ally(shot.actor), x, y, to_x, to_y]);
        }
        let Some((map, cells)) = battle.map().zip(self.cast.cells) else { return };
        for (row, terrain) in cells.points().map(|point| map.terrain(point)).enumerate() {
            let cost = if terrain.blocks_walking { 0.0 } else { float(terrain.cost) };
            let parts = [cost, terrain.blocks_sight.into(), float(terrain.cover), terrain.avoid.into()];
            columns.cells.set(values, row, parts);
        }
    }
}
