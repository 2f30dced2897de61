// The smallest useful rule set, which docs/adding-a-rule-set.md walks through.
#include "engine/defaults.h"
#include "engine/grammar.h"
#include "engine/hexes.h"
#include "engine/narrate.h"
#include "engine/points.h"
#include "engine/ruling.h"
#include "engine/scene.h"
#include "engine/settings.h"

enum { RULE_TURN, RULE_MOVE, RULE_SHOT, RULE_VICTORY, RULE_CLOSE };
enum { ACT_PASS, ACT_MOVE, ACT_SHOOT, ACT_ROLL };
enum { FACES = 6, TO_HIT = 5, NO_PIECE = -1 };

struct Setup {
    int range;
};

struct State {
    int32_t turn, active, winner, over;
    int32_t shooter, target; // NO_PIECE unless a die is due
    Cell at[];               // NO_CELL once destroyed
};

// Files.

static bool read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    static const char *const grounds[] = {"open", NULL}, *const edges[] = {NULL};
    static const HexLegend legend = {grounds, edges, {.columns = 5, .rows = 5}, NULL};
    Setup *setup = read_room(reader, 1, sizeof *setup);
    if (!setup)
        return false;
    setup->range = setting_value(&scenario->book, NULL, "range", reader->diagnostics);
    scenario->setup = setup;
    scenario->state_size = sizeof(State) + scenario->piece_count * sizeof(Cell);
    return (scenario->hexes = hex_map_read(&legend, node_get(root, "map"), reader));
}

static void read_state(const Scenario *scenario, const Node *root, State *state, Reader *reader) {
    const Node *rest = node_get(root, "state"), *units = node_get(root, "units");
    read_mapping(reader, rest, WORDS("turn", "to-play", "winner", "shooter", "target"));
    state->turn = read_number(reader, node_get(rest, "turn"), 1, scenario->turn_limit, 1);
    state->active =
        read_argument(reader, node_get(rest, "to-play"), &argument_side, scenario, SIDE_FIRST);
    state->over = node_get(rest, "winner") != NULL;
    state->winner = read_side_or_nobody(reader, scenario, node_get(rest, "winner"));
    state->shooter =
        read_argument(reader, node_get(rest, "shooter"), &argument_piece, scenario, NO_PIECE);
    state->target =
        read_argument(reader, node_get(rest, "target"), &argument_piece, scenario, NO_PIECE);
    for (int piece = 0; piece < scenario->piece_count; piece++)
        state->at[piece] = read_argument(reader, node_get(node_item(units, piece), "at"),
                                         &argument_hex, scenario, NO_CELL);
}

static void write_setup(const Scenario *scenario, json_t *root) {
    put(root, "map", hex_map_write(scenario->hexes));
}

static void write_state(const Scenario *scenario, const State *state, json_t *units, json_t *rest) {
    put_number(rest, "turn", state->turn);
    put_string(rest, "to-play", scenario->sides[state->active]);
    put_string(rest, "winner", state->over ? side_or_nobody(scenario, state->winner) : NULL);
    put_piece(scenario, rest, "shooter", state->shooter);
    put_piece(scenario, rest, "target", state->target);
    for (int piece = 0; piece < scenario->piece_count; piece++)
        if (state->at[piece] != NO_CELL)
            put(json_array_get(units, piece), "at",
                argument_to_json(&argument_hex, scenario, state->at[piece]));
}

// The one ruling, which users' own clauses may change or forbid.

enum { FACT_MODIFIER, FACT_RANGE };
static const Fact facts[] = {{.name = "modifier"}, {.name = "range"}};
static const RulingKind shot_ruling = {COUNT_OF(facts), facts};
static const Hook shot_hook = {"shot", "a shot", &shot_ruling, FACT_MODIFIER, true, NULL};

