// What every rule set must do. It runs over every bundled scenario, so a rule set inherits it by
// being listed in src/rules/rulesets.c.
#include "engine/grammar.h"
#include "support/harness.h"

#include "base/embedded.h"
#include "document/writer.h"
#include "engine/house_rules.h"
#include "engine/picture.h"
#include "lab/game.h"
#include "match/record.h"
#include "odds/odds.h"

#include <gmp.h>
#include <math.h>
#include <stdlib.h>

enum { STEP_LIMIT = 200000, REMEMBERED = 64, SAMPLES = 600, RANDOM_SETS = 3, TEST_LIMIT = 256 };
// Deep checks and previews cost far more than a step. The first games get most of them, and
// where there are many actions a spread of them is tried.
enum { THOROUGH_GAMES = 4, DEEP_CHECKS_A_GAME = 12, PREVIEW_EVERY = 12, ACTIONS_TRIED = 60 };
enum { SEARCH_EVERY = 7, SERIES_LIMIT = 1024 };
// Games under random house rules. The lessons are short, and can afford more.
enum { LESSON_GAMES = 16, BATTLE_GAMES = 2 };

// The sanitized build is several times slower. It leaves pairs of switches to the plain one, and
// historical battles to the long run.
#ifdef __SANITIZE_ADDRESS__
enum { SANITIZED = true };
#else
enum { SANITIZED = false };
#endif

static bool is_long_run(void) {
    const char *wanted = getenv("LONG");
    return wanted && strcmp(wanted, "yes") == 0;
}

typedef struct {
    Match *match;
    const Scenario *scenario;
    Random random;
    ActionList legal;
    Text remembered[REMEMBERED]; // earlier actions, most of which are illegal now
    int deep_every, preview_every;
} Walk;

// So that a check which never ran cannot pass.
static struct { int refusals, secrets, twins, previews, undos, sampled, clauses; } seen;

static Actor mover_of(const Walk *walk) {
    return state_to_move(walk->scenario, walk->match->state);
}

static void assert_sound(const Scenario *scenario, const State *state) {
    const char *broken = scenario->rules->check_invariants(scenario, state);
    if (broken)
        fail_msg("%s", broken);
}

static void assert_not_left_out(const Rulebook *book, const char *id, const char *text) {
    for (int rule = 0; id && rule < book->built_in_rules; rule++)
        if (book->rules[rule].optional && !in_force(book, rule) &&
            strcmp(id, book->rules[rule].id) == 0)
            fail_msg("%s is not in force, but says: %s", id, text);
}

static void assert_same_json(json_t *a, json_t *b) {
    char *first = json_dumps(a, JSON_ENCODE_ANY), *second = json_dumps(b, JSON_ENCODE_ANY);
    assert_non_null(first);
    assert_string_equal(first, second);
    free(first);
    free(second);
    json_decref(a);
    json_decref(b);
}

static void check_listed(Walk *walk, Action action) {
    const Scenario *scenario = walk->scenario;
    State *state = state_clone(scenario, walk->match->state);
    Text *text = &walk->remembered[random_below(&walk->random, REMEMBERED)];
    Command command;
    text_clear(text);
    action_format(scenario, state, action, text);
    assert_true(command_parse(scenario, state, text_of(text), &command, &(Refusal){0}));
    assert_int_equal(command.count, 1);
    assert_memory_equal(&command.steps[0], &action, sizeof action);
    if (!state_check(scenario, state, action, NULL))
        fail_msg("%s is listed but refused", text_of(text));
    state_apply(scenario, state, action, NULL);
    assert_sound(scenario, state);
    free(state);
}

static void check_file(const Walk *walk) {
    json_t *written = scenario_write(walk->scenario, walk->match->state, false);
    Text yaml = {0};
    assert_true(write_yaml(written, &yaml));
    Scenario *read = load(text_of(&yaml), NULL);
    assert_int_equal(read->state_size, walk->scenario->state_size);
    assert_memory_equal(read->opening, walk->match->state, read->state_size);
    assert_same_json(written, scenario_write(read, read->opening, false));
    scenario_free(read);
    text_free(&yaml);
}

