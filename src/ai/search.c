// Plans meet in contests by sequential halving (Karnin, Koren and Somekh, 2013): each round gives
// every leaf the same playouts, and drops the worse half. A contest's winner meets variations on
// itself in the next, and the last two plans of all are followed a turn deeper.
#include "ai/search.h"

#include "ai/net.h"
#include "base/host.h"
#include "base/numbers.h"
#include "engine/state.h"

#include <stdlib.h>

enum { FEWEST_PLANS = 4, MOST_PLANS = 64, TIMED_PLANS = 16, PLAYOUTS_A_PLAN = 8 };
enum { MOST_CONTESTS = 4, PLAYOUTS_A_CONTEST = 100, REFINING = 3 };
enum {
    LEANING = 70,
    TRAIT_LEANING = 60,
    THOUGHTS_A_TURN = 2,
    SOUNDINGS = 6,
    FEW_ACTIONS = 3,
    JOB_LIMIT = MOST_PLANS
};

// With a network. Its own opinion of a plan counts for TRUST playouts.
enum { MOST_OPENINGS = 32, PLAYOUTS_AN_OPENING = 24, DRAWS_AN_OPENING = 3, TRUST = 24, HOPE = 20 };

static const double seconds_a_thought = 0.9;

typedef struct {
    Style now, next;
    int order; // which breaks a tie
    Future future;
    State *opening; // where its playouts start; NULL for the outset
} Leaf;

typedef struct {
    Outset outset;
    Style usual;
    Leaf leaves[MOST_PLANS];
    int count, plans; // of leaves now, and in all
    Random random;
    int played, spent; // playouts of each leaf, and of all together
    int batch;         // jobs for each leaf, of one playout each
    Future results[JOB_LIMIT];
} Tree;

Style search_usual_style(const Scenario *scenario, int side) {
    const Schooling *schooling = scenario->policy->schooling;
    Style style = schooling ? schooling->roles[side != scenario->attacker].style : (Style){0};
    style.net = schooled_net(scenario, schooling);
    return style;
}

static int stray(Random *random, int span) {
    return random_below(random, 2 * span + 1) - span;
}

// One in `rarity` of its whims is drawn afresh, and its figures stray the less for a greater one.
static Style vary(Style style, int rarity, Random *random) {
    style.boldness += stray(random, LEANING / rarity);
    style.haste += stray(random, LEANING / rarity);
    style.greed += stray(random, LEANING / rarity);
    for (int i = 0; style.schooled && i < TRAIT_LIMIT; i++)
        style.traits[i] = (int16_t)(style.traits[i] + stray(random, TRAIT_LEANING / rarity));
    for (int i = 0; i < WHIM_COUNT; i++)
        if (random_below(random, rarity) == 0)
            style.whims[i] = (uint32_t)random_below(random, INT32_MAX);
    return style;
}

Style search_draw_style(Style usual, Random *random) {
    return vary(usual, 1, random);
}

// Two plans that are known, and then variations on the first.
static void plant(Tree *tree, const Style known[2], int rarity, int playouts) {
    tree->count = playouts == 0 ? TIMED_PLANS : FEWEST_PLANS;
    while (tree->count < MOST_PLANS && 2 * tree->count * PLAYOUTS_A_PLAN <= playouts)
        tree->count *= 2;
    for (int i = 0; i < tree->count; i++) {
        bool fresh =
            i > 1 || (i == 1 && memcmp(known[0].whims, known[1].whims, sizeof known->whims) == 0);
        tree->leaves[i] = (Leaf){.now = fresh ? vary(known[0], rarity, &tree->random) : known[i],
                                 .next = tree->usual,
                                 .order = i};
    }
    tree->plans += tree->count;
}

static void play_job(void *work, int job) {
    Tree *tree = work;
    const Leaf *leaf = &tree->leaves[job / tree->batch];
    tree->results[job] = (Future){0};
    Outset outset = tree->outset;
    outset.view = leaf->opening ? leaf->opening : outset.view;
    playouts_add(&outset, &leaf->now, &leaf->next, tree->played + job % tree->batch, 1,
                 &tree->results[job]);
}

// A batch that was cut short is dropped whole, so that all leaves have met the same dice.
static bool play_batch(Tree *tree, int wanted) {
    tree->batch = max(1, min(wanted, JOB_LIMIT / tree->count));
    int jobs = tree->batch * tree->count;
    host_spread(tree->outset.host, play_job, tree, jobs);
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
    return a->order - b->order;
}

// How far a stage may go: to so many playouts in all, or if that is 0, to a time.
typedef struct {
    int playouts;
    double seconds;
} Bound;

static Bound share_of(const Tree *tree, Bound whole, int shares) {
    const SandtableHost *host = tree->outset.host;
    if (whole.playouts > 0)
        return (Bound){.playouts = max(1, tree->spent + (whole.playouts - tree->spent) / shares)};
    double now = host->seconds(host->context);
    return (Bound){.seconds = now + (whole.seconds - now) / shares};
}

static bool play_round(Tree *tree, Bound bound) {
    const SandtableHost *host = tree->outset.host;
    bool going = true;
    if (bound.playouts > 0) {
        int goal = tree->played + max(1, (bound.playouts - tree->spent) / tree->count);
        while (going && tree->played < goal)
            going = play_batch(tree, goal - tree->played);
    } else {
        do
            going = play_batch(tree, TIMED_PLANS / tree->count);
        while (going && host->seconds(host->context) < bound.seconds);
    }
    qsort(tree->leaves, (size_t)tree->count, sizeof(Leaf), by_score);
    return going;
}

