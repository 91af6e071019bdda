// The battles that the tests play. They run in `bindings/fixtures`.
#include "support.h"

#define RUN(test) (test(), puts("ok " #test))

typedef struct {
    PelejaBattle *battle;
    PelejaUnitHandle hero, orc;
} Fight;

// Loads the duel from memory, or with `earlier` revises it, with one value changed if `change` is given.
static inline PelejaContent *load(PelejaContent *earlier, const PelejaOverride *change) {
    PelejaFile files[] = {{.name = "duel.json"}, {.name = "content.json"}};
    for (int i = 0; i < 2; i++) files[i].bytes = read_file(files[i].name, &files[i].length);
    PelejaSources sources = {"duel.json", files, 2, change, change != NULL, false};
    PelejaContent *content;
    OK(earlier ? peleja_content_revise(earlier, &sources, &content) : peleja_content_load(&sources, &content));
    for (int i = 0; i < 2; i++) free((void *)files[i].bytes);
    return content;
}

static inline Fight duel(void) {
    Fight fight;
    PelejaContent *content = load(NULL, NULL);
    OK(peleja_battle_new(content, 7, &fight.battle));
    OK(peleja_content_free(content));
    OK(peleja_battle_unit_named(fight.battle, "knight", &fight.hero));
    OK(peleja_battle_unit_numbered(fight.battle, 1, &fight.orc));
    return fight;
}

// The duel, waiting at the knight's first turn.
static inline Fight knights_turn(void) {
    Fight fight = duel();
    PelejaStanding standing;
    OK(peleja_battle_set_control(fight.battle, fight.hero, true));
    do OK(peleja_battle_step(fight.battle, &standing));
    while (!standing.waiting);
    EXPECT(standing.acting == fight.hero && standing.main_actions == 1);
    return fight;
}

// In real time: a hero at the origin, and an idle orc with 80 health at (9, 0).
static inline Fight field(const char *hero) {
    Fight fight;
    const char *teams[] = {"heroes", "monsters"};
    PelejaSetup setup = {.teams = teams, .team_count = 2, .realtime = true, .host_moves = true, .endless = true};
    PelejaContent *content = load(NULL, NULL);
    OK(peleja_battle_empty(content, &setup, 1, &fight.battle));
    OK(peleja_content_free(content));
    PelejaBaseStat health = {"max_health", 80 * PELEJA_ONE};
    PelejaSpawn orc = {"orc", "monsters", "Grão", {9 * PELEJA_ONE, 0}, &health, 1};
    OK(peleja_battle_spawn(fight.battle, &(PelejaSpawn){.unit = hero, .team = "heroes"}, &fight.hero));
    OK(peleja_battle_spawn(fight.battle, &orc, &fight.orc));
    OK(peleja_battle_set_control(fight.battle, fight.orc, true));
    return fight;
}

static inline PelejaOrder order(Fight fight, const char *ability) {
    return (PelejaOrder){.actor = fight.hero, .ability = ability, .target.unit = fight.orc};
}

static inline void apply(Fight fight, PelejaUnitHandle target, PelejaEffect effect) {
    OK(peleja_battle_apply(fight.battle, fight.hero, &(PelejaTarget){.unit = target}, &effect));
}

static inline PelejaUnitRow unit(Fight fight, PelejaUnitHandle handle) {
    PelejaUnitRow row;
    OK(peleja_battle_unit(fight.battle, handle, &row));
    return row;
}

static inline uint64_t checksum(PelejaBattle *battle) {
    uint64_t value;
    OK(peleja_battle_checksum(battle, &value));
    return value;
}

static inline bool spells(Fight fight, PelejaName name, const char *expected) {
    const char *text;
    OK(peleja_battle_name(fight.battle, name, &text));
    return strcmp(text, expected) == 0;
}

// Whether a text that the library gave has `part`. It frees the text.
static inline bool has(char *text, const char *part) {
    bool found = strstr(text, part) != NULL;
    if (!found) fprintf(stderr, "%s\n", text);
    peleja_free(text);
    return found;
}
