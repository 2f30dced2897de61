// The command line: a client of the public API.
#pragma once

#include "host/client.h"
#include "host/files.h"

#include <stdio.h>

enum { EXIT_DONE = 0, EXIT_NO = 1, EXIT_BAD_INPUT = 2 };

typedef struct {
    Sandtable *session;
    json_t *words; // the arguments that are not flags
    json_t *flags; // by name: true, a string, or a list for a flag that repeats
} Invocation;

typedef int Subcommand(const Invocation *call);

Subcommand run_scenarios, run_rules, run_check, run_odds, run_play, run_replay, run_lab, run_merge,
    run_bench, run_engine, run_serve, run_backup, run_import, run_export;

static inline const char *argument(const Invocation *call, size_t index) {
    return json_string_value(json_array_get(call->words, index));
}

static inline bool wants_json(const Invocation *call) {
    return true_at(call->flags, "json");
}

// flags.c
// The arguments start with the command, and `allowed` lists its flags. False after a complaint.
bool parse_arguments(char **arguments, const char *const *allowed, Invocation *call);
// A request with the scenario and those flags that requests take under the same name.
json_t *request_from(const Invocation *call, const char *op, const char *scenario);
bool number_flag(const Invocation *call, const char *name, int min, int max, int *number);

// output.c. Control characters never reach the terminal.
void say(FILE *out, const char *format, ...) FORMATS(2, 3);
// Wrapped to the width of a terminal, with each line indented.
void say_wrapped(FILE *out, int indent, const char *text);
void say_events(FILE *out, const json_t *events);
void say_odds(FILE *out, const json_t *odds);
// The text of a file, whole unless it goes to a terminal.
void say_file(const char *text);
// Without its "ok".
void say_json(json_t *reply);
// All return EXIT_BAD_INPUT. The last frees the reply.
int complain(const char *format, ...) FORMATS(1, 2);
int complain_unknown(const char *what, const char *word, const char *const *words);
int complain_of(json_t *reply);

// rulebook.c
void say_rulebook(const json_t *book);

// board.c
// The first side's pieces stand in square brackets, and the second's in round ones.
const char *brackets_of(const json_t *game, const json_t *owner);
// On a table, the first side's stands are capitals, and the second's small letters.
char map_letter(const json_t *game, const json_t *view, const json_t *piece);
void say_map(FILE *out, const json_t *game, const json_t *view);
void say_board(FILE *out, const json_t *game, const json_t *view);

// prompt.c: a line from the user, with history and completion. NULL at the end of the input.
char *prompt_line(FILE *out, const json_t *completions);
// So that the arrow keys recall nothing to the next person.
void prompt_forget(void);