static json_t *preview(const Walk *walk, const State *state, const char *action, Viewer asker,
                       bool brief) {
    Refusal refusal = {0};
    json_t *odds =
        odds_answer(walk->scenario, state,
                    (Question){.action = action, .asker = asker, .brief = brief}, &refusal);
    return odds ? odds : json_pack("[s? o]", refusal.rule, string_from(&refusal.text));
}

static void check_refusal(Walk *walk, const char *action) {
    json_t *answer = preview(walk, walk->match->state, action, (Viewer)mover_of(walk), true);
    if (json_is_array(answer)) {
        State *before = state_clone(walk->scenario, walk->match->state);
        size_t steps = walk->match->step_count, entries = walk->match->log.count;
        Refusal refusal = {0};
        assert_false(match_act(walk->match, action, &refusal));
        assert_true(refusal.text.length > 0 && !strchr(text_of(&refusal.text), '{'));
        assert_not_left_out(&walk->scenario->book, refusal.rule, text_of(&refusal.text));
        assert_same_json(json_incref(answer),
                         json_pack("[s? o]", refusal.rule, string_from(&refusal.text)));
        assert_true(state_equals(walk->scenario, before, walk->match->state));
        assert_true(steps == walk->match->step_count && entries == walk->match->log.count);
        seen.refusals++;
        free(before);
    }
    json_decref(answer);
}

static Action choice_in(const Walk *walk, const State *state, Player player) {
    Workspace workspace = {0};
    Action action;
    assert_true(player_choose(player, walk->scenario, state, &workspace, &(Random){7}, &action));
    workspace_free(&workspace);
    return action;
}

static void compare_decisions(const Walk *walk, const State *twin, Viewer viewer) {
    const State *state = walk->match->state;
    const Player players[] = {PLAYER_RANDOM, PLAYER_QUICK, PLAYER_SEARCH + 1};
    for (int i = 0; i < COUNT_OF(players) - (seen.twins % SEARCH_EVERY != 0); i++) {
        Action here = choice_in(walk, state, players[i]), there = choice_in(walk, twin, players[i]);
        assert_memory_equal(&here, &there, sizeof here);
    }
    for (int i = 0; i < REMEMBERED; i += 4) {
        const char *action = text_of(&walk->remembered[i]);
        assert_same_json(preview(walk, state, action, viewer, false),
                         preview(walk, twin, action, viewer, false));
    }
}

static void check_secrets(Walk *walk, Viewer viewer) {
    const Scenario *scenario = walk->scenario;
    const State *state = walk->match->state;
    State *view = state_clone(scenario, state);
    state_conceal(scenario, view, viewer);
    seen.secrets += !state_equals(scenario, view, state);
    State *twin = state_clone(scenario, view);
    state_redeal(scenario, twin, &walk->random);
    assert_sound(scenario, twin);
    seen.twins += !state_equals(scenario, twin, state);
    if (!state_equals(scenario, twin, state))
        assert_same_json(picture_of_state(scenario, state, viewer, true),
                         picture_of_state(scenario, twin, viewer, true));
    if (viewer == (Viewer)mover_of(walk) && !state_equals(scenario, twin, state))
        compare_decisions(walk, twin, viewer);
    state_conceal(scenario, twin, viewer);
    assert_true(state_equals(scenario, twin, view));
    free(twin);
    free(view);
}

static void check_offers(const Walk *walk) {
    Viewer viewer = (Viewer)mover_of(walk);
    json_t *scene = picture_of_state(walk->scenario, walk->match->state, viewer, true),
           *offer = NULL;
    assert_true(json_array_size(json_object_get(scene, "offers")) > 0);
    assert_null(strchr(string_at(scene, "prompt"), '{'));
    size_t stride = 1 + json_array_size(json_object_get(scene, "offers")) / ACTIONS_TRIED;
    EACH_JSON(offer, json_object_get(scene, "offers")) {
        if (offer_index % stride != 0 && !true_at(offer, "rolls"))
            continue;
        const char *cells = string_at(offer, "cells"), *last = cells ? strrchr(cells, ' ') : NULL;
        json_t *action = json_sprintf("%s %s", string_at(offer, "action"),
                                      last    ? last
                                      : cells ? cells
                                              : "");
        json_t *odds = preview(walk, walk->match->state, json_string_value(action), viewer, true);
        json_decref(action);
        assert_true(true_at(odds, "legal"));
        assert_null(strchr(string_at(offer, "label"), '{'));
        json_decref(odds);
    }
    json_decref(scene);
}

