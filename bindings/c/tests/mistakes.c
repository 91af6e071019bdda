// A caller's mistakes are errors, and change nothing.
#include <math.h>
#include <pthread.h>

#include "fixtures.h"

static void null_pointers_are_errors(void) {
    EXPECT(peleja_last_error() == NULL);
    Fight fight = duel();
    PelejaStanding standing;
    PelejaContent *content;
    PelejaBattle *battle;
    size_t count;
    uint64_t before = checksum(fight.battle);
    FAILS(INVALID, peleja_battle_step(NULL, &standing));
    FAILS(INVALID, peleja_battle_step(fight.battle, NULL));
    EXPECT(strcmp(peleja_last_error()->message, "`standing` is null") == 0);
    FAILS(INVALID, peleja_battle_spawn(fight.battle, &(PelejaSpawn){.unit = "orc", .team = "heroes"}, NULL));
    FAILS(INVALID, peleja_battle_submit(fight.battle, NULL));
    FAILS(INVALID, peleja_battle_submit(fight.battle, &(PelejaOrder){0}));
    FAILS(INVALID, peleja_battle_despawn(fight.battle, 0));
    FAILS(INVALID, peleja_battle_units(fight.battle, NULL, 2, &count));
    FAILS(INVALID, peleja_battle_save(fight.battle, NULL, &count));
    FAILS(INVALID, peleja_battle_load(NULL, 10, &battle));
    FAILS(INVALID, peleja_battle_new(NULL, 1, &battle));
    FAILS(INVALID, peleja_content_load(NULL, &content));
    FAILS(INVALID, peleja_content_load(&(PelejaSources){.entry = "a.json", .file_count = 1}, &content));
    EXPECT(checksum(fight.battle) == before);
    OK(peleja_battle_free(fight.battle));
}

static void freed_made_up_and_mistyped_handles_are_errors(void) {
    Fight old = duel();
    PelejaStanding standing;
    PelejaSnapshot *snapshot;
    OK(peleja_snapshot_new(&snapshot));
    OK(peleja_battle_snapshot(old.battle, snapshot));
    OK(peleja_battle_free(old.battle));
    Fight fight = field("archer");
    FAILS(STALE_HANDLE, peleja_battle_step(old.battle, &standing));
    FAILS(STALE_HANDLE, peleja_battle_free(old.battle));
    FAILS(STALE_HANDLE, peleja_battle_step((PelejaBattle *)&standing, &standing));
    FAILS(STALE_HANDLE, peleja_battle_step((PelejaBattle *)snapshot, &standing));
    FAILS(FOREIGN_HANDLE, peleja_battle_restore(fight.battle, snapshot));
    OK(peleja_snapshot_free(snapshot));
    FAILS(STALE_HANDLE, peleja_battle_restore(fight.battle, snapshot));
    FAILS(FOREIGN_HANDLE, peleja_battle_place(fight.battle, old.orc, 0, 0));
    OK(peleja_battle_despawn(fight.battle, fight.orc));
    FAILS(STALE_HANDLE, peleja_battle_place(fight.battle, fight.orc, 0, 0));
    OK(peleja_battle_free(fight.battle));
}

static void bad_texts_numbers_and_bytes_are_errors(void) {
    Fight fight = duel();
    PelejaUnitHandle found;
    PelejaMillionths number;
    PelejaContent *content;
    PelejaBattle *battle;
    const char *text;
    FAILS(INVALID, peleja_battle_unit_named(fight.battle, "or\xe7", &found));
    EXPECT(strcmp(peleja_last_error()->message, "`name` is not UTF-8") == 0);
    FAILS(UNKNOWN_NAME, peleja_battle_unit_named(fight.battle, "knigth", &found));
    FAILS(INVALID, peleja_battle_name(fight.battle, 9999, &text));
    FAILS(INVALID, peleja_battle_set_detail(fight.battle, "loud"));
    FAILS(INVALID, peleja_battle_apply(fight.battle, fight.hero, &(PelejaTarget){.unit = fight.orc},
                                       &(PelejaEffect){.kind = 99}));
    FAILS(INVALID, peleja_battle_place(fight.battle, fight.orc, INT64_MIN, INT64_MAX));
    FAILS(INVALID, peleja_number_from_double(NAN, &number));
    OK(peleja_number_parse("35%", &number));
    EXPECT(number == 350000);
    FAILS(UNREADABLE, peleja_battle_load((const uint8_t *)"junk", 4, &battle));
    PelejaFile file = {"a.json", (const uint8_t *)"{\n\"unitz\": {}}", 14};
    FAILS(LOAD, peleja_content_load(&(PelejaSources){.entry = "a.json", .files = &file, .file_count = 1}, &content));
    EXPECT(strstr(peleja_last_error()->message, "a.json:2:1") != NULL);
    OK(peleja_battle_free(fight.battle));
}

static void errors_are_in_the_language_that_was_set(void) {
    PelejaBattle *battle;
    FAILS(INVALID, peleja_set_message_language("fr"));
    OK(peleja_set_message_language("pt-BR"));
    FAILS(UNREADABLE, peleja_battle_load((const uint8_t *)"junk", 4, &battle));
    EXPECT(strstr(peleja_last_error()->message, "jogo salvo") != NULL);
    OK(peleja_set_message_language("en"));
}

static void a_list_that_does_not_fit_is_counted_and_not_written(void) {
    Fight fight = duel();
    PelejaUnitRow row = {0};
    size_t count;
    EXPECT(peleja_battle_units(fight.battle, &row, 1, &count) == PELEJA_NO_ROOM && count == 2 && row.handle == 0);
    EXPECT(peleja_battle_units(fight.battle, NULL, 0, &count) == PELEJA_NO_ROOM && count == 2);
    OK(peleja_battle_free(fight.battle));
}

static void *step_twenty_times(void *battle) {
    PelejaStanding standing;
    EXPECT(peleja_last_error() == NULL);
    for (int i = 0; i < 20; i++) OK(peleja_battle_step(battle, &standing));
    return NULL;
}

static void threads_take_turns_on_one_battle_and_keep_their_own_errors(void) {
    Fight fight = field("archer");
    PelejaStanding standing;
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) EXPECT(pthread_create(&threads[i], NULL, step_twenty_times, fight.battle) == 0);
    for (int i = 0; i < 4; i++) EXPECT(pthread_join(threads[i], NULL) == 0);
    OK(peleja_battle_standing(fight.battle, &standing));
    EXPECT(standing.steps == 80);
    OK(peleja_battle_free(fight.battle));
}

int main(void) {
    RUN(null_pointers_are_errors);
    RUN(freed_made_up_and_mistyped_handles_are_errors);
    RUN(bad_texts_numbers_and_bytes_are_errors);
    RUN(errors_are_in_the_language_that_was_set);
    RUN(a_list_that_does_not_fit_is_counted_and_not_written);
    RUN(threads_take_turns_on_one_battle_and_keep_their_own_errors);
    return 0;
}
