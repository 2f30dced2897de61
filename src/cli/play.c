// A game in the terminal, and the retelling of a saved one.
#include "base/words.h"
#include "cli/autosave.h"
#include "cli/screen.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Sandtable *session;
    Screen screen;
    json_t *game; // the reply to `game`
    Saves saves;
    Autosave autosave;
    const char *holder; // who last had the keyboard, and enters the rolls that both may watch
    bool shared;        // by two people
    bool redraw, quit, failed;
} Table;

static json_t *ask_as(const Table *table, const char *side, const char *op, const char *action) {
    return ask(table->session, json_pack("{ss ss ss*}", "op", op, "side", side, "action", action));
}

static json_t *ask_as_viewer(const Table *table, const char *op, const char *action) {
    return ask_as(table, table->screen.viewer, op, action);
}

// What it led to is told later, once it is saved and it is known who is looking.
static bool change(Table *table, const char *side, const char *op, const char *action) {
    json_t *reply = ask_as(table, side, op, action);
    bool done = true_at(reply, "ok");
    if (done)
        table->failed = !autosave_step(&table->autosave);
    else if (string_at(reply, "rule"))
        say(stderr, "Not allowed: %s [%s]\n", string_at(reply, "error"), string_at(reply, "rule"));
    else
        say(stderr, "%s\n", string_at(reply, "error"));
    json_decref(reply);
    return done;
}

static const char *const table_words[] = {"help", "board", "list",  "odds", "undo", "hint",
                                          "auto", "save",  "share", "quit", NULL};
enum { HELP, BOARD, LIST, ODDS, UNDO, HINT, AUTO, SAVE, SHARE, QUIT };

static const char help[] =
    "Tab completes an action, and the arrow keys recall earlier ones. Also:\n"
    "  list         the actions that are legal now\n"
    "  odds ACTION  its ruling and exact odds, without doing it\n"
    "  board        draw the board again\n"
    "  undo         take back your last action, up to the last roll or draw\n"
    "  hint         what the strongest computer player would do, and why\n"
    "  auto         have the computer make this decision\n"
    "  save FILE    save the game\n"
    "  share FILE   save a copy without secrets, which is safe to send to your opponent\n"
    "  quit\n";

static void say_legal(FILE *out, const json_t *view) {
    Text line = {0};
    json_t *action = NULL;
    EACH_JSON(action, json_object_get(view, "legal")) {
        text_format(&line, "%s%s", action_index > 0 ? "; " : "", json_string_value(action));
    }
    say_wrapped(out, 2, text_of(&line));
    text_free(&line);
}

static void say_preview(const Table *table, const char *action) {
    json_t *odds = ask_as_viewer(table, "preview", action);
    if (true_at(odds, "ok"))
        say_odds(table->screen.out, odds);
    else
        say(stderr, "%s\n", string_at(odds, "error"));
    json_decref(odds);
}

static void say_hint(const Table *table) {
    json_t *hint = ask_as_viewer(table, "hint", NULL), *reason = NULL;
    say_wrapped(table->screen.out, 0, string_at(hint, true_at(hint, "ok") ? "action" : "error"));
    EACH_JSON(reason, json_object_get(hint, "reasons"))
        say_wrapped(table->screen.out, 2, json_string_value(reason));
    json_decref(hint);
}

static void save_as(Table *table, const char *path, int word) {
    if (!path || !*path)
        say(stderr, "write it as: %s FILE\n", table_words[word]);
    else if (save_game_now(&table->saves, path, word == SHARE ? "spectator" : "umpire"))
        say(table->screen.out, "Saved.\n");
}

static void obey(Table *table, const json_t *view, const char *line) {
    char first[WORD_LIMIT + 1];
    line += strspn(line, " \t");
    snprintf(first, sizeof first, "%.*s", (int)strcspn(line, " \t"), line);
    const char *rest = line + strlen(first) + strspn(line + strlen(first), " \t");
    int word = word_find(first, table_words);
    table->redraw = word == BOARD || word == UNDO;
    table->quit = word == QUIT;
    if (word == HELP)
        say(table->screen.out, "Type an action, such as: %s\n%s",
            json_string_value(json_array_get(json_object_get(view, "legal"), 0)), help);
    else if (word == LIST)
        say_legal(table->screen.out, view);
    else if (word == HINT)
        say_hint(table);
    else if (word == ODDS)
        say_preview(table, rest);
    else if (word == SAVE || word == SHARE)
        save_as(table, word == SAVE && !*rest ? table->autosave.path : rest, word);
    else if (word == UNDO || word == AUTO)
        change(table, table->holder, word == UNDO ? "undo" : "decide", NULL);
    else if (word < 0 && *line)
        change(table, table->holder, "act", line);
}

