#include "match/record.h"

#include "engine/state.h"

#include <limits.h>
#include <stdlib.h>

enum { SECRECY_LIMIT = (1 << VIEWER_COUNT) - 1 };

typedef struct {
    Match *match;
    Reader *reader;
    Text *difference;
    bool same_wording; // the record was written under this revision of the rules
} Replay;

// A step as the file has it.
typedef struct {
    Step step;
    const char *text;
    Log log;
    const State *position;
} Stored;

static Secrecy read_secrecy(Reader *reader, const Node *node) {
    return (Secrecy)read_number(reader, node_get(node, "secrecy"), 0, SECRECY_LIMIT, 0);
}

static void read_entry(Reader *reader, const Node *node, Log *log) {
    read_mapping(reader, node, WORDS("rule", "text", "kind", "value", "face", "secrecy"));
    Entry entry = {
        .kind = read_keyword(reader, node_get(node, "kind"), "kind", event_kind_names, EVENT_DEED),
        .secrecy = read_secrecy(reader, node),
        .amount = read_signed_hundredths(reader, node_get(node, "value"), INT_MAX / WHOLE)};
    const char *rule = read_scalar(reader, read_required(reader, node, "rule"));
    const char *text = read_scalar(reader, read_required(reader, node, "text"));
    if (rule && text)
        log_add(log, entry, rule, text, read_scalar(reader, node_get(node, "face")));
}

static Stored read_step(const Scenario *scenario, const Node *node, Reader *reader) {
    read_mapping(reader, node, WORDS("by", "do", "chained", "secrecy", "log", "position"));
    const char *const *actors =
        WORDS(scenario->sides[0], scenario->sides[1], "dice", "deck", "umpire");
    Stored stored = {.step = {.actor = read_keyword(reader, read_required(reader, node, "by"),
                                                    "side", actors, 0),
                              .secrecy = read_secrecy(reader, node),
                              .chained = read_flag(reader, node_get(node, "chained"), false)},
                     .text = read_scalar(reader, read_required(reader, node, "do")),
                     .log = log_make(scenario)};
    const Node *log = node_get(node, "log");
    for (int i = 0; i < node_length(log); i++)
        read_entry(reader, node_item(log, i), &stored.log);
    const Node *position = stored.step.actor == ACTOR_NOBODY ? node_get(node, "position") : NULL;
    stored.position = position ? scenario_read_position(scenario, position, reader) : NULL;
    return stored;
}

static bool is_same_entry(const Replay *replay, const Entry *now, const Entry *then) {
    return word_is(now->rule, then->rule) && now->amount == then->amount &&
           now->secrecy == then->secrecy &&
           (!replay->same_wording || strcmp(now->text, then->text) == 0);
}

static bool compare_logs(const Replay *replay, const Log *stored, Refusal *why) {
    const Log *log = &replay->match->log;
    size_t first = match_log_end(replay->match, replay->match->step_count - 1);
    for (size_t i = 0; i < stored->count || first + i < log->count; i++) {
        const Entry *now = first + i < log->count ? &log->entries[first + i] : NULL;
        const Entry *then = i < stored->count ? &stored->entries[i] : NULL;
        if (!now || !then || !is_same_entry(replay, now, then))
            return refuse(why, "the record says \"%s\", and the rules say \"%s\"",
                          then ? then->text : "", now ? now->text : "");
    }
    return true;
}

static bool replay_step(const Replay *replay, const Stored *stored, Refusal *why) {
    Match *match = replay->match;
    Actor mover = match_mover(match);
    Command command;
    if (mover == ACTOR_NOBODY || match_awaits_nonces(match))
        return refuse(why, "the game is over, or has not begun");
    if (!command_parse(match->scenario, match->state, stored->text, &command, why) ||
        !command_check(match->scenario, match->state, &command, 0, mover, why))
        return false;
    if (command.count > 1 || mover != stored->step.actor)
        return refuse(why, "it is not one step by whoever was to move");
    Action seeded;
    if (is_chance(mover) && match->options.dice != DICE_MANUAL &&
        !(match_seeded_outcome(match, &seeded) &&
          memcmp(&seeded, command.steps, sizeof seeded) == 0))
        return refuse(why, "the seed gives another result");
    return match_apply(match, command.steps[0], stored->step.chained) &&
           compare_logs(replay, &stored->log, why);
}

// The log stays as it was shown, in the words of its day.
static void keep_wording(Match *match, Log *stored) {
    Entry *entries = match->log.entries + match->log.count - stored->count;
    for (size_t i = 0; i < stored->count; i++) {
        char *today = entries[i].text;
        entries[i].text = stored->entries[i].text;
        stored->entries[i].text = today;
    }
}

static void remember(const Replay *replay, const Stored *stored) {
    for (size_t i = 0; i < stored->log.count; i++) {
        const Entry *entry = &stored->log.entries[i];
        log_add(&replay->match->log, *entry, entry->rule, entry->text, entry->face);
    }
    if (stored->log.failed || !match_remember(replay->match, stored->step, stored->text))
        diagnose_no_memory(replay->reader->diagnostics);
}

static void take_umpires_step(const Replay *replay, Stored *stored, Location location) {
    Match *match = replay->match;
    stored->step.irreversible = true;
    remember(replay, stored);
    if (replay->reader->diagnostics->count > 0)
        return;
    Step *step = &match->steps[match->step_count - 1];
    step->position = stored->position ? state_clone(match->scenario, stored->position) : NULL;
    if (!match_enact(match, step))
        diagnose(replay->reader->diagnostics, location,
                 "\"%s\" is nothing that the umpire can do here", stored->text);
}