static void check_in_depth(Walk *walk) {
    for (int i = walk->legal.count - 1; i >= 0; i -= 1 + walk->legal.count / ACTIONS_TRIED)
        check_listed(walk, walk->legal.items[i]);
    check_file(walk);
    if (!is_side(mover_of(walk)))
        return;
    for (int i = 0; i < REMEMBERED; i++)
        check_refusal(walk, text_of(&walk->remembered[i]));
    for (Viewer viewer = VIEWER_FIRST; viewer <= VIEWER_SPECTATOR; viewer++)
        check_secrets(walk, viewer);
    check_offers(walk);
}

static void assert_certain(const json_t *outcomes) {
    mpq_t sum, part;
    mpq_inits(sum, part, NULL);
    json_t *outcome = NULL;
    EACH_JSON(outcome, outcomes) {
        assert_int_equal(mpq_set_str(part, string_at(outcome, "p"), 10), 0);
        assert_true(mpq_sgn(part) > 0);
        mpq_add(sum, sum, part);
    }
    assert_int_equal(mpq_cmp_ui(sum, 1, 1), 0);
    mpq_clears(sum, part, NULL);
}

static json_t *play_out(Walk *walk, Action action, bool ahead) {
    const Scenario *scenario = walk->scenario;
    const Player players[] = {PLAYER_QUICK, PLAYER_QUICK};
    State *state = state_clone(scenario, walk->match->state);
    json_t *counts = json_object();
    Workspace workspace = {0};
    for (int sample = 0; sample < SAMPLES; sample++) {
        state_copy(scenario, state, walk->match->state);
        state_apply(scenario, state, action, NULL);
        if (ahead)
            scenario->rules->foresee(scenario, walk->match->state, state, action, NULL);
        for (Action next; !state_is_settled(scenario, walk->match->state, state, action, ahead);) {
            player_or_chance(players, scenario, state, &workspace, &walk->random, &next);
            state_follow(scenario, state, action, next, NULL);
        }
        Text text = {0};
        const char *result =
            scenario->rules->result(scenario, walk->match->state, state, action, &text);
        put_number(counts, result, number_at(counts, result) + 1);
        text_free(&text);
    }
    workspace_free(&workspace);
    free(state);
    return counts;
}

static void check_against_play(Walk *walk, Action action, const json_t *odds, bool ahead) {
    if (true_at(odds, "unseen")) // these are not the odds of the true state
        return;
    json_t *counts = play_out(walk, action, ahead), *result = NULL;
    json_int_t accounted = 0;
    EACH_JSON(result, json_object_get(odds, "results")) {
        double chance = json_real_value(json_object_get(result, "probability"));
        json_int_t count = number_at(counts, string_at(result, "result"));
        assert_true(fabs((double)count - SAMPLES * chance) <=
                    2 + 4.5 * sqrt(SAMPLES * chance * (1 - chance)));
        accounted += count;
    }
    assert_int_equal(accounted, SAMPLES);
    json_decref(counts);
    seen.sampled++;
}

// Whether play, with every die at its lowest, goes on to name the preview's modifiers in order.
static bool comes_true(Walk *walk, Action action, const json_t *reasons) {
    const Scenario *scenario = walk->scenario;
    State *state = state_clone(scenario, walk->match->state);
    Log log = log_make(scenario);
    state_apply(scenario, state, action, NULL);
    scenario->rules->foresee(scenario, walk->match->state, state, action, NULL);
    for (int step = 0;
         step < SAMPLES && !state_is_settled(scenario, walk->match->state, state, action, true);
         step++) {
        assert_true(state_list_actions(scenario, state, &walk->legal));
        state_follow(scenario, state, action, walk->legal.items[0], &log.sink);
    }
    size_t found = 0;
    for (size_t i = 0; i < log.count && found < json_array_size(reasons); i++)
        found +=
            strcmp(log.entries[i].text, string_at(json_array_get(reasons, found), "text")) == 0;
    log_free(&log);
    free(state);
    return found > 0 && found == json_array_size(reasons);
}

