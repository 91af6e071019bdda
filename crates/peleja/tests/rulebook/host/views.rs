//! What a game reads to draw a battle.

use peleja::{Command, Effect, Stat};

use super::*;

#[test]
fn a_unit_shows_its_definition_team_resources_items_and_tags() {
    let looks = json!({"display_name": "Ana", "icon": "ana.png", "metadata": {"rig": 3}, "tags": ["human"]});
    let scene = turns(1).unit("a", looks).resource("a", "mana", json!({"max": 50, "start": 20})).carrying(
        "a",
        "ring",
        boost("max_mana", "flat", 5),
    );
    let (battle, a, t) = start(&scene);
    let (unit, definition) = (battle.unit(a).unwrap(), battle.unit(a).unwrap().definition());
    same!([unit.name(), unit.label(), definition.icon(), definition.metadata()], ["a", "Ana", "ana.png", {"rig": 3}]);
    same!(unit.resources().last(), {"name": "mana", "value": 20, "maximum": 55});
    same!([unit.resource("mana"), battle.unit(t).unwrap().resource("mana")], [20, null]);
    same!([unit.items().collect::<Vec<_>>(), unit.statuses().count()], [["ring"], 0]);
    same!(
        [unit.has_tag("human"), unit.has_tag("elf"), unit.team(), unit.team().living()],
        [true, false, "blue", 1]
    );
}

#[test]
fn a_stat_is_read_by_name_or_by_a_key() {
    let (mut battle, a, t) = start(&realtime(1).stat("t", "move_speed", 4).stat("t", "might", 6));
    battle.apply(a, t, &Effect::apply_status("slow", None, None)).unwrap();
    let (unit, might) = (battle.unit(t).unwrap(), battle.content().stat("might").unwrap());
    let values = [unit.stat(Stat::MOVE_SPEED), unit.stat("move_speed"), unit.stat(might)];
    same!(values.map(Result::unwrap), [2.6, 2.6, 6]);
    refuses!(unit.stat("mihgt"), Error::UnknownName(_), "\"might\"?");
}

#[test]
fn a_status_shows_its_state_its_presentation_and_its_custom_data() {
    let hex = shield(30).with(json!({
        "display_name": "Hex", "description": "It stings", "color": "#a0f", "icon": "hex.png", "metadata": {"layer": 2},
        "max_stacks": 5, "default_duration": 4, "params": {"power": 1},
    }));
    let cast = stack("hex", 3).set("params", field("power", 8)).set("custom_data", field("glow", true));
    let (mut battle, _, t) = start(&realtime(9).status("hex", hex).at(0.5, [cast]));
    steps(&mut battle, 21);
    let status = battle.unit(t).unwrap().status("hex").unwrap();
    let looks = status.definition();
    same!(
        [looks.display_name(), looks.description(), looks.color(), looks.icon(), looks.metadata()],
        ["Hex", "It stings", "#a0f", "hex.png", {"layer": 2}]
    );
    same!(
        [status.instance_id(), status.source(), status.stacks(), status.duration(), status.shield()],
        [1, "a", 3, 3.5, 30]
    );
    same!([status.applied_at(), status.applied_step(), status.revision()], [0.5, 11, 1]);
    same!([status.params().collect::<Vec<_>>(), status.custom_data()], [[["power", 8]], {"glow": true}]);
    assert!(battle.unit(t).unwrap().status("rage").is_none());
}

#[test]
fn a_wind_up_then_a_cooldown_and_charges_are_shown() {
    let hit = does([damage(1)]).with(json!({"windup": 0.5, "cooldown": 2, "charges": 3}));
    let (mut battle, a, t) = in_hand(&realtime(9).knowing("a", "hit", hit));
    battle.submit(&Command::new(a, "hit", t)).unwrap();
    steps(&mut battle, 2);
    let unit = battle.unit(a).unwrap();
    same!([unit.activity(), unit.target()], [{"ability": "hit", "channelling": false, "due": 0.5}, "t"]);
    steps(&mut battle, 19);
    let (unit, ability) = (battle.unit(a).unwrap(), battle.unit(a).unwrap().ability("hit").unwrap());
    same!([unit.activity(), ability.cooldown(), ability.charges()], [null, 1.5, 2]);
}

#[test]
fn projectiles_and_zones_are_shown_while_they_last() {
    let cloud = around("zone", [damage(1)]).set("radius", 2).set("duration", 1.5);
    let cast = does([homing([damage(1)]), cloud]);
    let (mut battle, ..) = start(&realtime(9).place("t", 10, 0).knowing("a", "cast", cast).first("cast"));
    steps(&mut battle, 11);
    let (arrow, cloud) = (battle.projectiles().next().unwrap(), battle.zones().next().unwrap());
    same!([arrow.position, arrow.to, arrow.target, arrow.cause.definition], [[5, 0], [10, 0], "t", "cast"]);
    same!([cloud.position, cloud.radius, cloud.ends, cloud.actor], [[10, 0], 2, 1.5, "a"]);
    steps(&mut battle, 20);
    same!([battle.projectiles().count(), battle.zones().count()], [0, 0]);
}

#[test]
fn the_order_of_a_round_is_shown() {
    let (mut battle, ..) = start(&turns(1).enemy("u", 2).stat("u", "agility", 200));
    steps(&mut battle, 2);
    let (all, upcoming): (Vec<_>, Vec<_>) = (battle.initiative().collect(), battle.upcoming().collect());
    same!([battle.acting(), all, upcoming], ["u", ["u", "a", "t"], ["a", "t"]]);
}

#[test]
fn reading_a_frame_allocates_nothing() {
    let battle = showcase::under_way(peleja::Mode::Realtime);
    let mut seen = 0;
    let counted = allocation_counter::measure(|| {
        for unit in battle.units() {
            std::hint::black_box((unit.position(), unit.stat(Stat::MOVE_SPEED).unwrap(), unit.approach()));
            seen += unit.resources().count() + unit.statuses().filter_map(|status| status.duration()).count();
            seen += unit.abilities().filter(|ability| ability.cooldown() > Number::ZERO).count();
        }
        seen += battle.projectiles().count() + battle.zones().count();
    });
    assert!(seen > 10 && counted.count_total == 0, "{counted:?}");
}