// Each of the two plans may give way to the usual one in the next turn, or be kept up.
static void branch(Tree *tree) {
    for (int i = 0; i < tree->count; i++) {
        Leaf *kept_up = &tree->leaves[tree->count + i];
        *kept_up = tree->leaves[i];
        kept_up->next = kept_up->now;
        kept_up->order += MOST_PLANS;
    }
    tree->count *= 2;
}

// Leaves the best plan first. Without signs to judge by, a move takes a turn to tell.
static bool hold_contest(Tree *tree, Bound bound, bool last) {
    int rounds = 0;
    while (1 << rounds < tree->count)
        rounds++;
    for (; rounds > 0; rounds--) {
        bool deeper = last && rounds == 1;
        if (deeper)
            branch(tree);
        tree->outset.depth = deeper || !tree->outset.schooling;
        if (!play_round(tree, share_of(tree, bound, rounds)))
            return false;
        tree->count = (tree->count + 1) / 2;
    }
    return true;
}

static bool is_planted(const Tree *tree, const State *opening) {
    for (int i = 0; i < tree->count; i++)
        if (memcmp(tree->leaves[i].opening, opening, tree->outset.scenario->state_size) == 0)
            return true;
    return false;
}

// The usual plan, and others that open differently. None is rated far above the usual one, which
// may be a card whose effect the network cannot see yet.
static void plant_openings(Tree *tree, const Net *net, int wanted) {
    const Outset *outset = &tree->outset;
    int ceiling = SCORE_LIMIT;
    for (int draw = 0;
         draw < DRAWS_AN_OPENING * wanted && tree->count < wanted && !outset_is_over(outset);
         draw++) {
        Style style = draw == 0 ? tree->usual : vary(tree->usual, 1, &tree->random);
        State *opening = playout_open(outset, &style);
        if (!opening || is_planted(tree, opening)) {
            free(opening);
            continue;
        }
        int score = min(ceiling, net_score(net, outset->scenario, opening, outset->side));
        ceiling = draw == 0 ? score + HOPE : ceiling;
        tree->leaves[tree->count++] = (Leaf){.now = style,
                                             .next = tree->usual,
                                             .order = draw,
                                             .future.score = (int64_t)TRUST * score,
                                             .opening = opening};
    }
}

// A network's moves cost more than the rest of a playout, so each plan makes them only once.
static Thought think_with_net(Tree *tree, const Net *net, int playouts) {
    plant_openings(tree, net,
                   playouts == 0
                       ? MOST_OPENINGS
                       : max(FEWEST_PLANS, min(MOST_OPENINGS, playouts / PLAYOUTS_AN_OPENING)));
    int plans = tree->count;
    hold_contest(tree, (Bound){playouts, tree->outset.deadline}, false);
    for (int i = 0; i < plans; i++)
        free(tree->leaves[i].opening);
    return (Thought){plans > 0 ? tree->leaves[0].now : tree->usual, plans, tree->spent};
}

Thought search_think(Outset outset, Style earlier, int playouts) {
    if (playouts == 0 && host_has_clock(outset.host))
        outset.deadline = outset.host->seconds(outset.host->context) + seconds_a_thought;
    else if (playouts == 0)
        playouts = PLAYOUTS_WITHOUT_A_CLOCK;
    Tree tree = {.outset = outset,
                 .usual = search_usual_style(outset.scenario, outset.side),
                 .random = {outset.seed}};
    const Net *net = schooled_net(outset.scenario, outset.schooling);
    if (net)
        return think_with_net(&tree, net, playouts);
    Style known[2] = {tree.usual, earlier};
    int contests =
        playouts == 0 ? MOST_CONTESTS : max(1, min(MOST_CONTESTS, playouts / PLAYOUTS_A_CONTEST));
    bool going = true;
    for (int contest = 0; going && contest < contests; contest++) {
        plant(&tree, known, contest == 0 ? 1 : REFINING, playouts / contests);
        going = hold_contest(
            &tree, share_of(&tree, (Bound){playouts, outset.deadline}, contests - contest),
            contest + 1 == contests);
        known[0] = tree.leaves[0].now;
        known[1] = tree.usual;
    }
    return (Thought){known[0], tree.plans, tree.spent};
}

// Whether there is more to choose than a retreat offers, and some other plan would decide
// otherwise.
static bool is_open_question(const Mind *mind, const Scenario *scenario, const State *view,
                             Style usual, Random *random) {
    ActionList choices = {0};
    state_list(scenario, view, &choices);
    if (choices.count <= FEW_ACTIONS)
        return false;
    Workspace workspace = {0};
    Action own, other;
    bool same = player_in_style(&mind->style, scenario, view, &workspace, &(Random){0}, &own);
    for (int i = 0; same && i < SOUNDINGS; i++) {
        Style style = search_draw_style(usual, random);
        same = player_in_style(&style, scenario, view, &workspace, &(Random){0}, &other) &&
               memcmp(&own, &other, sizeof own) == 0;
    }
    workspace_free(&workspace);
    return !same;
}

void search_make_up(Mind *mind, const Scenario *scenario, const State *view, int playouts,
                    const SandtableHost *host, Random *random) {
    int side = state_to_move(scenario, view);
    Style usual = search_usual_style(scenario, side);
    if (mind->turn != state_turn(view))
        *mind = (Mind){
            .style = usual, .earlier = mind->style, .turn = state_turn(view), .answered = true};
    if (playouts == 1 || !mind->answered || mind->thoughts == THOUGHTS_A_TURN ||
        !is_open_question(mind, scenario, view, usual, random))
        return;
    Outset outset = {.scenario = scenario,
                     .schooling = scenario->policy->schooling,
                     .view = view,
                     .side = side,
                     .seed = (uint64_t)random_below(random, INT32_MAX),
                     .host = host};
    mind->style = mind->earlier = search_think(outset, mind->earlier, playouts).style;
    mind->thoughts++;
    mind->answered = false;
}
