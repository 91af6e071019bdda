// What a game can do through the C library.
#include "fixtures.h"

static PelejaStanding standing;
static size_t count;
static char *json;

static void content_tells_its_clock_and_its_definitions(void) {
    PelejaContent *content;
    PelejaContentInfo info;
    OK(peleja_content_load(&(PelejaSources){.entry = "duel.json", .from_disk = true}, &content));
    OK(peleja_content_info(content, &info));
    EXPECT(info.is_scenario && info.seed == 7 && info.tick_rate == 10 && info.round_seconds == 6 * PELEJA_ONE);
    OK(peleja_content_definition_json(content, "ability", "lança", &json));
    EXPECT(has(json, "\"metadata\":{\"sound\":\"clang\"}"));
    OK(peleja_content_describe(content, "ability", "lança", "en", &json));
    EXPECT(has(json, "10 physical damage"));
    FAILS(INVALID, peleja_content_describe(content, "ability", "lança", "xx", &json));
    OK(peleja_content_definitions_json(content, "unit", &json));
    EXPECT(has(json, "\"id\":\"archer\""));
    OK(peleja_content_free(content));
}

static void a_scenario_runs_to_its_end_and_starts_over(void) {
    Fight fight = duel();
    OK(peleja_battle_run(fight.battle, &standing));
    EXPECT(standing.outcome == PELEJA_OUTCOME_WIN && standing.round == 5 && spells(fight, standing.winner, "heroes"));
    PelejaUnitRow units[2];
    OK(peleja_battle_units(fight.battle, units, 2, &count));
    EXPECT(count == 2 && units[0].health == 60 * PELEJA_ONE && units[0].alive && !units[1].alive);
    PelejaName teams[2], monsters;
    OK(peleja_battle_teams(fight.battle, teams, 2, &count));
    OK(peleja_battle_intern(fight.battle, "monsters", &monsters));
    EXPECT(teams[1] == monsters && units[1].team == monsters);
    OK(peleja_battle_state_json(fight.battle, &json));
    EXPECT(has(json, "\"winner\":\"heroes\""));
    OK(peleja_battle_reset(fight.battle, 8));
    OK(peleja_battle_standing(fight.battle, &standing));
    EXPECT(standing.seed == 8 && standing.steps == 0);
    OK(peleja_battle_free(fight.battle));
}

static void actions_come_with_the_reason_for_each_refusal(void) {
    Fight fight = knights_turn();
    apply(fight, fight.hero, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_APPLY_STATUS, .name = "fear"});
    PelejaActionRow rows[4];
    OK(peleja_battle_actions(fight.battle, fight.hero, rows, 4, &count));
    EXPECT(count == 4 && spells(fight, rows[0].ability, "lança") && rows[0].target == 0);
    EXPECT(rows[0].reason == PELEJA_REASON_CONSTRAINED && spells(fight, rows[0].text, "apavorado"));
    EXPECT(rows[3].target == fight.orc && rows[3].reason == PELEJA_REASON_NONE);
    PelejaOrder lance = order(fight, "lança");
    OK(peleja_battle_check(fight.battle, &lance, rows));
    EXPECT(spells(fight, rows[0].status, "fear"));
    FAILS(REFUSED, peleja_battle_submit(fight.battle, &lance));
    EXPECT(peleja_last_error()->reason == PELEJA_REASON_CONSTRAINED);
    OK(peleja_battle_free(fight.battle));
}