static void check_ahead(Walk *walk, Action action, const char *text) {
    Question question = {.action = text, .asker = (Viewer)mover_of(walk), .ahead = true};
    json_t *odds = odds_answer(walk->scenario, walk->match->state, question, &(Refusal){0}),
           *event = NULL;
    assert_certain(json_object_get(odds, "outcomes"));
    assert_certain(json_object_get(odds, "results"));
    EACH_JSON(event, json_object_get(odds, "events")) {
        assert_null(strchr(string_at(event, "text"), '{'));
    }
    if (json_array_size(json_object_get(odds, "outcomes")) > 1 &&
        (seen.sampled == 0 || random_below(&walk->random, 4) == 0))
        check_against_play(walk, action, odds, true);
    seen.previews += comes_true(walk, action, json_object_get(odds, "reasons"));
    json_decref(odds);
}

static json_t *modifiers_since(const Walk *walk, size_t first, Viewer viewer) {
    const Log *log = &walk->match->log;
    json_t *found = json_array();
    for (size_t i = first; i < log->count; i++)
        if (log->entries[i].kind == EVENT_MODIFIER && may_see(viewer, log->entries[i].secrecy))
            append(found, entry_to_json(&log->entries[i]));
    return found;
}

// An action is taken back and made again wherever that is allowed.
static void check_undo(Walk *walk, const State *before, size_t first_entry, const char *action) {
    Match *match = walk->match;
    bool final = is_chance(match->steps[match->step_count - 1].actor);
    for (size_t i = first_entry; i < match->log.count; i++)
        final |= match->log.entries[i].kind == EVENT_REVEAL;
    Refusal refusal = {0};
    if (!final && random_below(&walk->random, walk->deep_every) > 0)
        return;
    assert_int_equal(match_undo(match, VIEWER_UMPIRE, &refusal), !final);
    text_free(&refusal.text);
    if (final)
        return;
    assert_true(state_equals(walk->scenario, before, match->state));
    assert_int_equal(match->log.count, first_entry);
    assert_true(match_act(match, action, &refusal));
    seen.undos++;
}

static void take_step(Walk *walk, Action action) {
    const Scenario *scenario = walk->scenario;
    Actor mover = mover_of(walk);
    State *before = state_clone(scenario, walk->match->state);
    size_t first_entry = walk->match->log.count;
    Text text = {0};
    action_format(scenario, before, action, &text);
    bool previewed = is_side(mover) && random_below(&walk->random, walk->preview_every) == 0;
    json_t *odds = previewed ? preview(walk, before, text_of(&text), (Viewer)mover, false) : NULL;
    if (json_array_size(json_object_get(odds, "outcomes")) > 1 &&
        random_below(&walk->random, 8) == 0)
        check_against_play(walk, action, odds, false);
    if (previewed && scenario->rules->foresee && random_below(&walk->random, 4) == 0)
        check_ahead(walk, action, text_of(&text));
    assert_true(match_act(walk->match, text_of(&text), &(Refusal){0}));
    if (odds) {
        assert_certain(json_object_get(odds, "outcomes"));
        assert_certain(json_object_get(odds, "results"));
        seen.previews += json_array_size(json_object_get(odds, "reasons")) > 0;
        assert_same_json(json_incref(json_object_get(odds, "reasons")),
                         modifiers_since(walk, first_entry, (Viewer)mover));
    }
    check_undo(walk, before, first_entry, text_of(&text));
    state_apply(scenario, before, action, NULL); // a sink makes no difference
    assert_true(state_equals(scenario, before, walk->match->state));
    assert_sound(scenario, before);
    json_decref(odds);
    text_free(&text);
    free(before);
}