static json_t *list_completions(const json_t *view) {
    json_t *lines = json_deep_copy(json_object_get(view, "legal")), *action = NULL;
    EACH_JSON(action, json_object_get(view, "legal")) {
        append(lines, json_sprintf("odds %s", json_string_value(action)));
    }
    for (const char *const *word = table_words; *word; word++)
        append(lines, json_string(*word));
    return lines;
}

static void ask_human(Table *table) {
    json_t *view = ask_as_viewer(table, "view", NULL), *completions = list_completions(view);
    if (table->redraw)
        say_board(table->screen.out, table->game, view);
    say(table->screen.out, "%s (Or type help.)\n", string_at(view, "prompt"));
    char *line = prompt_line(table->screen.out, completions);
    table->quit = !line;
    if (line)
        obey(table, view, line);
    free(line);
    json_decref(completions);
    json_decref(view);
}

static const char *side_at(const json_t *game, size_t index) {
    return json_string_value(json_array_get(json_object_get(game, "sides"), index));
}

static bool is_human(const json_t *game, const char *side) {
    return player_of(game, side) && strcmp(player_of(game, side), "human") == 0;
}

// The game's own spelling of a side, which lasts as long as the table. NULL for anything else.
static const char *side_named(const json_t *game, const char *name) {
    for (size_t i = 0; name && i < 2; i++)
        if (strcmp(name, side_at(game, i)) == 0)
            return side_at(game, i);
    return NULL;
}

// The side that makes the next step: its own move, or a roll or draw that is its secret.
static const char *side_to_ask(const Table *table, const char *mover) {
    if (side_named(table->game, mover) || strcmp(table->holder, "umpire") == 0)
        return side_named(table->game, mover);
    json_t *view = ask_as(table, "umpire", "view", NULL);
    const char *owner = side_named(table->game, string_at(view, "secret_of"));
    json_decref(view);
    return owner;
}

// Whether there was anything left to do.
static bool take_turn(Table *table) {
    json_t *status = ask(table->session, json_pack("{ss}", "op", "status"));
    bool going = string_at(status, "to_move") != NULL;
    const char *side = going ? side_to_ask(table, string_at(status, "to_move")) : NULL;
    const char *viewer = side ? side : "spectator";
    json_int_t steps = number_at(status, "steps");
    json_decref(status);
    if (going && table->shared && strcmp(viewer, table->screen.viewer) != 0) {
        table->redraw = true;
        table->holder = side ? side : table->holder;
        table->quit = !screen_hand_over(&table->screen, viewer, steps);
    }
    screen_catch_up(&table->screen, steps);
    if (!going || table->quit)
        return false;
    if (side && !is_human(table->game, side)) {
        table->redraw = true;
        if (!change(table, side, "decide", NULL))
            table->failed = true;
    } else {
        ask_human(table);
    }
    return !table->quit && !table->failed;
}

// Frees `extra`, whose fields are added to the JSON. The viewer counts only the actions he knows
// of.
static void say_result(const Invocation *call, const json_t *game, const char *viewer,
                       json_t *extra) {
    json_t *status = ask(call->session, json_pack("{ss ss}", "op", "status", "side", viewer));
    json_t *result =
        json_pack("{sO? sO? sO? sb}", "winner", json_object_get(status, "winner"), "turns",
                  json_object_get(status, "turn"), "actions", json_object_get(status, "steps"),
                  "finished", !string_at(status, "to_move"));
    json_object_update_new(result, extra);
    put_unless_zero(result, "corrections", number_at(status, "corrections"));
    if (wants_json(call))
        say_json(result);
    else
        say(stdout, "%s: %s%s in turn %d, after %d actions.\n", string_at(game, "name"),
            string_at(status, "winner") ? string_at(status, "winner") : "",
            string_at(status, "winner")    ? " won"
            : string_at(status, "to_move") ? "unfinished"
                                           : "drawn",
            (int)number_at(status, "turn"), (int)number_at(status, "steps"));
    if (!wants_json(call) && number_at(status, "corrections") > 0)
        say(stdout, "Corrections by the umpire: %d.\n", (int)number_at(status, "corrections"));
    json_decref(result);
    json_decref(status);
}

