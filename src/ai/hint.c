#include "ai/hint.h"

#include "ai/search.h"
#include "engine/grammar.h"
#include "engine/state.h"
#include "match/log.h"

#include <math.h>
#include <stdlib.h>

enum { CHECKS = 48 };

static bool has_revealed(const Log *heard) {
    for (size_t i = 0; i < heard->count; i++)
        if (heard->entries[i].kind == EVENT_REVEAL || heard->entries[i].kind == EVENT_HEADING)
            return true;
    return false;
}

// The plan up to its first roll, or to the first step whose outcome the side cannot know.
static bool tell_opening(const Outset *outset, const Style *style, json_t *hint) {
    const Scenario *scenario = outset->scenario;
    const Ruleset *rules = scenario->rules;
    State *state = malloc(scenario->state_size);
    Log heard = log_make(scenario);
    Text command = {0};
    Workspace workspace = {0};
    bool sound = state != NULL, known = true;
    if (sound)
        playout_deal(outset, 0, state);
    for (int steps = 0;
         sound && known && steps < COMMAND_STEP_LIMIT &&
         (int)state_to_move(scenario, state) == outset->side && !has_revealed(&heard);
         steps++) {
        Action action;
        if (!(sound = player_in_style(style, scenario, state, &workspace, &(Random){0}, &action)))
            break;
        state_copy(scenario, workspace.view, state);
        state_conceal(scenario, workspace.view, (Viewer)outset->side);
        known = !rules->depends_on_secrets ||
                !rules->depends_on_secrets(scenario, workspace.view, action);
        text_add(&command, steps > 0 ? "; " : "");
        size_t start = command.length;
        action_format(scenario, state, action, &command);
        put_string(hint, "last", text_of(&command) + start);
        state_apply(scenario, state, action, known ? &heard.sink : NULL);
    }
    put(hint, "action", string_from(&command));
    put(hint, "events", log_to_json(&heard, 0, heard.count, (Viewer)outset->side));
    put(hint, "unseen", json_boolean(!known));
    log_free(&heard);
    workspace_free(&workspace);
    free(state);
    return sound;
}

static bool opens_alike(const Outset *outset, const Style *one, const Style *other) {
    json_t *first = json_object(), *second = json_object();
    bool alike = tell_opening(outset, one, first) && tell_opening(outset, other, second) &&
                 json_equal(first, second);
    json_decref(first);
    json_decref(second);
    return alike;
}

// Only those without which it would open otherwise.
static void tell_leanings(const Outset *outset, const Style *style, const Style *usual,
                          json_t *reasons) {
    Style plainer[] = {*style, *style, *style};
    plainer[0].boldness = usual->boldness;
    plainer[1].haste = usual->haste;
    plainer[2].greed = usual->greed;
    const int leanings[] = {style->boldness - usual->boldness, style->haste - usual->haste,
                            style->greed - usual->greed};
    static const char *const sentences[][2] = {
        {"It takes fewer risks than usual.", "It takes more risks than usual."},
        {"It is in no hurry to close.", "It presses forward."},
        {"It sets less store by objectives.", "It sets more store by objectives."}};
    for (int i = 0; i < COUNT_OF(leanings); i++)
        if (!opens_alike(outset, style, &plainer[i]))
            append(reasons, json_string(sentences[i][leanings[i] > 0]));
}

static double rating_of(const Future *future) {
    return fmax(0,
                fmin(100, 50 + 50.0 * (double)future->score / (double)future->count / SCORE_LIMIT));
}

// The plan is measured on playouts that had no part in choosing it, which would flatter it. If it
// then does no better than routine play, it gives way to that.
static json_t *give_reasons(const Outset *outset, Thought *thought) {
    json_t *reasons = json_array();
    Style usual = search_usual_style(outset->scenario, outset->side);
    Future chosen = {0}, plain = {0};
    bool measured =
        playouts_add(outset, &thought->style, &usual, thought->playouts, CHECKS, &chosen) &&
        playouts_add(outset, &(Style){0}, &usual, thought->playouts, CHECKS, &plain);
    bool routine = measured && plain.score >= chosen.score;
    append(reasons,
           json_sprintf(routine
                            ? "Routine play did as well as the best of %d plans, in %d playouts."
                            : "It did best of %d plans, in %d playouts.",
                        thought->plans, thought->playouts));
    if (routine) {
        thought->style = (Style){0};
        chosen = plain;
    } else {
        tell_leanings(outset, &thought->style, &usual, reasons);
    }
    if (!measured)
        return reasons;
    append(
        reasons,
        json_sprintf(
            "By the end of the next turn you can expect to lose %.1f in strength, and the enemy %.1f.",
            (double)chosen.losses[outset->side] / CHECKS,
            (double)chosen.losses[enemy_of(outset->side)] / CHECKS));
    append(
        reasons,
        routine
            ? json_sprintf("Where 50 is an even game, it leaves you at about %.0f.",
                           rating_of(&chosen))
            : json_sprintf(
                  "Where 50 is an even game, it leaves you at about %.0f, and routine play at %.0f.",
                  rating_of(&chosen), rating_of(&plain)));
    return reasons;
}

json_t *hint_for(const Scenario *scenario, const State *state, int playouts,
                 const SandtableHost *host, Random *random) {
    State *view = state_clone(scenario, state);
    if (!view)
        return NULL;
    Outset outset = {.scenario = scenario,
                     .schooling = scenario->policy->schooling,
                     .view = view,
                     .side = state_to_move(scenario, state),
                     .seed = (uint64_t)random_below(random, INT32_MAX),
                     .host = host,
                     .depth = 1};
    state_conceal(scenario, view, (Viewer)outset.side);
    Thought thought = search_think(outset, (Style){0}, playouts);
    json_t *hint = json_pack("{so}", "reasons", give_reasons(&outset, &thought));
    if (!tell_opening(&outset, &thought.style, hint)) {
        json_decref(hint);
        hint = NULL;
    }
    free(view);
    return hint;
}