static void an_order_is_previewed_played_with_real_dice_and_explained(void) {
    Fight fight = knights_turn();
    PelejaOrder smite = order(fight, "smite");
    OK(peleja_battle_preview_json(fight.battle, &smite, &json));
    EXPECT(has(json, "\"damage\":{\"least\":21,\"most\":26,\"expected\":23.5}"));
    smite.rolls = (uint32_t[]){4};
    smite.roll_count = 1;
    smite.calls_critical = smite.critical = true;
    OK(peleja_battle_set_detail(fight.battle, "explanations"));
    OK(peleja_battle_submit(fight.battle, &smite));
    PelejaEventRow events[8];
    OK(peleja_battle_events(fight.battle, events, 8, &count));
    PelejaEventRow hit = events[count - 1];
    EXPECT(hit.kind == PELEJA_EVENT_TYPE_DAMAGE && hit.amount == 36 * PELEJA_ONE && hit.critical);
    EXPECT(hit.target == fight.orc && spells(fight, hit.cause, "smite"));
    OK(peleja_battle_events_json(fight.battle, &json));
    EXPECT(has(json, "\"explanation\":[{"));

    PelejaResourceRow resources[2];
    PelejaAbilityRow abilities[2];
    OK(peleja_battle_resources(fight.battle, fight.hero, resources, 2, &count));
    OK(peleja_battle_abilities(fight.battle, fight.hero, abilities, 2, &count));
    EXPECT(spells(fight, resources[1].name, "mana") && resources[1].value == 0);
    EXPECT(abilities[0].charges == -1 && abilities[1].charges == 1);
    PelejaUnitHandle initiative[2];
    OK(peleja_battle_set_initiative(fight.battle, NULL, 0));
    OK(peleja_battle_initiative(fight.battle, initiative, 2, &count));
    EXPECT(count == 1 && initiative[0] == fight.hero);
    OK(peleja_battle_end_turn(fight.battle));
    FAILS(NOT_NOW, peleja_battle_end_turn(fight.battle));
    OK(peleja_battle_free(fight.battle));
}

static void the_host_applies_effects_and_has_a_stat_explained(void) {
    Fight fight = field("archer");
    PelejaEffect might = {.kind = PELEJA_EFFECT_KIND_APPLY_STATUS, .name = "might", .stacks = 2, .has_stacks = true};
    apply(fight, fight.hero, might);
    apply(fight, fight.hero, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_MODIFY_STATUS, .name = "might",
                                            .duration = 2500000, .has_duration = true});
    PelejaStatusRow status;
    PelejaMillionths multiplier;
    OK(peleja_battle_statuses(fight.battle, fight.hero, &status, 1, &count));
    OK(peleja_battle_stat(fight.battle, fight.hero, "damage_multiplier", &multiplier));
    EXPECT(status.stacks == 2 && status.duration == 2500000 && multiplier == 2 * PELEJA_ONE);
    OK(peleja_battle_explain_json(fight.battle, fight.hero, "damage_multiplier", &json));
    EXPECT(has(json, "\"status\":\"might\""));
    apply(fight, fight.hero, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_REMOVE_STATUS, .name = "might"});
    OK(peleja_battle_set_base_stat(fight.battle, fight.hero, "damage_multiplier", 3 * PELEJA_ONE));
    apply(fight, fight.orc, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_ABILITY, .name = "lança"});
    apply(fight, fight.orc, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_HEAL, .amount = 4 * PELEJA_ONE});
    apply(fight, fight.orc, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_MODIFY_RESOURCE, .name = "health", .amount = -1});
    EXPECT(unit(fight, fight.orc).health == 54 * PELEJA_ONE - 1);
    apply(fight, fight.orc, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_DAMAGE, .name = "magic", .amount = 99 * PELEJA_ONE});
    EXPECT(!unit(fight, fight.orc).alive);
    apply(fight, fight.orc, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_REVIVE});
    EXPECT(unit(fight, fight.orc).health == 80 * PELEJA_ONE);
    OK(peleja_battle_free(fight.battle));
}

