// A game in the terminal, and the retelling of a saved one.
#include "base/words.h"
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Sandtable *session;
    FILE *out;    // NULL when nobody is watching
    json_t *game; // the reply to `game`
    const char *save_path;
    const char *viewer; // the side whose secrets are on the screen
    bool redraw, quit, failed;
} Table;

static json_t *ask_as_viewer(const Table *table, const char *op, const char *action) {
    return ask(table->session,
               json_pack("{ss ss ss*}", "op", op, "side", table->viewer, "action", action));
}

static void tell(const Table *table, json_t *reply) {
    if (table->out && true_at(reply, "ok"))
        say_events(table->out, json_object_get(reply, "events"));
    else if (!true_at(reply, "ok") && string_at(reply, "rule"))
        say(stderr, "Not allowed: %s [%s]\n", string_at(reply, "error"), string_at(reply, "rule"));
    else if (!true_at(reply, "ok"))
        say(stderr, "%s\n", string_at(reply, "error"));
    json_decref(reply);
}

static const char *const table_words[] = {"help", "board", "list", "odds", "undo",
                                          "hint", "auto",  "save", "quit", NULL};
enum { HELP, BOARD, LIST, ODDS, UNDO, HINT, AUTO, SAVE, QUIT };

static const char help[] =
    "Tab completes an action, and the arrow keys recall earlier ones. Also:\n"
    "  list         the actions that are legal now\n"
    "  odds ACTION  its ruling and exact odds, without doing it\n"
    "  board        draw the board again\n"
    "  undo         take back your last action, up to the last roll or draw\n"
    "  hint         what the strongest computer player would do, and why\n"
    "  auto         have the computer make this decision\n"
    "  save FILE    save the game\n"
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
        say_odds(table->out, odds);
    else
        say(stderr, "%s\n", string_at(odds, "error"));
    json_decref(odds);
}

static void say_hint(const Table *table) {
    json_t *hint = ask_as_viewer(table, "hint", NULL), *reason = NULL;
    say_wrapped(table->out, 0, string_at(hint, true_at(hint, "ok") ? "action" : "error"));
    EACH_JSON(reason, json_object_get(hint, "reasons"))
        say_wrapped(table->out, 2, json_string_value(reason));
    json_decref(hint);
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
        say(table->out, "Type an action, such as: %s\n%s",
            json_string_value(json_array_get(json_object_get(view, "legal"), 0)), help);
    else if (word == LIST)
        say_legal(table->out, view);
    else if (word == HINT)
        say_hint(table);
    else if (word == ODDS)
        say_preview(table, rest);
    else if (word == SAVE && !*rest && !table->save_path)
        say(stderr, "write it as: save FILE\n");
    else if (word == SAVE && save_record(table->session, *rest ? rest : table->save_path))
        say(table->out, "Saved.\n");
    else if (word == UNDO || word == AUTO)
        tell(table, ask_as_viewer(table, word == UNDO ? "undo" : "decide", NULL));
    else if (word < 0 && *line)
        tell(table, ask_as_viewer(table, "act", line));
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
        say_board(table->out, table->game, view);
    say(table->out, "%s (Or type help.)\n", string_at(view, "prompt"));
    char *line = prompt_line(table->out, completions);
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

// Two people at one terminal must not see each other's cards.
static void hand_over(Table *table, const char *side) {
    table->viewer = side;
    table->redraw = true;
    if (!isatty(STDIN_FILENO))
        return;
    say(table->out, "Pass the keyboard to %s, and press Enter.\n", side);
    free(prompt_line(table->out, NULL));
    fputs("\033[H\033[2J\033[3J", table->out);
}

// Whether there was anything left to do.
static bool take_turn(Table *table) {
    json_t *status = ask(table->session, json_pack("{ss}", "op", "status"));
    const char *mover = string_at(status, "to_move");
    bool going = mover != NULL;
    if (going && player_of(table->game, mover) && !is_human(table->game, mover)) {
        json_t *reply = ask_as_viewer(table, "decide", NULL);
        going = true_at(reply, "ok");
        table->failed = !going;
        table->redraw = true;
        tell(table, reply);
    } else if (going) {
        for (size_t i = 0; i < 2; i++)
            if (strcmp(mover, side_at(table->game, i)) == 0 && strcmp(mover, table->viewer) != 0) {
                hand_over(table, side_at(table->game, i));
            }
        ask_human(table);
    }
    json_decref(status);
    return going && !table->quit;
}

// Frees `extra`, whose fields are added to the JSON.
static void say_result(const Invocation *call, const json_t *game, json_t *extra) {
    json_t *status = ask(call->session, json_pack("{ss}", "op", "status"));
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
    json_t *checked = ask(call->session, request_from(call, "check", argument(call, 0)));
    if (!true_at(checked, "ok"))
        return checked;
    bool resumed = strcmp(string_at(checked, "kind"), "record") == 0;
    json_decref(checked);
    json_t *request = request_from(call, resumed ? "load" : "new", argument(call, 0));
    if (resumed && json_object_size(request) > 2) {
        json_decref(request);
        return json_pack("{ss}", "error", "a saved game keeps its own players, seed and rules");
    }
    json_t *defaults = json_pack("{so s[ss]}", "seed", fresh_seed(), "players", "human", "quick");
    json_object_update_missing_new(request, defaults);
    return ask(call->session, request);
}

static void open_table(Table *table, bool json) {
    bool first = is_human(table->game, side_at(table->game, 0));
    bool second = is_human(table->game, side_at(table->game, 1));
    bool watched = first || second || strcmp(string_at(table->game, "dice"), "manual") == 0;
    table->viewer = first || second ? side_at(table->game, first ? 0 : 1) : "umpire";
    table->out = !json ? stdout : watched ? stderr : NULL;
    if (table->out) {
        say(table->out, "%s\n\n", string_at(table->game, "name"));
        say_wrapped(table->out, 0, string_at(table->game, "briefing"));
    }
}

int run_play(const Invocation *call) {
    json_t *started = start(call);
    if (!true_at(started, "ok"))
        return complain_of(started);
    if (string_at(started, "difference"))
        say(stderr, "The record does not verify at %s\nPlay goes on from its last position.\n",
            string_at(started, "difference"));
    json_decref(started);
    Table table = {.session = call->session,
                   .game = ask(call->session, json_pack("{ss}", "op", "game")),
                   .save_path = string_at(call->flags, "save"),
                   .redraw = true};
    // Saving first shows a bad path before anything is at stake.
    bool saved = !table.save_path || save_record(call->session, table.save_path);
    if (saved) {
        open_table(&table, wants_json(call));
        while (take_turn(&table)) {
        }
        saved = !table.save_path || save_record(call->session, table.save_path);
        json_t *view = ask_as_viewer(&table, "view", NULL);
        if (table.out && !table.quit)
            say_board(table.out, table.game, view);
        json_decref(view);
        say_result(call, table.game, json_object());
    }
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
        call, game,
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
