//! Effects on cards, reactions to them, and formulas that count them.

use peleja::{Command, Control, Language, Section};

use super::*;

/// A hand of `one`, `two` and `three` that is kept, with `four` and `five` still to draw.
fn holding_three(rounds: u32) -> Scene {
    dealt(turns(rounds), one_of_each()).deck(json!({"draw": "if(round == 1, 3, 0)", "keep_hand": true}))
}

fn paid(played: &Played) -> Value {
    played.all("resource_changed", "amount")
}

#[test]
fn an_effect_on_cards_is_on_the_users_own_unless_it_names_a_target() {
    let wound = effect("create_cards").set("card", "one").set("to", "discard");
    let played = holding_three(1).first([effect("draw_cards"), wound.to("target")]).play_through_saves();
    same!(played.pile("hand"), ["one", "two", "three", "four"]);
    same!(played.unit("t")["cards"][0]["pile"].clone(), "discard");
}

#[test]
fn cards_are_picked_by_place_name_and_tag() {
    for (fields, discarded) in [
        (json!({}), json!(["one", "two", "three"])),
        (json!({"count": 1, "pick": "first"}), json!(["one"])),
        (json!({"count": 2, "pick": "last"}), json!(["three", "two"])),
        (json!({"card": "two"}), json!(["two"])),
        (json!({"excluded_tags": ["odd"]}), json!(["one", "two"])),
    ] {
        let scene = holding_three(1).card("three", field("tags", ["odd"]));
        same!(scene.first([effect("discard_cards").with(fields)]).play().pile("discard"), discarded);
    }
    let scene = holding_three(1).first([effect("discard_cards").set("count", 1).set("pick", "random")]);
    between(count(&scene.over_seeds(300, |played| played.pile("discard")), ["two"]), 75, 125);
}

#[test]
fn a_card_put_on_top_of_a_shuffled_pile_is_the_next_drawn() {
    let top = effect("create_cards").set("card", "two").set("to", "draw").set("at", "top");
    let scene =
        dealt(turns(1), field("one", 20)).deck(json!({"shuffle": true, "draw": 0, "keep_hand": true}));
    let hands = scene.first([top, effect("draw_cards")]).over_seeds(20, |played| played.pile("hand"));
    assert_eq!(count(&hands, ["two"]), 20);
}

#[test]
fn a_game_can_name_its_own_piles() {
    let scene = holding_three(1).rule("piles", ["bank"]).card("one", field("played_to", "bank"));
    let deposit =
        effect("move_cards").set("from", "draw").set("to", "bank").set("count", 1).set("pick", "first");
    let played =
        scene.first("one").first([deposit, damage("10 * cards_in(actor, bank)")]).play_through_saves();
    same!(played.pile("bank"), ["one", "four"]);
    same!(played.hits(), [1, 20]);
}

#[test]
fn a_created_card_that_the_deck_lacks_is_played_like_any_other() {
    let shiv = effect("create_cards").set("card", "five").set("count", 2);
    let scene =
        dealt(turns(1), field("one", 1)).card("one", field("effects", [shiv])).without("a", "tactics");
    same!(scene.play_through_saves().hits(), [5, 5]);
}

#[test]
fn a_card_can_copy_itself_or_come_back_to_the_hand() {
    let copy = effect("copy_cards").set("from", "play").set("to", "discard");
    same!(
        holding_three(1).card("one", field("effects", [copy])).first("one").play().pile("discard"),
        ["one", "one"]
    );
    let back = effect("move_cards").set("from", "play").set("to", "hand");
    same!(
        holding_three(1).card("one", field("effects", [back])).first("one").play().pile("hand"),
        ["two", "three", "one"]
    );
}

#[test]
fn an_upgrade_takes_only_cards_that_have_one_and_keeps_their_row_of_tactics() {
    let scene = holding_three(1).card("two", field("upgrade", "five")).tactics("a", json!([{"use": "two"}]));
    let played =
        scene.first([effect("modify_cards").set("upgrade", true).set("count", 1)]).play_through_saves();
    same!([played.all("card_changed", "was"), played.hits()], json!([["two"], [5]]));
}

#[test]
fn a_cost_changes_for_the_turn_or_for_the_battle_and_never_below_zero() {
    for (lasting, costs) in [("turn", [0, -1]), ("battle", [0, 0])] {
        let cheaper = effect("modify_cards").set("add_cost", -2).set("for", lasting);
        same!(
            paid(&holding_three(2).first([cheaper]).first("one").round(2, "two").play_through_saves()),
            costs
        );
    }
    let dearer = effect("modify_cards").set("set_cost", 4);
    same!(holding_three(1).first([dearer]).first("one").play().refusals(), ["cannot_pay"]);
}

