//! A large content file, for measuring how loading scales.

use serde_json::{Value, json};

use crate::harness::{Contender, Row, Work};

const DAMAGE_TYPES: [&str; 4] = ["physical", "magic", "frost", "poison"];

/// Loading `count` definitions against loading a tenth as many.
pub fn row(count: u32) -> Row {
    let contender = |name, role, count| {
        Contender::new(name, role, move || {
            let text = content(count as usize);
            move || {
                peleja::Content::from_json(&text).expect("the generated content loads");
                Work { count: 1, facts: Vec::new() }
            }
        })
    };
    Row::against_a_tenth("loading", "load", count, 12.0, contender)
}

/// A content file of `count` definitions: statuses, short-form effects, items, abilities and units in
/// turn. Each refers only to those before it, so the file is valid at any count.
pub fn content(count: usize) -> String {
    let mut file = json!({ "stats": { "strength": 10, "intelligence": 10 } });
    for index in 0..count {
        let set = index / 5;
        let (section, name, definition) = match index % 5 {
            0 => ("statuses", "curse", status(set)),
            1 => ("effects", "snare", short_form(set)),
            2 => ("items", "staff", item(set)),
            3 => ("abilities", "spell", ability(set)),
            _ => ("units", "mage", unit(set)),
        };
        file[section][format!("{name}_{set}")] = definition;
    }
    format!("{file:#}")
}

fn status(set: usize) -> Value {
    json!({
        "tags": ["debuff", format!("school_{}", set % 12)],
        "max_stacks": 2 + set % 4,
        "default_duration": 3 + set % 7,
        "influences": [
            { "channel": "damage_taken", "bucket": "increased", "value": format!("stacks * {}%", 1 + set % 9) },
        ],
        "triggers": [{
            "trigger_id": "burn",
            "interval": 1,
            "effects": [{
                "type": "damage",
                "amount": format!("stacks * {} + source.intelligence / 10", 1 + set),
                "damage_type": DAMAGE_TYPES[set % DAMAGE_TYPES.len()],
            }],
        }],
    })
}

fn short_form(set: usize) -> Value {
    json!({ "type": "SLOW", "duration": 1 + set % 5, "speed_reduction": format!("{}%", 10 + set % 50) })
}

fn item(set: usize) -> Value {
    json!({
        "catalyst": "staff",
        "influences": [{ "channel": "intelligence", "bucket": "flat", "value": 1 + set }],
    })
}

fn ability(set: usize) -> Value {
    json!({
        "tags": ["spell"],
        "catalyst": "staff",
        "cost": { "mana": 5 + set % 20 },
        "cooldown": 1 + set % 6,
        "effects": [
            {
                "type": "damage",
                "amount": format!("max(1, actor.intelligence * 2 - target.strength) + {set} + 1d6"),
                "damage_type": DAMAGE_TYPES[set % DAMAGE_TYPES.len()],
            },
            { "type": "apply_status", "status_id": format!("curse_{set}"), "chance": "30%" },
            { "type": "apply_status", "status_id": format!("snare_{}", set / 2) },
        ],
    })
}

fn unit(set: usize) -> Value {
    let spell = format!("spell_{set}");
    json!({
        "resources": { "health": 200 + set, "mana": 50 },
        "stats": { "intelligence": 10 + set % 40, "agility": 5 + set % 10 },
        "items": [format!("staff_{set}")],
        "abilities": [spell],
        "tactics": [{ "use": spell, "when": format!("stacks_of(target, curse_{set}) < 2") }],
    })
}
