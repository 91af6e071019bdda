// The C driver of `bindings/check`.
#define _POSIX_C_SOURCE 200809L
#include <inttypes.h>

#include "support.h"

enum { STEP_LIMIT = 10000, MOST_FILES = 4096 };

static size_t play_until(PelejaBattle *battle, uint64_t steps) {
    PelejaEventRow *events = NULL;
    size_t capacity = 0, count, hits = 0;
    PelejaStanding standing;
    OK(peleja_battle_standing(battle, &standing));
    while (standing.outcome == PELEJA_OUTCOME_NONE && standing.steps < steps) {
        OK(peleja_battle_step(battle, &standing));
        PelejaCode code;
        while ((code = peleja_battle_events(battle, events, capacity, &count)) == PELEJA_NO_ROOM) {
            capacity = count;
            events = realloc(events, capacity * sizeof *events);
        }
        OK(code);
        for (size_t i = 0; i < count; i++) hits += events[i].kind == PELEJA_EVENT_TYPE_DAMAGE;
    }
    free(events);
    return hits;
}

static void finish(PelejaBattle *battle, size_t hits) {
    hits += play_until(battle, STEP_LIMIT);
    uint64_t checksum;
    PelejaStanding standing;
    OK(peleja_battle_checksum(battle, &checksum));
    OK(peleja_battle_standing(battle, &standing));
    printf("%016" PRIx64 " %" PRIu64 " %zu\n", checksum, standing.steps, hits);
    OK(peleja_battle_free(battle));
}

static void play(const PelejaSources *sources, uint64_t steps, const char *path) {
    PelejaContent *content;
    PelejaContentInfo info;
    PelejaBattle *battle;
    OK(peleja_content_load(sources, &content));
    OK(peleja_content_info(content, &info));
    OK(peleja_battle_new(content, info.seed, &battle));
    OK(peleja_content_free(content));
    size_t hits = play_until(battle, steps), length;
    uint8_t *save;
    OK(peleja_battle_save(battle, &save, &length));
    FILE *file = fopen(path, "wb");
    EXPECT(file && fwrite(save, 1, length, file) == length && fclose(file) == 0);
    peleja_free(save);
    finish(battle, hits);
}

static char *field(void) { return strtok(NULL, "\t\n"); }

int main(void) {
    static PelejaFile files[MOST_FILES];
    PelejaSources sources = {.files = files};
    char line[8192];
    while (fgets(line, sizeof line, stdin)) {
        const char *request = strtok(line, "\t\n");
        if (strcmp(request, "file") == 0) {
            EXPECT(sources.file_count < MOST_FILES);
            PelejaFile *file = &files[sources.file_count++];
            file->name = strdup(field());
            file->bytes = read_file(field(), &file->length);
        } else if (strcmp(request, "play") == 0) {
            sources.entry = field();
            uint64_t steps = strtoull(field(), NULL, 10);
            play(&sources, steps, field());
        } else {
            EXPECT(strcmp(request, "finish") == 0);
            size_t length;
            uint8_t *save = read_file(field(), &length);
            PelejaBattle *battle;
            OK(peleja_battle_load(save, length, &battle));
            free(save);
            finish(battle, 0);
        }
    }
    return 0;
}