static Ruling aim(const Scenario *scenario, const State *state, int shooter, int target,
                  Sink *sink) {
    Ruling ruling = {
        .kind = &shot_ruling, .book = &scenario->book, .sink = sink, .side = state->active};
    ruling.facts[FACT_RANGE] =
        hex_distance(grid_of(scenario), state->at[shooter], state->at[target]);
    if (ruling.facts[FACT_RANGE] == 1)
        MODIFY(&ruling, RULE_CLOSE, 1, "{piece} is at close range", target);
    return ruling;
}

static int modifier(const Scenario *scenario, const State *state, int shooter, int target,
                    Sink *sink) {
    Ruling ruling = aim(scenario, state, shooter, target, sink);
    return ruling_close(&ruling);
}

// Play.

static bool settled(const State *state) {
    return state->target == NO_PIECE;
}

static Actor to_move(const Scenario *scenario, const State *state) {
    return state->over ? ACTOR_NOBODY : settled(state) ? (Actor)state->active : ACTOR_DICE;
}

static Actor winner(const State *state) {
    return state->winner;
}

static int turn(const State *state) {
    return state->turn;
}

static int strength(const Scenario *scenario, const State *state, int piece) {
    return state->at[piece] != NO_CELL;
}

static bool fights_for(const Scenario *scenario, const State *state, int piece, int side) {
    return side_of(scenario, piece) == side && state->at[piece] != NO_CELL;
}

static int units_left(const Scenario *scenario, const State *state, int side) {
    int count = 0;
    for (int piece = 0; piece < scenario->piece_count; piece++)
        count += fights_for(scenario, state, piece, side);
    return count;
}

static int occupant(const Scenario *scenario, const State *state, Cell cell) {
    for (int piece = 0; piece < scenario->piece_count; piece++)
        if (state->at[piece] == cell)
            return piece;
    return NO_PIECE;
}

static bool may_shoot(const Scenario *scenario, const State *state, int shooter, int target,
                      Sink *sink) {
    if (!fights_for(scenario, state, target, enemy_of(state->active)))
        return REFUSE(sink, RULE_SHOT, "{piece} is not an enemy on the map.", target);
    Ruling ruling = aim(scenario, state, shooter, target, NULL);
    if (ruling.facts[FACT_RANGE] > scenario->setup->range)
        return REFUSE(sink, RULE_SHOT, "{piece} is out of range.", target);
    return ruling_allows(&ruling, sink);
}

static bool check(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (state->over || settled(state) == (action.kind == ACT_ROLL))
        return REFUSE(sink, RULE_TURN, "This is not the time for that.");
    if (action.kind == ACT_PASS)
        return true;
    if (action.kind == ACT_ROLL)
        return (action.subject >= 1 && action.subject <= FACES) ||
               REFUSE(sink, RULE_SHOT, "A die shows 1 to {n}.", FACES);
    if (!fights_for(scenario, state, action.subject, state->active))
        return REFUSE(sink, RULE_TURN, "{piece} is not yours to command.", action.subject);
    if (action.kind == ACT_SHOOT)
        return may_shoot(scenario, state, action.subject, action.object, sink);
    return (hex_distance(grid_of(scenario), state->at[action.subject], action.object) == 1 &&
            occupant(scenario, state, action.object) == NO_PIECE) ||
           REFUSE(sink, RULE_MOVE, "{hex} is not an empty hex next to it.", action.object);
}

static void list_if_legal(const Scenario *scenario, const State *state, Action action,
                          ActionList *list) {
    if (check(scenario, state, action, NULL))
        action_put(list, action);
}

