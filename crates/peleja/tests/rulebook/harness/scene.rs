//! A scenario under construction.

use peleja::{Battle, Content, Sources};
use serde_json::{Value, json};

use super::{Fields, Played, field, merge};

/// It starts with `a` (blue, at the origin) and `t` (red, at `[1, 0]`). Every unit has 1,000 health and
/// does only what it is told, and in turns they go in the order in which they were added. Nothing is critical.
/// `might` and `armour` are stats that start at 0.
#[derive(Clone)]
pub struct Scene(pub Value);

pub fn turns(rounds: u32) -> Scene {
    Scene::new(json!({"mode": "turns", "max_rounds": rounds}))
}

pub fn realtime(seconds: impl Into<f64>) -> Scene {
    Scene::new(json!({"mode": "realtime", "max_seconds": seconds.into()}))
}

/// One round, and a fifth of a second of real time.
pub fn both() -> [Scene; 2] {
    both_for(1)
}

/// Some rounds, and the real time until just after the last of them starts.
pub fn both_for(rounds: u32) -> [Scene; 2] {
    [turns(rounds), realtime(f64::from((rounds - 1) * 60 + 2) / 10.0)]
}

impl Scene {
    fn new(settings: Value) -> Self {
        let rest = json!({
            "rules": {"base_crit_chance": 0, "boss_crit_bonus": 0},
            "stats": {"might": 0, "armour": 0},
            "teams": {},
        });
        Self(settings.with(rest)).join("blue", "a", 0, 0).join("red", "t", 1, 0)
    }

    pub fn in_turns(&self) -> bool {
        self.0["mode"] == "turns"
    }

    pub fn set(self, name: &str, value: impl Into<Value>) -> Self {
        Self(self.0.set(name, value))
    }

    pub fn define(mut self, section: &str, id: &str, definition: impl Into<Value>) -> Self {
        self.0[section][id] = definition.into();
        self
    }

    pub fn rule(self, name: &str, value: impl Into<Value>) -> Self {
        self.define("rules", name, value)
    }

    pub fn status(self, id: &str, definition: Value) -> Self {
        self.define("statuses", id, definition)
    }

    /// Adds a unit to a team, which may be new.
    pub fn join(mut self, team: &str, id: &str, x: impl Into<Value>, y: impl Into<Value>) -> Self {
        let agility = 100 - self.entries().count();
        let unit =
            json!({"id": id, "resources": {"health": 1000}, "stats": {"agility": agility}, "tactics": []});
        push(&mut self.0["teams"][team], unit.set("at", [x.into(), y.into()]));
        self
    }

    /// Adds a blue unit at `[x, 0]`.
    pub fn ally(self, id: &str, x: impl Into<Value>) -> Self {
        self.join("blue", id, x, 0)
    }

    /// Adds a red unit at `[x, 0]`.
    pub fn enemy(self, id: &str, x: impl Into<Value>) -> Self {
        self.join("red", id, x, 0)
    }

    /// Merges `fields` into a unit's team entry.
    pub fn unit(mut self, id: &str, fields: Value) -> Self {
        merge(self.entry(id), fields);
        self
    }

    /// Takes a field out of a unit's team entry.
    pub fn without(mut self, id: &str, name: &str) -> Self {
        self.entry(id).as_object_mut().unwrap().shift_remove(name);
        self
    }

    pub fn stat(self, unit: &str, name: &str, value: impl Into<Value>) -> Self {
        self.unit(unit, field("stats", field(name, value)))
    }

    pub fn resource(self, unit: &str, name: &str, value: impl Into<Value>) -> Self {
        self.unit(unit, field("resources", field(name, value)))
    }

    pub fn place(self, unit: &str, x: impl Into<Value>, y: impl Into<Value>) -> Self {
        self.unit(unit, field("at", [x.into(), y.into()]))
    }

    pub fn tactics(self, unit: &str, rows: Value) -> Self {
        self.unit(unit, field("tactics", rows))
    }

    /// Defines a status that the unit starts with.
    pub fn holding(self, unit: &str, id: &str, definition: Value) -> Self {
        self.status(id, definition).listing(unit, "statuses", id)
    }

    /// Defines an item that the unit carries.
    pub fn carrying(self, unit: &str, id: &str, definition: Value) -> Self {
        self.define("items", id, definition).listing(unit, "items", id)
    }

    /// Defines an ability that the unit uses only on command.
    pub fn knowing(self, unit: &str, id: &str, definition: Value) -> Self {
        self.define("abilities", id, definition).listing(unit, "abilities", id)
    }

    /// Defines an ability, and gives the unit a tactics row for it.
    pub fn using(self, unit: &str, id: &str, definition: Value) -> Self {
        self.knowing(unit, id, definition).listing(unit, "tactics", field("use", id))
    }

