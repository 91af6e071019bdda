//! The defaults in the tables of fields are only text, so these tests hold them to what the compiler does.

use serde_json::{Value, json};

use super::field_reference::objects;
use super::{dump, load};
use crate::Battle;
use crate::content::schema::{EFFECT, Object, SHORT_FORM};

/// The compiler keeps these as "none" when they are left out, so only a battle shows that they are the same.
const COMPILED_APART: [&str; 7] = ["cooldown", "windup", "repeat", "regen", "angle", "count", "spread"];

/// A battle with one of each object in it.
fn game() -> Value {
    let effects = [
        json!({"type": "damage", "amount": 1, "target": {}}),
        json!({"type": "heal", "amount": 1, "target": "self"}),
        json!({"type": "modify_resource", "amount": -1}),
        json!({"type": "dispel_status"}),
        json!({"type": "area", "radius": 1}),
        json!({"type": "chain", "jumps": 1}),
        json!({"type": "projectile", "speed": 1}),
        json!({"type": "projectile", "speed": 1, "motion": "linear"}),
        json!({"type": "projectile", "speed": 1, "motion": "linear", "count": 2}),
        json!({"type": "zone", "radius": 1, "duration": 1}),
        json!({"type": "summon", "unit": "pet"}),
        json!({"type": "push", "distance": 1}),
        json!({"type": "teleport"}),
        json!({"type": "dash"}),
        json!({"type": "group", "at": {"offset": [1, 0]}}),
        json!({"type": "set_terrain", "terrain": "mud", "radius": 1}),
        json!({"type": "extra_action", "main": 0}),
        json!({"type": "copy_status", "to": "self"}),
        json!({"type": "move_status", "to": "self"}),
        json!({"type": "copy_status", "from": "self"}),
        json!({"type": "move_status", "from": "self"}),
        json!({"type": "draw_cards"}),
        json!({"type": "discard_cards"}),
        json!({"type": "move_cards", "to": "draw"}),
        json!({"type": "create_cards", "card": "dud", "condition": false}),
        json!({"type": "create_cards", "card": "dud", "condition": false, "to": "draw"}),
        json!({"type": "copy_cards", "count": 0}),
        json!({"type": "copy_cards", "count": 0, "to": "draw"}),
        json!({"type": "modify_cards", "add_cost": 1}),
    ];
    let has_shape =
        |effect: &&Value| ["area", "zone", "set_terrain"].iter().any(|name| effect["type"] == *name);
    let shaped = effects.iter().filter(has_shape).flat_map(|circle| {
        ["cone", "rectangle"].map(|shape| {
            let mut effect = circle.clone();
            effect["length"] = effect.as_object_mut().unwrap().remove("radius").unwrap();
            effect["shape"] = shape.into();
            effect
        })
    });
    let effects: Vec<_> = effects.iter().cloned().chain(shaped).collect();
    json!({
        "mode": "realtime",
        "rules": {"actions": {}, "boss_actions": [{"min_opponents": 1}]},
        "damage_types": {"fire": {}},
        "effects": {"fury": {"type": "rage", "duration": 1}},
        "statuses": {"ward": {
            "shield": {"amount": 1}, "auras": [{"status_id": "fury"}], "triggers": [{"interval": 1}],
            "influences": [{"channel": "effect_amount", "bucket": "flat", "value": 1}],
        }},
        "terrains": {"mud": {"on_stay": [{"type": "heal", "amount": 1}]}},
        "map": {"rows": ["..~."], "legend": {"~": {"id": "moss"}}},
        "items": {"ring": {}},
        "abilities": {"all": {"effects": effects}, "dud": {"condition": false}},
        "units": {"pet": {"resources": {"health": {"max": 9, "start": 5}}, "deck": {}, "footwork": [{"move": "flee"}], "retarget": {}}},
        "teams": {"a": [{"id": "hero", "count": 2, "resources": {"health": 9}, "abilities": ["all"]}], "b": [{"unit": "pet"}]},
        "expect": [{"win_rate": "a", "min": 0}],
    })
}