static json_t *start(const Invocation *call) {
    json_t *check = request_from(call, "check", argument(call, 0));
    for (const char *const *key = WORDS("players", "seed", "dice"); *key; key++)
        json_object_del(check, *key);
    json_t *checked = ask(call->session, check);
    if (!true_at(checked, "ok"))
        return checked;
    bool resumed = strcmp(string_at(checked, "kind"), "record") == 0;
    json_decref(checked);
    json_t *request = request_from(call, resumed ? "load" : "new", argument(call, 0));
    if (resumed && json_object_size(request) > 2) {
        json_decref(request);
        return json_pack("{ss}", "error", "a saved game keeps its own players, seed and rules");
    }
    if (!resumed)
        json_object_update_missing_new(
            request, json_pack("{so s[ss]}", "seed", fresh_seed(), "players", "human", "quick"));
    return ask(call->session, request);
}

static void open_table(Table *table, bool json) {
    bool first = is_human(table->game, side_at(table->game, 0));
    bool second = is_human(table->game, side_at(table->game, 1));
    bool watched = first || second || strcmp(string_at(table->game, "dice"), "manual") == 0;
    table->shared = first && second;
    table->holder = first || second ? side_at(table->game, first ? 0 : 1) : "umpire";
    table->autosave.unattended = !watched;
    json_t *status = ask(table->session, json_pack("{ss}", "op", "status"));
    table->screen = (Screen){.session = table->session,
                             .out = !json     ? stdout
                                    : watched ? stderr
                                              : NULL,
                             .viewer = table->shared ? "spectator" : table->holder,
                             .told = json_object()};
    for (const char *const *viewer =
             WORDS(side_at(table->game, 0), side_at(table->game, 1), "spectator", "umpire");
         *viewer; viewer++)
        put_number(table->screen.told, *viewer, number_at(status, "steps"));
    json_decref(status);
}

static void say_briefing(const Table *table) {
    if (table->screen.out) {
        say(table->screen.out, "%s\n\n", string_at(table->game, "name"));
        say_wrapped(table->screen.out, 0, string_at(table->game, "briefing"));
    }
}

int run_play(const Invocation *call) {
    json_t *started = start(call);
    if (!true_at(started, "ok"))
        return complain_of(started);
    if (string_at(started, "difference"))
        say(stderr, "The record does not verify at %s\nPlay goes on from its last position.\n",
            string_at(started, "difference"));
    Table table = {.session = call->session,
                   .game = ask(call->session, json_pack("{ss}", "op", "game")),
                   .saves = {call->session, json_object()},
                   .autosave = {.saves = &table.saves, .path = string_at(call->flags, "save")},
                   .redraw = true};
    if (json_object_get(started, "verified"))
        saves_adopt(&table.saves, argument(call, 0));
    json_decref(started);
    open_table(&table, wants_json(call));
    // Saving first shows a bad path before anything is at stake.
    bool saved = autosave_begin(&table.autosave);
    if (saved) {
        say_briefing(&table);
        while (take_turn(&table)) {
        }
        saved = autosave_end(&table.autosave);
        json_t *view = ask_as_viewer(&table, "view", NULL);
        if (table.screen.out && !table.quit)
            say_board(table.screen.out, table.game, view);
        json_decref(view);
        say_result(call, table.game, wants_json(call) ? "umpire" : table.screen.viewer,
                   json_object());
    }
    json_decref(table.screen.told);
    json_decref(table.saves.ours);
    json_decref(table.game);
    return saved && !table.failed ? EXIT_DONE : EXIT_BAD_INPUT;
}

int run_replay(const Invocation *call) {
    json_t *loaded =
        ask(call->session, json_pack("{ss ss}", "op", "load", "file", argument(call, 0)));
    if (!true_at(loaded, "ok"))
        return complain_of(loaded);
    json_t *game = ask(call->session, json_pack("{ss}", "op", "game"));
    json_t *view = ask(call->session, json_pack("{ss ss}", "op", "view", "side", "umpire"));
    bool verified = true_at(loaded, "verified");
    if (!wants_json(call))
        say_events(stdout, json_object_get(view, "log"));
    say_result(
        call, game, "umpire",
        json_pack("{sb ss*}", "verified", verified, "difference", string_at(loaded, "difference")));
    if (!wants_json(call) && verified)
        say(stdout, "Verified: every step, roll and the last position agree with the rules.\n");
    else if (!wants_json(call))
        say(stdout, "Not verified: %s\n", string_at(loaded, "difference"));
    json_decref(view);
    json_decref(game);
    json_decref(loaded);
    return verified ? EXIT_DONE : EXIT_NO;
}
