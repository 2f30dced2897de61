// Memory that is handed out piece by piece and freed all at once.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    struct ArenaBlock *newest;
} Arena;

// Zeroed room for `count` items, or NULL when memory has run out.
void *arena_take(Arena *arena, size_t count, size_t size);
char *arena_copy(Arena *arena, const char *text);
void arena_free(Arena *arena);

// Makes room in a heap array for one item after the first `count`. Returns the array, which may
// have moved, or NULL with the old one intact.
void *array_grow(void *items, size_t count, size_t *capacity, size_t size);
