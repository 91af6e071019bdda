use std::path::Path;

use peleja_shared::{Battle, Content, EventRow, EventType, Sources, number};
use serde_json::{Value, json};

/// What a row says of each field of the event's JSON that it carries.
fn retold(battle: &Battle, row: &EventRow, field: &str) -> Option<Value> {
    let decimal = |value| json!(peleja_shared::Number::from_millionths(value));
    let name = |name| if name == 0 { Value::Null } else { json!(battle.name(name).unwrap()) };
    let point = |at: peleja_shared::Position| json!([decimal(at.x), decimal(at.y)]);
    // A unit that has left the battle has no name to compare.
    let unit = |unit| {
        if unit == 0 { Some(Value::Null) } else { battle.unit_name(unit).ok().map(|name| json!(name)) }
    };
    Some(match field {
        "type" => json!(<&str>::from(row.kind)),
        "reason" => json!(<&str>::from(row.reason)),
        "round" => json!(row.round),
        "time" => decimal(row.time),
        "actor" => unit(row.actor)?,
        "target"
            if row.target == 0
                && matches!(row.kind, EventType::Used | EventType::WindupStarted | EventType::Refused) =>
        {
            point(row.position)
        }
        "target" => unit(row.target)?,
        "to" if row.kind == EventType::Redirected => unit(row.other)?,
        "from" if row.kind == EventType::CardsMoved => name(row.text),
        "to" if row.kind == EventType::CardsMoved => name(row.keyword),
        "at" | "to" => point(row.position),
        "from" => point(row.origin),
        "status_id" if matches!(row.kind, EventType::Refused | EventType::Interrupted) => name(row.status),
        "ability" | "damage_type" | "item" | "status_id" | "unit" => name(row.definition),
        "by" => name(row.status),
        "text" => name(row.text),
        "resource" => name(row.resource),
        "cause" => name(row.cause),
        "effect_id" => name(row.effect_id),
        "how" | "motion" | "outcome" => name(row.keyword),
        "team" | "winner" => name(row.team),
        "instance_id" | "projectile" | "zone" => json!(row.id),
        "amount" | "total" | "health" | "shield" => decimal(row.amount),
        "absorbed" => decimal(row.absorbed),
        "extra_attack" => json!(name(row.keyword) == "extra_attack"),
        "reverted" => json!(name(row.keyword) == "reverted"),
        "lost" | "gained" | "shield_given" => decimal(row.actual),
        "duration" => decimal(row.duration),
        "ends" if row.ends == number::NEVER => Value::Null,
        "ends" => decimal(row.ends),
        "radius" => decimal(row.radius),
        "speed" => decimal(row.speed),
        "stacks" | "count" => json!(row.count),
        "sides" => json!(row.sides),
        "crit" => json!(row.critical),
        "direct" => json!(row.direct),
        "merged" => json!(row.merged),
        "last" => json!(row.last),
        _ => return None,
    })
}

/// The events as rows are laid out: one for each instance that was removed, for each card that was moved, for each
/// step of a walk and for each cell that changed.
fn one_for_each_row(battle: &Battle) -> Vec<Value> {
    let events: Vec<Value> = serde_json::from_str(&battle.events_json()).unwrap();
    let spread = |event: Value| {
        let points = |field: &str| event[field].as_array().into_iter().flatten();
        let instances = if event["how"] == "walked" {
            let starts = std::iter::once(&event["from"]).chain(points("path"));
            starts.zip(points("path")).map(|(from, to)| json!({"from": from, "to": to})).collect()
        } else if event["type"] == "terrain_changed" {
            points("cells").map(|cell| json!({"at": cell})).collect()
        } else {
            event["removed"]
                .as_array()
                .or(event["cards"].as_array())
                .cloned()
                .unwrap_or_else(|| vec![json!({})])
        };
        instances.into_iter().map(move |instance| {
            let fields = event.as_object().unwrap().iter().chain(instance.as_object().unwrap());
            fields.map(|(field, value)| (field.clone(), value.clone())).collect()
        })
    };
    events.into_iter().flat_map(spread).collect()
}