static void take_step(const Replay *replay, Stored *stored, Location location) {
    Match *match = replay->match;
    if (stored->step.actor == ACTOR_NOBODY) {
        take_umpires_step(replay, stored, location);
        return;
    }
    if (replay->difference->length == 0) {
        Refusal why = {0};
        match->gap_start = match->step_count;
        if (replay_step(replay, stored, &why)) {
            if (stored->log.count > 0)
                keep_wording(match, &stored->log);
            return;
        }
        text_format(replay->difference, "step %zu (line %d), \"%s\": %s", match->gap_start + 1,
                    location.line, stored->text, text_of(&why.text));
        text_free(&why.text);
        match_rewind(match, match->gap_start);
    }
    remember(replay, stored);
}

static void take_steps(const Replay *replay, const Node *steps) {
    for (int i = 0; i < node_length(steps); i++) {
        Stored stored = read_step(replay->match->scenario, node_item(steps, i), replay->reader);
        if (replay->reader->diagnostics->count == 0)
            take_step(replay, &stored, node_item(steps, i)->location);
        log_free(&stored.log);
    }
}

static void take_position(const Replay *replay, const Node *position) {
    Match *match = replay->match;
    const State *last = scenario_read_position(match->scenario, position, replay->reader);
    if (!last)
        return;
    if (replay->difference->length == 0 && state_equals(match->scenario, last, match->state))
        return;
    if (replay->difference->length == 0) {
        match->gap_start = match->step_count;
        text_format(replay->difference, "the last position (line %d) is not where the steps lead",
                    position->location.line);
    }
    match->gap_end = match->step_count;
    match->resumed = state_clone(match->scenario, last);
    if (!match->resumed)
        diagnose_no_memory(replay->reader->diagnostics);
    state_copy(match->scenario, match->state, last);
}

static void read_seal(const Node *node, Seal *seal, Reader *reader) {
    const char *digits = node ? read_scalar(reader, node) : NULL;
    if (digits && !seal_read(digits, seal))
        diagnose(reader->diagnostics, node->location, "%s is \"%s\"; use %d hexadecimal digits",
                 node->name, digits, SEAL_DIGITS);
}

// What keeps a record from being verified before any of its steps is tried.
static void doubt_heading(const Node *root, const MatchOptions *options, Text *difference) {
    Seal commitment = seal_commitment(&options->seal);
    if (node_get(root, "seat"))
        text_add(
            difference,
            "the start: it is one seat's copy of a game under way, so it lacks the seed, and what that seat has not seen is guessed.");
    else if (options->dice == DICE_SEALED &&
             memcmp(&commitment, &options->commitment, sizeof commitment) != 0)
        text_add(difference, "the start: the seed is not the one that was committed to.");
}

static MatchOptions read_options(const Node *root, Reader *reader) {
    MatchOptions options = {
        .dice = read_keyword(reader, node_get(root, "dice"), "dice", dice_names, DICE_SEEDED),
        .awaits_nonces = read_flag(reader, node_get(root, "awaits-nonces"), false)};
    const Node *seed = node_get(root, "seat") ? NULL : read_required(reader, root, "seed"),
               *players = node_get(root, "players");
    const char *digits = !seed || options.dice == DICE_SEALED ? NULL : read_scalar(reader, seed);
    if (digits && !word_seed(digits, &options.seed))
        diagnose(reader->diagnostics, seed->location, "the seed is \"%s\"; use a whole number",
                 digits);
    if (options.dice == DICE_SEALED) {
        read_seal(seed, &options.seal, reader);
        read_seal(read_required(reader, root, "commitment"), &options.commitment, reader);
    }
    for (int side = 0; side < SIDE_COUNT && side < node_length(players); side++) {
        const char *name = read_scalar(reader, node_item(players, side));
        if (name && !word_is(name, "human"))
            snprintf(options.players[side], sizeof options.players[side], "%s", name);
    }
    return options;
}

static Match *read_match(const Node *root, Text *difference, Reader *reader) {
    if (!is_record(root)) {
        diagnose(reader->diagnostics, root->location,
                 "this is not a saved game, which starts with record: 1");
        return NULL;
    }
    if (!read_format(reader, node_get(root, "record"), RECORD_FORMAT))
        return NULL;
    read_mapping(reader, root,
                 WORDS("record", "revision", "seed", "seat", "dice", "commitment", "awaits-nonces",
                       "players", "scenario", "steps", "position"));
    MatchOptions options = read_options(root, reader);
    int revision = read_number(reader, read_required(reader, root, "revision"), 1, INT_MAX, 1);
    const Node *position = read_required(reader, root, "position");
    const Node *opening = read_required(reader, root, "scenario");
    Scenario *scenario =
        opening ? scenario_read(opening, &(Overrides){0}, reader->diagnostics) : NULL;
    Match *match = scenario ? match_new(scenario, options) : NULL;
    if (!match || !position)
        return match;
    Replay replay = {match, reader, difference, revision == scenario->book.revision};
    doubt_heading(root, &options, difference);
    take_steps(&replay, node_get(root, "steps"));
    take_position(&replay, position);
    return match;
}

Match *record_read(const Node *root, Text *difference, Diagnostics *diagnostics) {
    Arena scratch = {0};
    Match *match = read_match(root, difference, &(Reader){&scratch, diagnostics});
    arena_free(&scratch);
    if (diagnostics->count == 0 && !(match && match_roll(match)))
        diagnose_no_memory(diagnostics);
    if (diagnostics->count == 0)
        return match;
    match_free(match);
    return NULL;
}
