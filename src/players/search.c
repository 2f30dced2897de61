// Sequential halving (Karnin, Koren and Somekh, 2013): each round gives every leaf the same
// playouts, and drops the worse half. The last two plans are then followed a turn deeper.
#include "players/search.h"

#include "base/lent.h"
#include "base/numbers.h"
#include "game/state.h"

#include <stdlib.h>

enum { FEWEST_PLANS = 4, MOST_PLANS = 64, TIMED_PLANS = 32, PLAYOUTS_A_PLAN = 8 };
enum { LEANING = 70, TRAIT_LEANING = 60, WHIM = 160, THOUGHTS_A_TURN = 2, SOUNDINGS = 6, FEW_ACTIONS = 3, JOB_LIMIT = MOST_PLANS };

static const double seconds_a_thought = 0.9;

typedef struct {
    Style now, next;
    int plan; // leaves that differ only in `next` share it
    Future future;
} Leaf;

typedef struct {
    Outset outset;
    Style usual;
    Leaf leaves[MOST_PLANS];
    int count;
    int played, spent; // playouts of each leaf, and of all together
    int batch;         // jobs for each leaf, of one playout each
    Future results[JOB_LIMIT];
} Tree;

Style search_usual_style(const Scenario *scenario, int side) {
    return scenario->rules->schooling ? scenario->rules->schooling->roles[side != scenario->attacker].style : (Style){0};
}

static int stray(Random *random, int span) {
    return random_below(random, 2 * span + 1) - span;
}

Style search_draw_style(Style style, Random *random) {
    style.boldness += stray(random, LEANING);
    style.haste += stray(random, LEANING);
    style.greed += stray(random, LEANING);
    for (int i = 0; style.schooled && i < TRAIT_LIMIT; i++)
        style.traits[i] = (int16_t)(style.traits[i] + stray(random, TRAIT_LEANING));
    style.whim = random_below(random, WHIM);
    style.seed = (uint32_t)random_below(random, INT32_MAX);
    return style;
}

// The first plan is the usual one, and the second the one that was best last time.
static void plant(Tree *tree, Style earlier, int playouts) {
    Random random = {tree->outset.seed};
    tree->count = playouts == 0 ? TIMED_PLANS : FEWEST_PLANS;
    while (tree->count < MOST_PLANS && 2 * tree->count * PLAYOUTS_A_PLAN <= playouts)
        tree->count *= 2;
    for (int i = 0; i < tree->count; i++) {
        Style style = i == 0 ? tree->usual : i == 1 && earlier.seed != 0 ? earlier : search_draw_style(tree->usual, &random);
        tree->leaves[i] = (Leaf){.now = style, .next = tree->usual, .plan = i};
    }
}

static void play_job(void *work, int job) {
    Tree *tree = work;
    const Leaf *leaf = &tree->leaves[job / tree->batch];
    tree->results[job] = (Future){0};
    playouts_add(&tree->outset, &leaf->now, &leaf->next, tree->played + job % tree->batch, 1, &tree->results[job]);
}

// A batch that was cut short is dropped whole, so that all leaves have met the same dice.
static bool play_batch(Tree *tree, int wanted) {
    tree->batch = most(1, least(wanted, JOB_LIMIT / tree->count));
    int jobs = tree->batch * tree->count;
    lent_spread(tree->outset.host, play_job, tree, jobs);
    for (int job = 0; job < jobs; job++)
        if (tree->results[job].count == 0)
            return false;
    for (int job = 0; job < jobs; job++)
        tree->leaves[job / tree->batch].future.score += tree->results[job].score;
    tree->played += tree->batch;
    tree->spent += jobs;
    return true;
}

static int by_score(const void *one, const void *other) {
    const Leaf *a = one, *b = other;
    if (a->future.score != b->future.score)
        return a->future.score > b->future.score ? -1 : 1;
    return a->plan != b->plan ? a->plan - b->plan : (a->next.seed > b->next.seed) - (a->next.seed < b->next.seed);
}

