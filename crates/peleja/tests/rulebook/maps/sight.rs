//! Sight, cover and flanking.

use super::*;

fn sees(rows: &[&str]) -> Value {
    board(rows).reads("sees(actor, target)")
}

#[test]
fn a_wall_on_the_line_hides_and_one_that_it_only_touches_does_not() {
    same!([sees(&["a#t"]), sees(&["a#", ".t"]), sees(&["a#", "#t"]), sees(&["a#.", "..t"])], [0, 1, 0, 0]);
}

#[test]
fn an_ability_needs_sight_unless_it_ignores_it() {
    for scene in both() {
        let scene = drawn(scene, &["a#t"]).knowing("a", "bolt", does([damage(1)]));
        let played = scene
            .knowing("a", "curse", does([damage(2)]).set("ignores_sight", true))
            .first("bolt")
            .first("curse")
            .play();
        same!([played.refusals(), played.hits()], [["out_of_sight"], [2]]);
    }
}

#[test]
fn walls_keep_out_areas_chains_and_auras() {
    for scene in both() {
        let scene = drawn(scene, &["a.t.u", "..#..", "..v.."]).status("blessed", plain());
        let aura = json!({"auras": [{"status_id": "blessed", "radius": 3}]});
        let played = scene.holding("t", "halo", aura).first([area(3, [damage(1)])]).play();
        same!([played.victims(), played.held("u"), played.held("v")], [["t", "u"], ["blessed"], []]);
    }
    same!(board(&["at#u"]).first([chain(2, 3, [damage(1)])]).play().victims(), ["t"]);
}

#[test]
fn a_burst_against_a_wall_stays_on_the_near_side() {
    same!(board(&["a.t#u"]).first([area(1, [damage(1)])]).on("d1").play().victims(), ["t"]);
}

#[test]
fn a_large_unit_sees_from_any_of_its_cells() {
    same!(
        [1, 2].map(|size| board(&["a.#...t", "......."])
            .unit("a", field("size", size))
            .reads("sees(actor, target)")),
        [0, 1]
    );
}

#[test]
fn cover_is_that_of_the_targets_cell_or_of_what_is_nearer_to_it() {
    let cover = |row| {
        board(&[row]).legend("=", json!({"cover": 2, "blocks": ["walking"]})).reads("cover(actor, target)")
    };
    same!([cover("a...=t"), cover("a=...t"), cover("a=t"), cover("a....t")], [2, 0, 2, 0]);
    same!(
        board(&["a.t"])
            .map(field("rows", ["..%"]))
            .legend("%", field("cover", 5))
            .reads("cover(actor, target)"),
        5
    );
}

#[test]
fn two_allies_flank_from_opposite_sides_if_the_other_can_act() {
    let flanks = |scene: Scene| scene.reads("flanks(actor, target)");
    same!([["atb", "..."], ["at.", "..b"], ["at.b", "...."]].map(|rows| flanks(board(&rows))), [1, 0, 0]);
    same!(flanks(board(&["a..", ".t.", "..b"])), 1);
    same!(flanks(board(&["atb"]).holding("b", "stunned", forbids("action"))), 0);
    same!(flanks(board(&["a.", "t.", ".b"]).map(field("grid", "hex"))), 1);
}

#[test]
fn formulas_read_coordinates_regions_and_the_distance_walked() {
    let regions = json!({"regions": {"home": [{"from": "a1", "to": "b2", "team": "blue"}, {"from": "d1", "to": "d2", "team": "red"}]}});
    let scene = || board(&["a...", "...t"]).map(regions.clone());
    same!(scene().reads("target.x * 10 + target.y"), 31);
    same!(scene().reads("stands_in(actor, home) + stands_in(target, home)"), 2);
    same!(scene().speed("a", 2).moving("c1").reads("walked(actor) * 10 + stands_in(actor, home)"), 20);
    same!(scene().define("stats", "x", 7).reads("target.x"), 7);
}