static void a_game_places_units_and_reports_its_own_collisions(void) {
    Fight fight = field("archer");
    OK(peleja_battle_unit_name(fight.battle, fight.orc, &json));
    EXPECT(has(json, "Grão"));
    bool human;
    OK(peleja_battle_has_tag(fight.battle, fight.orc, "human", &human));
    const int64_t places[] = {3 * PELEJA_ONE, 4 * PELEJA_ONE};
    OK(peleja_battle_set_mover(fight.battle, fight.orc, "host"));
    OK(peleja_battle_place_all(fight.battle, &fight.orc, 1, places, 2));
    OK(peleja_battle_place(fight.battle, fight.orc, 9500000, -PELEJA_ONE));
    EXPECT(!human && unit(fight, fight.orc).position.x == 9500000);
    PelejaOrder arrow = order(fight, "arrow");
    PelejaOrder cloud = {.actor = fight.hero, .ability = "cloud", .target = {.point = {0, 50}, .at_point = true}};
    OK(peleja_battle_submit(fight.battle, &arrow));
    OK(peleja_battle_step(fight.battle, &standing));
    OK(peleja_battle_submit(fight.battle, &cloud));
    OK(peleja_battle_step(fight.battle, &standing));
    PelejaProjectileRow projectile;
    PelejaZoneRow zone;
    OK(peleja_battle_zones(fight.battle, &zone, 1, &count));
    EXPECT(count == 1 && zone.position.y == 50 && zone.radius == 2 * PELEJA_ONE);
    OK(peleja_battle_projectiles(fight.battle, &projectile, 1, &count));
    EXPECT(count == 1 && projectile.target == fight.orc && spells(fight, projectile.motion, "homing"));
    OK(peleja_battle_report_hit(fight.battle, projectile.id, fight.orc));
    EXPECT(unit(fight, fight.orc).health == 73 * PELEJA_ONE);
    OK(peleja_battle_free(fight.battle));
}

static void a_game_learns_where_to_walk_queues_orders_and_gets_a_log(void) {
    Fight fight = field("knight");
    PelejaOrder smite = order(fight, "smite");
    PelejaApproachRow approach;
    OK(peleja_battle_step(fight.battle, &standing));
    OK(peleja_battle_approach(fight.battle, fight.hero, &approach));
    EXPECT(approach.target == fight.orc && approach.distance == 2 * PELEJA_ONE);
    OK(peleja_battle_queue(fight.battle, &smite));
    OK(peleja_battle_step(fight.battle, &standing));
    OK(peleja_battle_events_json(fight.battle, &json));
    EXPECT(has(json, "\"ability\":\"smite\""));
    apply(fight, fight.orc, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_HAZARD, .name = "magic", .amount = 13000000});
    OK(peleja_battle_narrate(fight.battle, "pt-BR", &json));
    EXPECT(has(json, "13 de dano"));
    OK(peleja_battle_unit_label(fight.battle, fight.hero, &json));
    EXPECT(has(json, "Knight"));
    OK(peleja_battle_free(fight.battle));
}

static void a_failed_step_names_the_unit_to_halt(void) {
    Fight fight = field("fool");
    FAILS(FAILED, peleja_battle_step(fight.battle, &standing));
    EXPECT(strstr(peleja_last_error()->details_json, "blunder") != NULL);
    OK(peleja_battle_halt(fight.battle, peleja_last_error()->actor));
    OK(peleja_battle_step(fight.battle, &standing));
    OK(peleja_battle_free(fight.battle));
}

static void snapshots_clones_saves_and_replays_end_as_the_battle_does(void) {
    Fight fight = duel();
    PelejaBattle *copies[3];
    PelejaSnapshot *snapshot;
    uint8_t *bytes;
    OK(peleja_battle_start_recording(fight.battle));
    for (int i = 0; i < 5; i++) OK(peleja_battle_step(fight.battle, &standing));
    uint64_t midway = checksum(fight.battle);
    OK(peleja_snapshot_new(&snapshot));
    OK(peleja_battle_snapshot(fight.battle, snapshot));
    OK(peleja_battle_clone(fight.battle, &copies[0]));
    OK(peleja_battle_save(fight.battle, &bytes, &count));
    OK(peleja_battle_load(bytes, count, &copies[1]));
    peleja_free(bytes);
    OK(peleja_battle_replay(fight.battle, &bytes, &count));
    OK(peleja_battle_from_replay(bytes, count, &copies[2]));
    peleja_free(bytes);
    OK(peleja_battle_run(fight.battle, &standing));
    for (int i = 0; i < 3; i++) {
        EXPECT(checksum(copies[i]) == midway);
        OK(peleja_battle_run(copies[i], &standing));
        EXPECT(checksum(copies[i]) == checksum(fight.battle) && checksum(copies[i]) != midway);
        OK(peleja_battle_free(copies[i]));
    }
    OK(peleja_battle_restore(fight.battle, snapshot));
    EXPECT(checksum(fight.battle) == midway);
    OK(peleja_snapshot_free(snapshot));
    OK(peleja_battle_free(fight.battle));
}