    /// Appends to a list in a unit's team entry.
    pub fn listing(mut self, unit: &str, list: &str, item: impl Into<Value>) -> Self {
        push(&mut self.entry(unit)[list], item.into());
        self
    }

    /// A script entry of `a` on `t`, in that round or at that second. `what` is effects, or an ability's id.
    pub fn at(self, when: impl Into<Value>, what: impl Into<Value>) -> Self {
        self.scripted(when.into(), what.into())
    }

    /// The same in either mode: in that round, or at the second when it would start.
    pub fn round(self, round: u32, what: impl Into<Value>) -> Self {
        let when = if self.in_turns() { round } else { (round - 1) * 6 };
        self.at(when, what)
    }

    pub fn first(self, what: impl Into<Value>) -> Self {
        self.round(1, what)
    }

    /// Changes the last script entry's actor.
    pub fn by(self, actor: &str) -> Self {
        self.amend("actor", actor.into())
    }

    /// Changes the last script entry's target.
    pub fn on(self, target: impl Into<Value>) -> Self {
        self.amend("target", target.into())
    }

    /// Turns the last script entry around: `t` on `a`.
    pub fn back(self) -> Self {
        self.by("t").on("a")
    }

    pub fn sources(&self) -> Sources {
        Sources::memory("content.json", self.0.to_string())
    }

    #[track_caller]
    pub fn content(&self) -> Content {
        match Content::from_json(&self.0.to_string()) {
            Ok(content) => content,
            Err(error) => panic!("{error}"),
        }
    }

    /// Checks that it does not load, with `words` in the error.
    #[track_caller]
    pub fn is_refused(&self, words: &str) {
        let error = Content::from_json(&self.0.to_string()).map(drop).expect_err("a load error").to_string();
        assert!(error.contains(words), "`{error}` should say `{words}`");
    }

    #[track_caller]
    pub fn battle(&self) -> Battle {
        let content = self.content();
        Battle::new(&content, content.seed()).unwrap()
    }

    /// Plays to the end, and panics if a step fails.
    #[track_caller]
    pub fn play(self) -> Played {
        let played = self.attempt();
        assert!(played.0["outcome"] != "failed", "{}", played.0["error"]);
        played
    }

    /// As [`Self::play`], and checks that a battle which is saved and loaded before each step goes the same way.
    #[track_caller]
    pub fn play_through_saves(self) -> Played {
        let mut straight = self.battle();
        let mut resumed = self.battle();
        while straight.outcome().is_none() {
            resumed = Battle::load(&resumed.save()).unwrap();
            straight.step().unwrap();
            resumed.step().unwrap();
            assert_eq!(super::events_of(&resumed), super::events_of(&straight));
            assert_eq!(resumed.checksum(), straight.checksum());
        }
        self.play()
    }

    /// Plays to a step that must fail, with all of `words` in its error, whatever their case.
    #[track_caller]
    pub fn fails(self, words: &[&str]) -> Played {
        let played = self.attempt();
        let error = played.0["error"].as_str().expect("a failed step").to_lowercase();
        assert!(words.iter().all(|word| error.contains(word)), "`{error}` should name {words:?}");
        played
    }

    /// What `read` finds in the battle of each of the first seeds.
    pub fn over_seeds(self, seeds: u64, read: fn(&Played) -> Value) -> Value {
        let content = self.content();
        (0..seeds).map(|seed| read(&Played::of(&mut Battle::new(&content, seed).unwrap()))).collect()
    }

    #[track_caller]
    fn attempt(self) -> Played {
        let played = Played::of(&mut self.battle());
        // The test runner shows this only when the test fails.
        println!("{}", self.0);
        played.events().iter().take(60).for_each(|event| println!("  {event}"));
        played
    }

    fn scripted(mut self, when: Value, what: Value) -> Self {
        let entry = field(if self.in_turns() { "round" } else { "at" }, when).set("actor", "a").to("t");
        push(&mut self.0["script"], entry.set(if what.is_string() { "use" } else { "effects" }, what));
        self
    }

    fn amend(mut self, name: &str, value: Value) -> Self {
        self.0["script"].as_array_mut().unwrap().last_mut().unwrap()[name] = value;
        self
    }

    fn entries(&mut self) -> impl Iterator<Item = &mut Value> {
        self.0["teams"].as_object_mut().unwrap().values_mut().flat_map(|team| team.as_array_mut().unwrap())
    }

    fn entry(&mut self, id: &str) -> &mut Value {
        self.entries().find(|unit| unit["id"] == id).expect("a unit of the scene")
    }
}

fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = Value::Array(vec![item]),
    }
}