#[test]
fn of_equal_cards_the_cheapest_is_played() {
    let free = effect("modify_cards").set("set_cost", 0).set("count", 1).set("pick", "last");
    same!(paid(&dealt(turns(1), field("one", 2)).first([free]).first("one").first("one").play()), [0, -1]);
}

#[test]
fn reactions_hear_of_each_card_and_its_tags() {
    let discard = effect("discard_cards").set("card", "two");
    let exhaust = effect("move_cards").set("to", "exhaust").set("card", "three");
    for (occasion, times, tagged) in [
        ("card_drawn", 6, 1),
        ("card_played", 1, 0),
        ("card_discarded", 1, 1),
        ("card_exhausted", 1, 0),
        ("card_created", 2, 2),
    ] {
        let create = effect("create_cards").set("card", "two").set("count", 2);
        let hears = [
            on(occasion, [damage(100).to("self")]),
            on(occasion, [damage(200).to("self")]).set("required_tags", ["even"]),
        ];
        let scene =
            holding_three(1).card("two", field("tags", ["even"])).holding("a", "ears", triggers(hears));
        let scene = scene
            .resource("a", "health", 9999)
            .first("one")
            .first([exhaust.clone(), effect("draw_cards").set("count", 3)]);
        let hits = scene.first([discard.clone(), create]).play().hits();
        assert_eq!([count(&hits, 100), count(&hits, 200)], [times, tagged], "{occasion}");
    }
}

#[test]
fn the_discard_at_the_end_of_a_turn_is_no_discard_to_a_reaction_but_a_shuffle_is_heard() {
    let hears = [on("card_discarded", [damage(1).to("self")]), on("deck_shuffled", [damage(2).to("self")])];
    same!(dealt(turns(2), one_of_each()).holding("a", "ears", triggers(hears)).play().hits(), [2]);
}

#[test]
fn formulas_count_piles_and_cards_played() {
    let tally = "1000 * cards_in(actor, hand) + 100 * cards_played(actor) + 10 * cards_played_in_battle(actor) \
        + cards_played_in_battle(actor, two)";
    let scene =
        holding_three(2).resource("t", "health", 9999).first("two").round(2, "one").round(2, [damage(tally)]);
    same!(scene.play_through_saves().hits(), [2, 1, 1121]);
}

#[test]
fn a_preview_weighs_the_cards_that_may_be_drawn_and_not_the_one_that_will() {
    let gamble = does([effect("draw_cards"), damage("8 * cards_in(actor, hand, two)")]);
    let scene = dealt(turns(1), json!({"one": 3, "two": 1})).deck(json!({"shuffle": true, "draw": 0}));
    let mut battle = scene.knowing("a", "gamble", gamble).battle();
    let [a, t] = ["a", "t"].map(|name| battle.unit_named(name).unwrap().id());
    battle.set_control(a, Control::Host).unwrap();
    battle.run_to_decision().unwrap();
    let preview = battle.preview(&Command::new(a, "gamble", t)).unwrap();
    assert!(preview.exact);
    assert_eq!(preview.units[0].damage.expected, 2.into());
}

#[test]
fn a_unit_has_at_most_a_thousand_cards() {
    let flood = effect("create_cards").set("card", "one").set("count", 1000).set("to", "discard");
    let failed = holding_three(1).first([flood]).fails(&["cards of a unit"]);
    assert_eq!(items(&failed.unit("a")["cards"]).len(), 5);
}

#[test]
fn a_card_is_described_in_both_languages() {
    let effects = [
        effect("draw_cards").set("count", 2),
        effect("discard_cards").set("count", 1).set("pick", "random"),
        effect("create_cards").set("card", "two").set("to", "draw").set("at", "top").to("target"),
    ];
    let content = holding_three(1).card("one", json!({"effects": effects, "exhaust": true})).content();
    assert_eq!(
        [Language::English, Language::Portuguese]
            .map(|it| content.definition(Section::Ability, "one").unwrap().describe(it)),
        [
            "Draws 2 cards. Discards 1 card at random from the hand. Adds 1 card named Two to the top of the draw pile \
            (on the target). A card, played on an enemy. Costs 1 energy. Once played, it goes to the exhaust pile.",
            "Compra 2 cartas. Descarta 1 carta ao acaso da mão. Acrescenta 1 carta de nome Two ao topo da pilha de compra \
            (vale para o alvo). Carta jogada contra um inimigo. Custa 1 de energy. Depois de jogada, vai para a pilha de exauridas.",
        ]
    );
}