static void list_actions(const Scenario *scenario, const State *state, ActionList *list) {
    for (int face = 1; face <= FACES; face++)
        list_if_legal(scenario, state, action_of(ACT_ROLL, face, 0), list);
    list_if_legal(scenario, state, action_of(ACT_PASS, 0, 0), list);
    for (int piece = 0; piece < scenario->piece_count; piece++) {
        for (int target = 0; target < scenario->piece_count; target++)
            list_if_legal(scenario, state, action_of(ACT_SHOOT, piece, target), list);
        for (int side = 0; side < HEX_SIDES && state->at[piece] != NO_CELL; side++) {
            Cell cell = grid_of(scenario)->neighbours[state->at[piece]][side];
            if (cell != NO_CELL)
                list_if_legal(scenario, state, action_of(ACT_MOVE, piece, cell), list);
        }
    }
}

static void hand_over(const Scenario *scenario, State *state, Sink *sink) {
    state->active = enemy_of(state->active);
    if (state->active != SIDE_FIRST)
        return;
    state->over = state->turn == scenario->turn_limit;
    if (state->over)
        state->winner = winner_by((EndCondition){.points = units_left, .rule = RULE_VICTORY},
                                  scenario, state, sink);
    else
        state->turn++;
}

static void take_shot(const Scenario *scenario, State *state, int face, Sink *sink) {
    REPORT(sink, .kind = EVENT_ROLL, .rule = RULE_SHOT, .says = "The die shows {n}.", face);
    if (face + modifier(scenario, state, state->shooter, state->target, NULL) >= TO_HIT) {
        TELL_OUTCOME(sink, RULE_SHOT, "{piece} is destroyed.", state->target);
        state->at[state->target] = NO_CELL;
    }
    state->shooter = state->target = NO_PIECE;
}

static void apply(const Scenario *scenario, State *state, Action action, Sink *sink) {
    if (action.kind == ACT_SHOOT) {
        TELL_ATTACK(sink, RULE_SHOT,
                    hex_measure(scenario->hexes, MEASURE_LINE, state->at[action.subject],
                                state->at[action.object]),
                    "{piece} shoots at {piece}.", action.subject, action.object);
        modifier(scenario, state, action.subject, action.object, sink); // tells it before the roll
        state->shooter = action.subject;
        state->target = action.object;
        return;
    }
    if (action.kind == ACT_ROLL)
        take_shot(scenario, state, action.subject, sink);
    if (action.kind == ACT_MOVE) {
        TELL(sink, RULE_MOVE, "{piece} moves to {hex}.", action.subject, action.object);
        state->at[action.subject] = action.object;
    }
    hand_over(scenario, state, sink);
}

static const char *broken(const Scenario *scenario, const State *state) {
    for (int piece = 0; piece < scenario->piece_count; piece++)
        if (state->at[piece] != NO_CELL && occupant(scenario, state, state->at[piece]) != piece)
            return "two units share a hex";
    if (state->shooter == NO_PIECE || state->target == NO_PIECE)
        return state->shooter == state->target ? NULL : "a shot needs a shooter and a target";
    return fights_for(scenario, state, state->shooter, state->active) &&
                   may_shoot(scenario, state, state->shooter, state->target, NULL)
               ? NULL
               : "the shot is not legal";
}

// Text.

static const Verb verbs[] = {[ACT_PASS] = {.name = "pass"},
                             [ACT_MOVE] = {"move", {&argument_piece, &argument_hex}},
                             [ACT_SHOOT] = {"shoot", {&argument_piece, &argument_piece}},
                             [ACT_ROLL] = {"roll", {&argument_number}},
                             {0}};

static bool parse(const Scenario *scenario, const State *state, const char *text, ActionList *steps,
                  Text *why) {
    return grammar_parse(verbs, scenario, text, steps, why);
}

static void format(const Scenario *scenario, const State *state, Action action, Text *out) {
    grammar_format(verbs, scenario, action, out);
}

// Odds.

static bool stage(const Scenario *scenario, State *state, Action action, Text *why_not) {
    if (action.kind != ACT_SHOOT) {
        text_add(why_not, "odds takes shoot");
        return false;
    }
    state->active = side_of(scenario, action.subject);
    state->shooter = state->target = NO_PIECE;
    state->winner = ACTOR_NOBODY;
    state->over = false;
    return true;
}