// Gives the round its share of the playouts or of the time that is left.
static bool play_round(Tree *tree, int playouts, int rounds_left) {
    const SandtableHost *host = tree->outset.host;
    bool going = true;
    tree->outset.depth = rounds_left == 1 || !tree->outset.schooling; // without signs, a move takes a turn to tell
    if (playouts > 0) {
        int goal = tree->played + most(1, (playouts - tree->spent) / rounds_left / tree->count);
        while (going && tree->played < goal)
            going = play_batch(tree, goal - tree->played);
    } else {
        double now = host->seconds(host->context), end = now + (tree->outset.deadline - now) / rounds_left;
        do
            going = play_batch(tree, JOB_LIMIT / 2 / tree->count);
        while (going && host->seconds(host->context) < end);
    }
    qsort(tree->leaves, (size_t)tree->count, sizeof(Leaf), by_score);
    return going;
}

// Each of the two plans may give way to the usual one in the next turn, or be kept up.
static void branch(Tree *tree) {
    for (int i = 0; i < tree->count; i++) {
        tree->leaves[tree->count + i] = tree->leaves[i];
        tree->leaves[tree->count + i].next = tree->leaves[i].now;
    }
    tree->count *= 2;
}

Thought search_think(Outset outset, Style earlier, int playouts) {
    if (playouts == 0 && lent_has_clock(outset.host))
        outset.deadline = outset.host->seconds(outset.host->context) + seconds_a_thought;
    else if (playouts == 0)
        playouts = PLAYOUTS_WITHOUT_A_CLOCK;
    Tree tree = {.outset = outset, .usual = search_usual_style(outset.scenario, outset.side)};
    plant(&tree, earlier, playouts);
    int plans = tree.count, rounds = 0;
    while (1 << rounds < plans)
        rounds++;
    for (; rounds > 0 && play_round(&tree, playouts, rounds); rounds--) {
        tree.count /= 2;
        if (rounds == 2)
            branch(&tree);
    }
    return (Thought){tree.leaves[0].now, plans, tree.spent};
}

// Whether there is more to choose than a retreat offers, and some other plan would decide otherwise.
static bool is_open_question(const Mind *mind, const Scenario *scenario, const State *view, Style usual, Random *random) {
    ActionList choices = {0};
    scenario->rules->list_actions(scenario, view, &choices);
    if (choices.count <= FEW_ACTIONS)
        return false;
    Desk desk = {0};
    Action own, other;
    bool same = player_in_style(&mind->style, scenario, view, &desk, &(Random){0}, &own);
    for (int i = 0; same && i < SOUNDINGS; i++) {
        Style style = search_draw_style(usual, random);
        same = player_in_style(&style, scenario, view, &desk, &(Random){0}, &other) && memcmp(&own, &other, sizeof own) == 0;
    }
    desk_free(&desk);
    return !same;
}

void search_make_up(Mind *mind, const Scenario *scenario, const State *view, int playouts, const SandtableHost *host, Random *random) {
    const Ruleset *rules = scenario->rules;
    int side = rules->to_move(scenario, view);
    Style usual = search_usual_style(scenario, side);
    if (mind->turn != rules->turn(view))
        *mind = (Mind){.style = usual, .earlier = mind->style, .turn = rules->turn(view), .answered = true};
    if (playouts == 1 || !mind->answered || mind->thoughts == THOUGHTS_A_TURN || !is_open_question(mind, scenario, view, usual, random))
        return;
    Outset outset = {.scenario = scenario, .schooling = rules->schooling, .view = view, .side = side, .seed = (uint64_t)random_below(random, INT32_MAX), .host = host};
    mind->style = mind->earlier = search_think(outset, mind->earlier, playouts).style;
    mind->thoughts++;
    mind->answered = false;
}
