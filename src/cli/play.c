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
} Terminal;

static json_t *ask_as(const Terminal *terminal, const char *side, const char *op,
                      const char *action) {
    return ask(terminal->session,
               json_pack("{ss ss ss*}", "op", op, "side", side, "action", action));
}

static json_t *ask_as_viewer(const Terminal *terminal, const char *op, const char *action) {
    return ask_as(terminal, terminal->screen.viewer, op, action);
}

// What it led to is told later, once it is saved and it is known who is looking.
static bool change(Terminal *terminal, const char *side, const char *op, const char *action) {
    json_t *reply = ask_as(terminal, side, op, action);
    bool done = true_at(reply, "ok");
    if (done)
        terminal->failed = !autosave_step(&terminal->autosave);
    else if (string_at(reply, "rule"))
        say(stderr, "Not allowed: %s [%s]\n", string_at(reply, "error"), string_at(reply, "rule"));
    else
        say(stderr, "%s\n", string_at(reply, "error"));
    json_decref(reply);
    return done;
}

static const char *const terminal_words[] = {"help", "board", "list",  "odds", "undo", "hint",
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

static void say_preview(const Terminal *terminal, const char *action) {
    json_t *odds = ask_as_viewer(terminal, "preview", action);
    if (true_at(odds, "ok"))
        say_odds(terminal->screen.out, odds);
    else
        say(stderr, "%s\n", string_at(odds, "error"));
    json_decref(odds);
}

static void say_hint(const Terminal *terminal) {
    json_t *hint = ask_as_viewer(terminal, "hint", NULL), *reason = NULL;
    say_wrapped(terminal->screen.out, 0, string_at(hint, true_at(hint, "ok") ? "action" : "error"));
    EACH_JSON(reason, json_object_get(hint, "reasons"))
        say_wrapped(terminal->screen.out, 2, json_string_value(reason));
    json_decref(hint);
}

static void save_as(Terminal *terminal, const char *path, int word) {
    if (!path || !*path)
        say(stderr, "write it as: %s FILE\n", terminal_words[word]);
    else if (save_game_now(&terminal->saves, path, word == SHARE ? "spectator" : "umpire"))
        say(terminal->screen.out, "Saved.\n");
}

static void obey(Terminal *terminal, const json_t *view, const char *line) {
    char first[WORD_LIMIT + 1];
    line += strspn(line, " \t");
    snprintf(first, sizeof first, "%.*s", (int)strcspn(line, " \t"), line);
    const char *rest = line + strlen(first) + strspn(line + strlen(first), " \t");
    int word = word_find(first, terminal_words);
    terminal->redraw = word == BOARD || word == UNDO;
    terminal->quit = word == QUIT;
    if (word == HELP)
        say(terminal->screen.out, "Type an action, such as: %s\n%s",
            json_string_value(json_array_get(json_object_get(view, "legal"), 0)), help);
    else if (word == LIST)
        say_legal(terminal->screen.out, view);
    else if (word == HINT)
        say_hint(terminal);
    else if (word == ODDS)
        say_preview(terminal, rest);
    else if (word == SAVE || word == SHARE)
        save_as(terminal, word == SAVE && !*rest ? terminal->autosave.path : rest, word);
    else if (word == UNDO || word == AUTO)
        change(terminal, terminal->holder, word == UNDO ? "undo" : "decide", NULL);
    else if (word < 0 && *line)
        change(terminal, terminal->holder, "act", line);
}

static json_t *list_completions(const json_t *view) {
    json_t *lines = json_deep_copy(json_object_get(view, "legal")), *action = NULL;
    EACH_JSON(action, json_object_get(view, "legal")) {
        append(lines, json_sprintf("odds %s", json_string_value(action)));
    }
    for (const char *const *word = terminal_words; *word; word++)
        append(lines, json_string(*word));
    return lines;
}

static void ask_human(Terminal *terminal) {
    json_t *view = ask_as_viewer(terminal, "view", NULL), *completions = list_completions(view);
    if (terminal->redraw)
        say_board(terminal->screen.out, terminal->game, view);
    say(terminal->screen.out, "%s (Or type help.)\n", string_at(view, "prompt"));
    char *line = prompt_line(terminal->screen.out, completions);
    terminal->quit = !line;
    if (line)
        obey(terminal, view, line);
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

// The game's own spelling of a side, which lasts as long as the terminal. NULL for anything else.
static const char *side_named(const json_t *game, const char *name) {
    for (size_t i = 0; name && i < 2; i++)
        if (strcmp(name, side_at(game, i)) == 0)
            return side_at(game, i);
    return NULL;
}

// The side that makes the next step: its own move, or a roll or draw that is its secret.
static const char *side_to_ask(const Terminal *terminal, const char *mover) {
    if (side_named(terminal->game, mover) || strcmp(terminal->holder, "umpire") == 0)
        return side_named(terminal->game, mover);
    json_t *view = ask_as(terminal, "umpire", "view", NULL);
    const char *owner = side_named(terminal->game, string_at(view, "secret_of"));
    json_decref(view);
    return owner;
}

// Whether there was anything left to do.
static bool take_turn(Terminal *terminal) {
    json_t *status = ask(terminal->session, json_pack("{ss}", "op", "status"));
    bool going = string_at(status, "to_move") != NULL;
    const char *side = going ? side_to_ask(terminal, string_at(status, "to_move")) : NULL;
    const char *viewer = side ? side : "spectator";
    json_int_t steps = number_at(status, "steps");
    json_decref(status);
    if (going && terminal->shared && strcmp(viewer, terminal->screen.viewer) != 0) {
        terminal->redraw = true;
        terminal->holder = side ? side : terminal->holder;
        terminal->quit = !screen_hand_over(&terminal->screen, viewer, steps);
    }
    screen_catch_up(&terminal->screen, steps);
    if (!going || terminal->quit)
        return false;
    if (side && !is_human(terminal->game, side)) {
        terminal->redraw = true;
        if (!change(terminal, side, "decide", NULL))
            terminal->failed = true;
    } else {
        ask_human(terminal);
    }
    return !terminal->quit && !terminal->failed;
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
    if (resumed && json_object_size(request) > (string_at(request, "encoding") ? 3U : 2U)) {
        json_decref(request);
        return json_pack("{ss}", "error", "a saved game keeps its own players, seed and rules");
    }
    if (!resumed)
        json_object_update_missing_new(
            request, json_pack("{so s[ss]}", "seed", fresh_seed(), "players", "human", "quick"));
    return ask(call->session, request);
}

static void open_terminal(Terminal *terminal, bool json) {
    bool first = is_human(terminal->game, side_at(terminal->game, 0));
    bool second = is_human(terminal->game, side_at(terminal->game, 1));
    bool watched = first || second || strcmp(string_at(terminal->game, "dice"), "manual") == 0;
    terminal->shared = first && second;
    terminal->holder = first || second ? side_at(terminal->game, first ? 0 : 1) : "umpire";
    terminal->autosave.unattended = !watched;
    json_t *status = ask(terminal->session, json_pack("{ss}", "op", "status"));
    terminal->screen = (Screen){.session = terminal->session,
                                .out = !json     ? stdout
                                       : watched ? stderr
                                                 : NULL,
                                .viewer = terminal->shared ? "spectator" : terminal->holder,
                                .told = json_object()};
    for (const char *const *viewer =
             WORDS(side_at(terminal->game, 0), side_at(terminal->game, 1), "spectator", "umpire");
         *viewer; viewer++)
        put_number(terminal->screen.told, *viewer, number_at(status, "steps"));
    json_decref(status);
}

static void say_briefing(const Terminal *terminal) {
    if (terminal->screen.out) {
        say(terminal->screen.out, "%s\n\n", string_at(terminal->game, "name"));
        say_wrapped(terminal->screen.out, 0, string_at(terminal->game, "briefing"));
    }
}

int run_play(const Invocation *call) {
    json_t *started = start(call);
    if (!true_at(started, "ok"))
        return complain_of(started);
    if (string_at(started, "difference"))
        say(stderr, "The record does not verify at %s\nPlay goes on from its last position.\n",
            string_at(started, "difference"));
    Terminal terminal = {
        .session = call->session,
        .game = ask(call->session, json_pack("{ss}", "op", "game")),
        .saves = {call->session, json_object()},
        .autosave = {.saves = &terminal.saves, .path = string_at(call->flags, "save")},
        .redraw = true};
    if (json_object_get(started, "verified"))
        saves_adopt(&terminal.saves, argument(call, 0));
    json_decref(started);
    open_terminal(&terminal, wants_json(call));
    // Saving first shows a bad path before anything is at stake.
    bool saved = autosave_begin(&terminal.autosave);
    if (saved) {
        say_briefing(&terminal);
        while (take_turn(&terminal)) {
        }
        saved = autosave_end(&terminal.autosave);
        json_t *view = ask_as_viewer(&terminal, "view", NULL);
        if (terminal.screen.out && !terminal.quit)
            say_board(terminal.screen.out, terminal.game, view);
        json_decref(view);
        say_result(call, terminal.game, wants_json(call) ? "umpire" : terminal.screen.viewer,
                   json_object());
    }
    json_decref(terminal.screen.told);
    json_decref(terminal.saves.ours);
    json_decref(terminal.game);
    return saved && !terminal.failed ? EXIT_DONE : EXIT_BAD_INPUT;
}

int run_replay(const Invocation *call) {
    json_t *request = request_from(call, "load", NULL);
    put_string(request, "file", argument(call, 0));
    json_t *loaded = ask(call->session, request);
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
