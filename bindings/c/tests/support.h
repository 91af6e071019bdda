// What the tests and the driver share.
#include <peleja.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void expect(bool holds, const char *what, const char *file, int line) {
    if (holds) return;
    const PelejaLastError *error = peleja_last_error();
    fprintf(stderr, "%s:%d: %s\nlast error: %s\n", file, line, what, error ? error->message : "none");
    exit(1);
}

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
#define OK(call) expect((call) == PELEJA_OK, #call, __FILE__, __LINE__)
#define FAILS(kind, call) expect((call) == PELEJA_ERROR_KIND_##kind, #call, __FILE__, __LINE__)

static inline uint8_t *read_file(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    EXPECT(file && fseek(file, 0, SEEK_END) == 0);
    *length = (size_t)ftell(file);
    rewind(file);
    uint8_t *bytes = malloc(*length + 1);
    EXPECT(bytes && fread(bytes, 1, *length, file) == *length);
    fclose(file);
    return bytes;
}