#[test]
fn rows_say_what_the_engines_events_say_throughout_the_cookbook() {
    let cookbook = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/cookbook");
    let (mut rows, mut kinds) = (Vec::new(), Vec::new());
    for path in cookbook.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if peleja::Content::load(&path).unwrap().is_campaign() {
            continue;
        }
        let mut battle = Battle::new(&Content::load(&Sources::path(&path)).unwrap(), 1).unwrap();
        while !battle.standing().is_over() && battle.standing().steps < 1_000 {
            battle.step().unwrap();
            battle.events(&mut rows);
            let events = one_for_each_row(&battle);
            assert_eq!(rows.len(), events.len());
            for (row, event) in rows.iter().zip(&events) {
                kinds.push(row.kind as u32);
                for (field, value) in event.as_object().unwrap() {
                    let retold = retold(&battle, row, field);
                    assert!(
                        retold.as_ref().is_none_or(|retold| retold == value),
                        "{path:?}: {field} of {event} is {retold:?}"
                    );
                }
            }
        }
    }
    kinds.sort_unstable();
    kinds.dedup();
    assert!(kinds.len() >= 25, "the cookbook showed only {kinds:?}");
}

#[test]
fn rows_tell_of_an_extra_attack_and_of_the_points_that_a_shield_was_given() {
    let ambush = Sources::memory("ambush.json", include_str!("../../../fixtures/ambush.json"));
    let mut battle = Battle::new(&Content::load(&ambush).unwrap(), 1).unwrap();
    let mut rows = Vec::new();
    let mut events: Vec<EventRow> = Vec::new();
    while battle.step().unwrap().round == 1 {
        battle.events(&mut rows);
        events.extend(&rows);
    }
    let ana = battle.unit_named("ana").unwrap();
    let anas = |kind| events.iter().filter(move |event| event.kind == kind && event.actor == ana);
    let uses: Vec<_> = anas(EventType::Used).map(|event| battle.name(event.keyword).unwrap()).collect();
    assert_eq!(uses.iter().filter(|&&keyword| keyword == "extra_attack").count(), 1);
    assert_eq!(uses.len(), 2);
    assert_eq!(anas(EventType::StatusApplied).next().unwrap().actual, 7 * number::ONE);
}

#[test]
fn a_hit_a_heal_and_a_death_have_a_position_even_if_the_unit_has_left() {
    let text = r#"{"mode": "realtime", "max_seconds": 3, "abilities": {
        "call": {"cooldown": 9, "target": "self", "effects": [
            {"type": "heal", "amount": 1}, {"type": "summon", "unit": "imp"}]},
        "zap": {"range": 50, "windup": 0.5, "cooldown": 0.5, "effects": [{"type": "damage", "amount": 5}]}},
      "units": {"imp": {"resources": {"health": 1}}},
      "teams": {
        "a": [{"id": "mage", "at": [-9, 0], "resources": {"health": 99}, "abilities": ["zap"],
               "tactics": [{"use": "zap", "when": "target.health < 5"}]}],
        "b": [{"id": "witch", "at": [7, 3], "resources": {"health": 99}, "abilities": ["call"],
               "tactics": [{"use": "call"}]}]}}"#;
    let mut battle = Battle::new(&Content::load(&Sources::memory("imp.json", text)).unwrap(), 1).unwrap();
    let (mut rows, mut units, mut seen) = (Vec::new(), Vec::new(), Vec::new());
    let mut places = std::collections::HashMap::new();
    while !battle.step().unwrap().is_over() {
        battle.units(&mut units);
        places.extend(units.iter().map(|unit| (unit.handle, unit.position)));
        battle.events(&mut rows);
        for row in &rows {
            if matches!(row.kind, EventType::Damage | EventType::Heal | EventType::Died) {
                assert_eq!(row.position, places[&row.target]);
                seen.push(row.kind);
            }
        }
    }
    assert!([EventType::Damage, EventType::Heal, EventType::Died].iter().all(|kind| seen.contains(kind)));
}