static void check_log(const Walk *walk) {
    const Rulebook *book = &walk->scenario->book;
    for (size_t i = 0; i < walk->match->log.count; i++) {
        const Entry *entry = &walk->match->log.entries[i];
        assert_null(strchr(entry->text, '{'));
        assert_not_left_out(book, entry->rule, entry->text);
        seen.clauses += strncmp(entry->rule, "chance.", strlen("chance.")) == 0;
        for (int one = 0; one < book->switch_count; one++) {
            size_t length = strlen(book->switch_names[one]);
            if (strncmp(entry->rule, book->switch_names[one], length) == 0 &&
                entry->rule[length] == '.')
                assert_true(book->switches[one].on);
        }
    }
}

static void check_record(const Walk *walk) {
    Text first = {0}, second = {0}, difference = {0};
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    assert_true(record_write(walk->match, VIEWER_UMPIRE, &first));
    Match *read =
        record_read(document_parse(first.chars, first.length, RECORD_LIMIT, &arena, &diagnostics),
                    &difference, &diagnostics);
    assert_non_null(read);
    assert_string_equal(text_of(&difference), "");
    assert_true(state_equals(walk->scenario, read->state, walk->match->state));
    assert_true(record_write(read, VIEWER_UMPIRE, &second));
    assert_string_equal(text_of(&first), text_of(&second));
    match_free(read);
    arena_free(&arena);
    text_free(&first);
    text_free(&second);
}

static int length_of_a_game(const Scenario *scenario, const Player players[SIDE_COUNT]) {
    Game game;
    Outcome outcome = {0};
    assert_true(game_open(&game, scenario, false, NULL) && game_play(&game, players, 0, &outcome));
    game_close(&game);
    return outcome.actions;
}

// The dice are manual, so that every state is met, also those in the middle of a roll.
static void play_game(Scenario *scenario, uint64_t seed) {
    const Player players[] = {seed % 4 == 1 ? PLAYER_RANDOM : PLAYER_QUICK,
                              seed % 4 == 2 ? PLAYER_RANDOM : PLAYER_QUICK};
    Walk walk = {.match = match_new(scenario, (MatchOptions){.dice = DICE_MANUAL}),
                 .scenario = scenario,
                 .random = {seed},
                 .deep_every = 1 + length_of_a_game(scenario, players) /
                                       (seed < THOROUGH_GAMES ? DEEP_CHECKS_A_GAME : 1),
                 .preview_every = seed < THOROUGH_GAMES ? 1 : PREVIEW_EVERY};
    Workspace workspace = {0};
    while (mover_of(&walk) != ACTOR_NOBODY) {
        assert_true(walk.match->step_count < STEP_LIMIT);
        assert_true(state_list_actions(scenario, walk.match->state, &walk.legal));
        assert_true(walk.legal.count > 0);
        check_listed(&walk, walk.legal.items[random_below(&walk.random, walk.legal.count)]);
        if (random_below(&walk.random, walk.deep_every) == 0)
            check_in_depth(&walk);
        Action action;
        assert_true(player_or_chance(players, scenario, walk.match->state, &workspace, &walk.random,
                                     &action));
        take_step(&walk, action);
    }
    assert_true(state_turn(walk.match->state) <= scenario->turn_limit);
    check_file(&walk);
    check_log(&walk);
    check_record(&walk);
    for (int i = 0; i < REMEMBERED; i++)
        text_free(&walk.remembered[i]);
    free(walk.legal.items);
    workspace_free(&workspace);
    match_free(walk.match);
}

// Bit N of `named` says that switch N is chosen, and of `on` which way.
typedef struct {
    unsigned named, on;
} Choice;

typedef struct {
    const EmbeddedFile *file;
    const Rulebook *book;
    uint64_t seed;
    unsigned played[SERIES_LIMIT]; // the switches that were on in each game so far
    int count;
} Series;

