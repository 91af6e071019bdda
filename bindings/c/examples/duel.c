// A knight that the game controls fights an orc that follows its tactics.
//   cc duel.c $(pkg-config --cflags --libs peleja) -o duel
#include <peleja.h>
#include <stdio.h>
#include <stdlib.h>

static const char DUEL[] =
    "{\"mode\": \"turns\", \"rules\": {\"base_crit_chance\": 0},"
    " \"abilities\": {\"strike\": {\"effects\": [{\"type\": \"damage\", \"amount\": 12}]}},"
    " \"teams\": {"
    "  \"heroes\": [{\"id\": \"knight\", \"resources\": {\"health\": 50}, \"abilities\": [\"strike\"]}],"
    "  \"monsters\": [{\"id\": \"orc\", \"resources\": {\"health\": 30}, \"abilities\": [\"strike\"]}]}}";

static void must(PelejaCode code) {
    if (code != PELEJA_OK) {
        fprintf(stderr, "%s\n", code == PELEJA_NO_ROOM ? "too many rows" : peleja_last_error()->message);
        exit(1);
    }
}

static void show_hits(PelejaBattle *battle) {
    PelejaEventRow events[64];
    size_t count;
    must(peleja_battle_events(battle, events, 64, &count));
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind != PELEJA_EVENT_TYPE_DAMAGE) continue;
        char *target;
        must(peleja_battle_unit_name(battle, events[i].target, &target));
        printf("%s takes %g\n", target, peleja_number_to_double(events[i].amount));
        peleja_free(target);
    }
}

int main(void) {
    PelejaFile file = {"duel.json", (const uint8_t *)DUEL, sizeof DUEL - 1};
    PelejaContent *content;
    PelejaBattle *battle;
    PelejaUnitHandle knight, orc;
    must(peleja_content_load(&(PelejaSources){.entry = "duel.json", .files = &file, .file_count = 1}, &content));
    must(peleja_battle_new(content, 1, &battle));
    must(peleja_battle_unit_named(battle, "knight", &knight));
    must(peleja_battle_unit_named(battle, "orc", &orc));
    must(peleja_battle_set_control(battle, knight, true));

    PelejaOrder strike = {.actor = knight, .ability = "strike", .target.unit = orc};
    PelejaStanding standing;
    do {
        must(peleja_battle_step(battle, &standing));
        show_hits(battle);
        if (standing.waiting) {
            PelejaActionRow verdict;
            must(peleja_battle_check(battle, &strike, &verdict));
            bool legal = verdict.reason == PELEJA_REASON_NONE;
            must(legal ? peleja_battle_submit(battle, &strike) : peleja_battle_end_turn(battle));
            show_hits(battle);
        }
    } while (standing.outcome == PELEJA_OUTCOME_NONE);

    const char *winner;
    must(peleja_battle_name(battle, standing.winner, &winner));
    printf("%s win in round %u\n", winner, (unsigned)standing.round);
    peleja_battle_free(battle);
    peleja_content_free(content);
    return 0;
}