static const char *result(const Scenario *scenario, const State *before, const State *after,
                          Action action, Text *out) {
    bool hit = action.kind == ACT_SHOOT && after->at[action.object] == NO_CELL;
    text_add(out, hit ? "The target is destroyed" : "Nobody is harmed");
    return hit ? "hit" : action.kind == ACT_SHOOT ? "miss" : "done";
}

// The players.

// Takes the best shot, or else wanders.
static Action quick(const Scenario *scenario, State *view, const Style *style, Random *random) {
    Action items[256], best = {.kind = ACT_PASS};
    ActionList legal = {.items = items, .capacity = COUNT_OF(items)};
    list_actions(scenario, view, &legal);
    int count = min(legal.count, legal.capacity), best_modifier = TO_HIT - FACES - 1;
    for (int i = 0; i < count; i++) {
        if (items[i].kind != ACT_SHOOT)
            continue;
        int value = modifier(scenario, view, items[i].subject, items[i].object, NULL);
        if (value > best_modifier) {
            best_modifier = value;
            best = items[i];
        }
    }
    return best.kind == ACT_SHOOT ? best : items[random_below(random, count)];
}

static int lead(const Scenario *scenario, const State *state) {
    return 400 *
           (units_left(scenario, state, SIDE_FIRST) - units_left(scenario, state, SIDE_SECOND));
}

// Pictures.

static void locate(const Scenario *scenario, const State *state, int piece, Point *place) {
    if (state->at[piece] != NO_CELL)
        *place = hex_centre(grid_of(scenario), state->at[piece]);
}

static void draw(const Scenario *scenario, const State *view, Viewer viewer,
                 const ActionList *legal, Scene *scene) {
    for (int piece = 0; piece < scenario->piece_count; piece++)
        if (view->at[piece] != NO_CELL)
            append(scene->pieces,
                   json_pack("{ss ss ss ss so}", "id", scenario->piece_ids[piece], "name",
                             scenario->roster[piece].name, "side",
                             scenario->sides[side_of(scenario, piece)], "type", "infantry", "at",
                             argument_to_json(&argument_hex, scenario, view->at[piece])));
    SAY(scenario, &scene->prompt, view->over ? "The battle is over." : "{side} to play.",
        view->active);
    for (int i = 0; i < legal->count; i++) {
        json_t *offer = scene_offer(scene, scenario, view, "button", &legal->items[i], 1);
        put_string(offer, "label", string_at(offer, "action"));
    }
}

static const Ruleset tiny_ruleset = {
    .id = "tiny",
    .rule_ids = WORDS("base.turn", "base.move", "base.shot", "base.victory", "volley.close"),
    .scenario_keys = (const char *const[]){NULL},
    .unit_keys = WORDS("at"),
    .results = WORDS("done", "miss", "hit"),
    .hooks = (const Hook *const[]){&shot_hook, NULL},
    .argument_types = (const ArgumentType *const[]){&argument_number, &argument_piece,
                                                    &argument_side, &argument_hex, NULL},

    .read_setup = read_setup,
    .read_state = read_state,
    .write_setup = write_setup,
    .write_state = write_state,

    .to_move = to_move,
    .winner = winner,
    .turn = turn,
    .list_actions = list_actions,
    .weight = weight_of_a_fair_die,
    .check = check,
    .apply = apply,
    .check_invariants = broken,

    .parse = parse,
    .format = format,

    .secrecy = all_is_public,
    .conceal = conceal_nothing,
    .redeal = redeal_nothing,

    .stage = stage,
    .settled = settled,
    .result = result,
    .strength = strength,

    .quick = quick,
    .lead = lead,

    .locate = locate,
    .draw = draw,
};

// Stands in for src/rules/rulesets.c.
const Ruleset *const rulesets[] = {&tiny_ruleset, NULL};