static void a_running_battle_takes_revised_content(void) {
    Fight fight = knights_turn();
    PelejaContent *content;
    OK(peleja_battle_content(fight.battle, &content));
    PelejaContent *revised = load(content, &(PelejaOverride){"abilities.lança.effects.0.amount", "15"});
    OK(peleja_battle_reload(fight.battle, revised));
    OK(peleja_content_free(content));
    OK(peleja_content_free(revised));
    PelejaOrder lance = order(fight, "lança");
    OK(peleja_battle_submit(fight.battle, &lance));
    EXPECT(unit(fight, fight.orc).health == 30 * PELEJA_ONE);
    OK(peleja_battle_free(fight.battle));
}

static void content_tells_its_warnings(void) {
    PelejaContent *content;
    OK(peleja_content_load(&(PelejaSources){.entry = "ambush.json", .from_disk = true}, &content));
    OK(peleja_content_warnings_json(content, &json));
    EXPECT(strstr(json, "\"line\":5") != NULL && has(json, "\"code\":\"percent_multiplier\""));
    OK(peleja_content_free(content));
}

// The orc's health after a blow of 10 by the knight.
static PelejaMillionths health_after_a_blow(PelejaBattle *battle) {
    Fight fight = {.battle = battle};
    OK(peleja_battle_unit_named(battle, "knight", &fight.hero));
    OK(peleja_battle_unit_named(battle, "orc", &fight.orc));
    apply(fight, fight.orc, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_DAMAGE, .name = "physical", .amount = 10 * PELEJA_ONE});
    return unit(fight, fight.orc).health;
}

static void a_patch_reaches_a_save_and_upgrades_its_statuses_if_asked(void) {
    Fight fight = duel();
    PelejaBattle *kept, *upgraded, *resumed;
    uint8_t *bytes;
    apply(fight, fight.hero, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_APPLY_STATUS, .name = "might"});
    PelejaContent *patched = load(NULL, &(PelejaOverride){"statuses.might.influences.0.value", "100%"});
    OK(peleja_battle_save(fight.battle, &bytes, &count));
    OK(peleja_battle_load_with(bytes, count, patched, false, &kept));
    OK(peleja_battle_load_with(bytes, count, patched, true, &upgraded));
    peleja_free(bytes);
    EXPECT(health_after_a_blow(kept) == 30 * PELEJA_ONE && health_after_a_blow(upgraded) == 25 * PELEJA_ONE);
    OK(peleja_battle_start_recording(kept));
    OK(peleja_battle_reload_with(kept, patched, true));
    OK(peleja_battle_replay(kept, &bytes, &count));
    OK(peleja_battle_from_replay(bytes, count, &resumed));
    peleja_free(bytes);
    EXPECT(health_after_a_blow(resumed) == 10 * PELEJA_ONE);
    PelejaBattle *battles[] = {fight.battle, kept, upgraded, resumed};
    for (int i = 0; i < 4; i++) OK(peleja_battle_free(battles[i]));
    OK(peleja_content_free(patched));
}

