// Sequential halving (Karnin, Koren and Somekh, 2013): each round gives every leaf the same
// playouts, and drops the worse half. The last two plans are then followed a turn deeper.
#include "players/search.h"

#include "base/lent.h"
#include "base/numbers.h"
#include "game/state.h"

#include <stdlib.h>

enum { FEWEST_PLANS = 4, MOST_PLANS = 64, TIMED_PLANS = 32, PLAYOUTS_A_PLAN = 16 };
enum { LEANING = 60, WHIM = 110, THOUGHTS_A_TURN = 2, FEW_ACTIONS = 3, JOB_LIMIT = MOST_PLANS };

static const double seconds_a_thought = 0.9;

typedef struct {
    Style now, next;
    int plan; // leaves that differ only in `next` share it
    Future future;
} Leaf;

typedef struct {
    Outset outset;
    Leaf leaves[MOST_PLANS];
    int count;
    int played, spent; // playouts of each leaf, and of all together
    int batch;         // jobs for each leaf, of one playout each
    Future results[JOB_LIMIT];
} Tree;

static Style draw_style(Random *random) {
    Style style;
    style.boldness = random_below(random, 2 * LEANING + 1) - LEANING;
    style.haste = random_below(random, 2 * LEANING + 1) - LEANING;
    style.greed = random_below(random, 2 * LEANING + 1) - LEANING;
    style.whim = random_below(random, WHIM);
    style.seed = (uint32_t)random_below(random, INT32_MAX);
    return style;
}

// The first plan is `quick`'s own, and the second the one that was best last time.
static void plant(Tree *tree, Style earlier, int playouts) {
    Random random = {tree->outset.seed};
    tree->count = playouts == 0 ? TIMED_PLANS : FEWEST_PLANS;
    while (tree->count < MOST_PLANS && 2 * tree->count * PLAYOUTS_A_PLAN <= playouts)
        tree->count *= 2;
    for (int i = 0; i < tree->count; i++) {
        Style style = i == 0 ? (Style){0} : i == 1 && earlier.seed != 0 ? earlier : draw_style(&random);
        tree->leaves[i] = (Leaf){.now = style, .next = style, .plan = i};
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

// Each of the two plans may be kept up in the next turn, or give way to `quick`'s own.
static void branch(Tree *tree) {
    for (int i = 0; i < tree->count; i++) {
        tree->leaves[tree->count + i] = tree->leaves[i];
        tree->leaves[tree->count + i].next = (Style){0};
    }
    tree->count *= 2;
}

Thought search_think(Outset outset, Style earlier, int playouts) {
    if (playouts == 0 && lent_has_clock(outset.host))
        outset.deadline = outset.host->seconds(outset.host->context) + seconds_a_thought;
    else if (playouts == 0)
        playouts = PLAYOUTS_WITHOUT_A_CLOCK;
    Tree tree = {.outset = outset};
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

void search_make_up(Mind *mind, const Scenario *scenario, const State *view, int playouts, const SandtableHost *host, Random *random) {
    const Ruleset *rules = scenario->rules;
    if (mind->turn != rules->turn(view))
        *mind = (Mind){.style = mind->style, .turn = rules->turn(view), .answered = true};
    if (!mind->answered || mind->thoughts == THOUGHTS_A_TURN)
        return;
    ActionList choices = {0};
    rules->list_actions(scenario, view, &choices);
    if (choices.count <= FEW_ACTIONS)
        return;
    Outset outset = {.scenario = scenario, .view = view, .side = rules->to_move(scenario, view), .seed = (uint64_t)random_below(random, INT32_MAX), .host = host};
    mind->style = search_think(outset, mind->style, playouts).style;
    mind->thoughts++;
    mind->answered = false;
}