// Sets whose switches need or exclude each other are passed over.
static void play_with(Series *series, Choice choice) {
    const Rulebook *book = series->book;
    json_t *lists[] = {json_array(), json_array()};
    for (int i = 0; i < book->switch_count; i++)
        if (choice.named >> i & 1)
            append(lists[choice.on >> i & 1], json_string(book->switch_names[i]));
    Diagnostics diagnostics = {0};
    Scenario *scenario =
        scenario_parse(series->file->bytes, series->file->size,
                       &(Overrides){.off = lists[0], .on = lists[1]}, &diagnostics);
    assert_true(scenario || (choice.named & (choice.named - 1)) != 0);
    if (scenario) {
        assert_true(series->count < SERIES_LIMIT);
        for (int i = 0; i < book->switch_count; i++)
            series->played[series->count] |= (unsigned)scenario->book.switches[i].on << i;
        series->count++;
        play_game(scenario, series->seed++);
    }
    diagnostics_free(&diagnostics);
    json_decref(lists[0]);
    json_decref(lists[1]);
}

// The long run gives each choice a game of its own, even if an earlier game had it.
static void cover(Series *series, Choice choice) {
    for (int i = 0; i < series->count && !is_long_run(); i++)
        if ((series->played[i] & choice.named) == choice.on)
            return;
    play_with(series, choice);
}

static void conforms(void **given) {
    const EmbeddedFile *file = *given;
    Scenario *plain = load(file->bytes, NULL);
    const Rulebook *book = &plain->book;
    assert_true(plain->briefing && plain->minutes > 0);
    memset(&seen, 0, sizeof seen);
    Series series = {.file = file, .book = book};
    while (series.seed < THOROUGH_GAMES)
        play_with(&series, (Choice){0});
    Random random = {1};
    for (int set = 0; set < RANDOM_SETS; set++) {
        unsigned named = (unsigned)random_below(&random, INT32_MAX);
        play_with(&series, (Choice){named, (unsigned)random_below(&random, INT32_MAX)});
    }
    for (int a = 0; a < book->switch_count; a++)
        for (int b = a; b < (SANITIZED ? a + 1 : book->switch_count); b++)
            for (unsigned ways = 0; ways < (a == b ? 2 : 4); ways++)
                cover(&series, (Choice){1U << a | 1U << b, (ways & 1) << a | (ways >> 1) << b});
    assert_true(seen.refusals > 0 && seen.previews > 0 && seen.undos > 0 && seen.sampled > 0);
    assert_true(seen.twins > 0 || seen.secrets == 0);
    scenario_free(plain);
}

static json_t *any_of(const json_t *list, Random *random) {
    return json_array_get(list, (size_t)random_below(random, (int)json_array_size(list)));
}

static json_t *random_conditions(const json_t *hook, Random *random) {
    json_t *when = json_object();
    for (int left = random_below(random, 3); left > 0; left--) {
        const json_t *fact = any_of(json_object_get(hook, "facts"), random),
                     *words = json_object_get(fact, "words");
        put(when, string_at(fact, "name"),
            words ? json_pack("[OO]", any_of(words, random), any_of(words, random))
                  : json_pack("{si}", random_below(random, 2) ? "from" : "to",
                              random_below(random, 6)));
    }
    return when;
}

// For each hook, a clause of each kind that it takes.
static json_t *random_clauses(const json_t *hooks, Random *random) {
    static const int amounts[] = {-10, -2, -1, 1, 2, 10};
    json_t *clauses = json_array(), *hook = NULL;
    EACH_JSON(hook, hooks) {
        const json_t *results = json_object_get(hook, "results");
        json_t *deeds[] = {
            string_at(hook, "adds_to")
                ? json_pack("{si}", "add", amounts[random_below(random, COUNT_OF(amounts))])
                : NULL,
            true_at(hook, "may_forbid") ? json_pack("{sb}", "forbid", true) : NULL,
            results ? json_pack("{s{sO}}", "change", json_string_value(any_of(results, random)),
                                any_of(results, random))
                    : NULL};
        for (int i = 0; i < COUNT_OF(deeds); i++) {
            if (!deeds[i])
                continue;
            put_string(deeds[i], "in", string_at(hook, "name"));
            put(deeds[i], "when", random_conditions(hook, random));
            append(clauses, deeds[i]);
        }
    }
    return clauses;
}

