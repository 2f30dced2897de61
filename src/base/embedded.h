// Files built into the program by cmake/embed.cmake. Each list ends with a NULL name.
#pragma once

#include <stddef.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *bytes;
    size_t size;
} EmbeddedFile;

extern const EmbeddedFile embedded_rulebooks[]; // data/, by rule set id
extern const EmbeddedFile embedded_scenarios[]; // scenarios/, by scenario id
extern const EmbeddedFile embedded_pages[];     // web/, by path; not part of the library
extern const EmbeddedFile embedded_report[];    // those of web/ that a saved report may carry

static inline const EmbeddedFile *embedded_find(const EmbeddedFile *files, const char *name) {
    for (; files->name; files++)
        if (strcmp(files->name, name) == 0)
            return files;
    return NULL;
}