/// Where the game has an object that can take the field.
fn place(object: &Object, field: &str) -> String {
    let place = match object.name {
        "a file" => "",
        "the rules" => "/rules",
        "a turn's actions" => "/rules/actions",
        "a row of `boss_actions`" => "/rules/boss_actions/0",
        "a damage type" => "/damage_types/fire",
        "rage" => "/effects/fury",
        "a status" => "/statuses/ward",
        "a shield" => "/statuses/ward/shield",
        "an aura" => "/statuses/ward/auras/0",
        "a trigger" => "/statuses/ward/triggers/0",
        "an influence" => "/statuses/ward/influences/0",
        "a terrain" => "/terrains/mud",
        "a map" => "/map",
        "a legend entry" => "/map/legend/~0",
        "a place" => "/abilities/all/effects/14/at",
        "a footwork row" => "/units/pet/footwork/0",
        "a retargeting" => "/units/pet/retarget",
        "an item" => "/items/ring",
        "an ability" => "/abilities/all",
        "a selector" => "/abilities/all/effects/0/target",
        "a unit" => "/units/pet",
        "a deck" => "/units/pet/deck",
        "a resource" => "/units/pet/resources/health",
        "a team entry" => "/teams/a/0",
        "an expectation" => "/expect/0",
        // Every effect has these, and one compiler reads them.
        _ if matches!(field, "target" | "repeat") => "/abilities/all/effects/2",
        "projectile" if field == "motion" => "/abilities/all/effects/6",
        name => {
            let game = game();
            let mut effects = game["abilities"]["all"]["effects"].as_array().unwrap().iter();
            let shape = match field {
                "angle" if name != "projectile" => Some("cone"),
                "turned" => Some("rectangle"),
                _ => None,
            };
            let takes_it = |effect: &Value| effect.get(field).is_none() && effect["shape"].as_str() == shape;
            let place = effects.rposition(|effect| effect["type"] == name && takes_it(effect));
            return format!(
                "/abilities/all/effects/{}",
                place.unwrap_or_else(|| panic!("the game needs {name}"))
            );
        }
    };
    place.into()
}

fn compiled(game: &Value) -> String {
    let content = load(&game.to_string());
    let entries = &content.compiled().scenario.as_ref().unwrap().entries;
    entries.iter().fold(dump(&content), |dump, entry| dump.replace(&format!("{:?}", entry.written), ""))
}

fn played(game: &Value) -> String {
    let mut battle = Battle::new(&load(&game.to_string()), 0).unwrap();
    let mut log = String::new();
    while battle.outcome().is_none() {
        battle.step().unwrap();
        log.extend(battle.events().map(|event| serde_json::to_string(&event).unwrap()));
    }
    log
}

#[test]
fn writing_a_default_out_equals_leaving_it_out() {
    let members = EFFECT.members.iter().chain(SHORT_FORM.members);
    let left_out = [compiled(&game()), played(&game())];
    let mut wrong = Vec::new();
    // A row of `tiles` needs a file, so the tests of Tiled maps cover it.
    let is_in_game =
        |object: &&Object| place_in_campaign(object).is_none() && object.name != "a row of `tiles`";
    for object in objects().into_iter().filter(is_in_game).chain(members) {
        for (field, default) in object.fields().filter_map(|field| Some((field.name, field.default?))) {
            let mut game = game();
            let written = game.pointer_mut(&place(object, field)).unwrap().as_object_mut().unwrap();
            let earlier = written.insert(field.into(), serde_json::from_str(default).unwrap());
            assert_eq!(earlier, None, "the game gives `{field}` of {}", object.name);
            let is_same = match COMPILED_APART.contains(&field) {
                true => played(&game) == left_out[1],
                false => compiled(&game) == left_out[0],
            };
            wrong.extend((!is_same).then_some((object.name, field)));
        }
    }
    assert_eq!(wrong, []);
}

fn place_in_campaign(object: &Object) -> Option<&'static str> {
    Some(match object.name {
        "a battle" => "/battles/0",
        "a choice" => "/battles/0/after/0",
        "a carry" => "/carry",
        "a rest or reward" => "/rests/nap",
        _ => return None,
    })
}

#[test]
fn writing_a_default_out_in_a_campaign_equals_leaving_it_out() {
    let campaign = json!({
        "mode": "turns", "teams": {"a": [{"id": "hero", "resources": {"health": 9}}]}, "carry": {}, "rests": {"nap": {}},
        "battles": [{"teams": {}, "after": [{"one_of": ["nap"]}]}],
    });
    let compiled = |file: &Value| {
        let content = load(&file.to_string());
        let first = content.battles().next().unwrap().scenario;
        format!("{:?} {:?}", content.compiled().campaign, first.compiled().scenario)
    };
    for (object, place) in objects().into_iter().filter_map(|it| Some((it, place_in_campaign(it)?))) {
        // A battle's seed comes from the campaign's.
        for field in object.fields().filter(|field| field.name != "seed") {
            let Some(default) = field.default else { continue };
            let mut written = campaign.clone();
            written.pointer_mut(place).unwrap()[field.name] = serde_json::from_str(default).unwrap();
            assert_eq!(compiled(&written), compiled(&campaign), "{}", field.name);
        }
    }
}

#[test]
fn an_effect_is_aimed_at_places_exactly_if_it_has_the_field_for_one() {
    use crate::content::schema::maps::AT;
    for kind in crate::effects::EFFECT.members {
        let has_it = kind.field("at").is_some_and(|field| field.about == AT.about);
        assert_eq!(crate::effects::EffectKind::is_aimed_at_places(kind.name), has_it, "{}", kind.name);
    }
}