// The first game leaves out every rule that can be, and each later one about half of them. Their
// switches are on, or they would not fire anyway.
static Scenario *under_random_rules(const Scenario *plain, uint64_t game) {
    Random random = random_keyed(1, game, 0, 0);
    const Rulebook *book = &plain->book;
    json_t *file = scenario_write(plain, plain->opening, false), *hooks = hooks_describe(plain),
           *without = json_array(), *switches = json_object();
    for (const Rule *rule = book->rules; rule < book->rules + book->built_in_rules; rule++) {
        if (rule->optional && (game == 0 || random_below(&random, 2)))
            append(without, json_string(rule->id));
        if (rule->optional && rule->governor != NO_SWITCH)
            put(switches, book->switch_names[rule->governor], json_true());
    }
    put(file, "switches", switches);
    put(file, "house-rules",
        json_pack("[{ss so so}]", "name", "chance", "without", without, "clauses",
                  random_clauses(hooks, &random)));
    char *text = json_dumps(file, 0);
    Scenario *scenario = load(text, NULL);
    free(text);
    json_decref(hooks);
    json_decref(file);
    return scenario;
}

// A match checks each action of a player's, so one that is forbidden fails here.
static void play_search(Scenario *scenario, uint64_t seed) {
    Workspace workspace = {0};
    Match *match = match_new(scenario, (MatchOptions){.seed = seed});
    assert_true(match_roll(match));
    while (match_mover(match) != ACTOR_NOBODY) {
        Refusal refusal = {0};
        assert_true(match->step_count < STEP_LIMIT);
        if (!player_decide(PLAYER_SEARCH + 2, match, &workspace, &refusal))
            fail_msg("%s", text_of(&refusal.text));
    }
    workspace_free(&workspace);
    match_free(match);
}

static void conforms_under_house_rules(void **given) {
    Scenario *plain = load(((const EmbeddedFile *)*given)->bytes, NULL);
    memset(&seen, 0, sizeof seen);
    bool lesson = plain->book.house_rule_count > 0;
    for (int game = 0; game < (lesson ? LESSON_GAMES : BATTLE_GAMES); game++) {
        play_game(under_random_rules(plain, game), THOROUGH_GAMES + game);
        if (lesson && game % SEARCH_EVERY == 0)
            play_search(under_random_rules(plain, game), game);
    }
    assert_true(seen.clauses > 0 || !lesson);
    scenario_free(plain);
}

static int bundled_for(const Ruleset *rules) {
    int count = 0;
    for (const EmbeddedFile *file = embedded_scenarios; file->name; file++) {
        Scenario *scenario = load(file->bytes, NULL);
        count += scenario->rules == rules;
        scenario_free(scenario);
    }
    return count;
}

TEST(every_rule_set_has_a_scenario) {
    for (const Listing *listing = rulesets; listing->rules; listing++)
        assert_true(bundled_for(listing->rules) > 0);
}

// An argument keeps to the scenarios of one rule set, so that several can run side by side.
int main(int argument_count, char **arguments) {
    struct CMUnitTest tests[TEST_LIMIT] = {cmocka_unit_test(every_rule_set_has_a_scenario)};
    size_t count = 1;
    for (const EmbeddedFile *file = embedded_scenarios; file->name; file++) {
        Scenario *scenario = load(file->bytes, NULL);
        bool wanted = (argument_count < 2 || strcmp(scenario->rules->id, arguments[1]) == 0) &&
                      (!SANITIZED || is_long_run() || !scenario->date);
        if (wanted)
            tests[count++] = (struct CMUnitTest){
                .name = file->name, .test_func = conforms, .initial_state = (void *)file};
        if (wanted)
            tests[count++] = (struct CMUnitTest){.name = "and under random house rules",
                                                 .test_func = conforms_under_house_rules,
                                                 .initial_state = (void *)file};
        scenario_free(scenario);
    }
    return _cmocka_run_group_tests("conformance", tests, count, NULL, finish);
}