static void an_input_is_performed_from_json(void) {
    Fight fight = duel();
    OK(peleja_battle_perform(fight.battle, "{\"apply\": {\"actor\": 0, \"target\": {\"unit\": 1}, \"effect\": {\"damage\": {\"amount\": 5, \"damage_type\": \"physical\"}}}}"));
    EXPECT(unit(fight, fight.orc).health == 40 * PELEJA_ONE);
    FAILS(INVALID, peleja_battle_perform(fight.battle, "{\"halt\": {\"unti\": 1}}"));
    OK(peleja_battle_free(fight.battle));
}

static void a_bot_lists_choices_on_a_fork_and_follows_a_suggestion(void) {
    Fight fight = duel();
    PelejaStanding standing;
    PelejaChoiceRow choices[8];
    PelejaSuggestionRow best;
    PelejaBattle *fork;
    OK(peleja_battle_set_team_control(fight.battle, "heroes", "host"));
    // Only a smite kills the orc before it kills the knight.
    apply(fight, fight.orc, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_DAMAGE, .name = "physical", .amount = 25 * PELEJA_ONE});
    apply(fight, fight.hero, (PelejaEffect){.kind = PELEJA_EFFECT_KIND_DAMAGE, .name = "physical", .amount = 95 * PELEJA_ONE});
    OK(peleja_battle_run_to_decision(fight.battle, &standing));
    EXPECT(standing.waiting && standing.acting == fight.hero);
    OK(peleja_battle_choices(fight.battle, fight.hero, choices, 8, &count));
    EXPECT(count == 3 && spells(fight, choices[1].ability, "smite") && choices[1].target == fight.orc && !choices[2].ability);
    OK(peleja_battle_suggest(fight.battle, fight.hero, 100, &best, 1, &count));
    EXPECT(count == 1 && best.number == 1 && best.win_chance == PELEJA_ONE && best.playouts > 0);
    OK(peleja_battle_fork(fight.battle, 1, &fork));
    OK(peleja_battle_choose(fork, fight.hero, best.number));
    EXPECT(unit(fight, fight.orc).alive && !unit((Fight){.battle = fork}, fight.orc).alive);
    FAILS(INVALID, peleja_battle_choose(fight.battle, fight.hero, 3));
    FAILS(INVALID, peleja_battle_suggest(fight.battle, fight.hero, 100, NULL, 1, &count));
    FAILS(INVALID, peleja_battle_set_unit_control(fight.battle, fight.hero, "search:0"));

    OK(peleja_battle_set_unit_control(fight.battle, fight.hero, "search:50"));
    OK(peleja_battle_set_team_control(fight.battle, "monsters", "random"));
    EXPECT(spells(fight, unit(fight, fight.hero).control, "search:50") && spells(fight, unit(fight, fight.orc).control, "random"));
    OK(peleja_battle_run(fight.battle, &standing));
    EXPECT(spells(fight, standing.winner, "heroes"));
    OK(peleja_battle_free(fork));
    OK(peleja_battle_free(fight.battle));
}

int main(void) {
    RUN(content_tells_its_clock_and_its_definitions);
    RUN(a_scenario_runs_to_its_end_and_starts_over);
    RUN(actions_come_with_the_reason_for_each_refusal);
    RUN(an_order_is_previewed_played_with_real_dice_and_explained);
    RUN(the_host_applies_effects_and_has_a_stat_explained);
    RUN(a_game_places_units_and_reports_its_own_collisions);
    RUN(a_game_learns_where_to_walk_queues_orders_and_gets_a_log);
    RUN(a_failed_step_names_the_unit_to_halt);
    RUN(snapshots_clones_saves_and_replays_end_as_the_battle_does);
    RUN(a_running_battle_takes_revised_content);
    RUN(content_tells_its_warnings);
    RUN(a_patch_reaches_a_save_and_upgrades_its_statuses_if_asked);
    RUN(an_input_is_performed_from_json);
    RUN(a_bot_lists_choices_on_a_fork_and_follows_a_suggestion);
    return 0;
}
