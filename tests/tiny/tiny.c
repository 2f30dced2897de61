// The smallest useful rule set, which docs/adding-a-rule-set.md walks through.
#include "ai/policy.h"
#include "engine/hexes.h"
#include "engine/ruling.h"
#include "engine/scene.h"
#include "engine/settings.h"

enum { RULE_TURN, RULE_MOVE, RULE_SHOT, RULE_VICTORY, RULE_CLOSE };
enum { STEP_ACT, STEP_SHOT };
enum { ACT_PASS, ACT_MOVE, ACT_SHOOT, ACT_ROLL };
enum { INFANTRY, SKIRMISHERS };
enum { SHOOTER, TARGET }; // the values of a shot's frame
enum { TO_HIT = 5, NO_PIECE = -1 };

// Fields. Each line is all that files, forms, rosters and corrections need.

// clang-format off
#define TINY_UNIT(MEMBER, PART) \
    MEMBER(Cell, at, "at", .kind = &field_place, .argument = &argument_hex, .required = true) \
    MEMBER(int32_t, rounds, "rounds", .max = 99, .standard = 6, .label = "Rounds left")
// clang-format on

typedef struct {
    MEMBERS_OF(TINY_UNIT)
} Unit;

struct State {
    STATE_HEAD;
    Unit units[];
};

struct Setup {
    int range;
};

static const Field unit_fields[] = {UNIT_FIELDS(TINY_UNIT)};
static const Field state_fields[] = {
    TURN_FIELD, TO_PLAY_FIELD("to-play", NULL), PENDING_FIELD, WINNER_FIELD, {0}};

static bool read_setup(Scenario *scenario, const Node *root, Reader *reader) {
    static const char *const grounds[] = {"clear", NULL}, *const edges[] = {NULL};
    static const HexLegend legend = {grounds, edges, {.columns = 5, .rows = 5}, NULL};
    Setup *setup = read_room(reader, 1, sizeof *setup);
    scenario->hexes = hex_map_read(&legend, node_get(root, "map"), reader);
    if (!setup || !scenario->hexes)
        return false;
    setup->range = setting_value(&scenario->book, NULL, "range", reader->diagnostics);
    return scenario_read_terms(scenario, setup, root, reader) &&
           scenario_make_blank(scenario, sizeof(State) + scenario->piece_count * sizeof(Unit),
                               reader);
}

static int strength(const Scenario *scenario, const State *state, int piece) {
    return state->units[piece].at != NO_CELL;
}

static bool fights_for(const Scenario *scenario, const State *state, int piece, int side) {
    return side_of(scenario, piece) == side && state->units[piece].at != NO_CELL;
}

static int units_left(const Scenario *scenario, const State *state, int side) {
    int count = 0;
    for (int piece = 0; piece < scenario->piece_count; piece++)
        count += fights_for(scenario, state, piece, side);
    return count;
}

static int occupant(const State *state, Cell cell) {
    for (int piece = 0; piece < state->unit_count; piece++)
        if (state->units[piece].at == cell)
            return piece;
    return NO_PIECE;
}

// The turn.

static void begin(const Scenario *scenario, State *state, Sink *sink) {
    state->pending = (FrameStack){1, {{.kind = STEP_ACT}}};
}

static void hand_over(const Scenario *scenario, State *state, Sink *sink) {
    state->active = (int16_t)enemy_of(state->active);
    if (state->active == SIDE_FIRST && state->turn == scenario->turn_limit) {
        state->pending = (FrameStack){0};
        state->winner = winner_by((EndCondition){.points = units_left, .rule = RULE_VICTORY},
                                  scenario, state, sink);
    } else if (state->active == SIDE_FIRST) {
        state->turn++;
    }
}

static bool may_use(const Scenario *scenario, const State *state, int piece, Sink *sink) {
    return fights_for(scenario, state, piece, state->active) ||
           REFUSE(sink, RULE_TURN, "{piece} is not yours to command.", piece);
}

static void list_pass(const Scenario *scenario, const State *state, ActionList *list) {
    action_add(list, ACT_PASS, 0, 0);
}

static void pass(const Scenario *scenario, State *state, Action action, Sink *sink) {
    hand_over(scenario, state, sink);
}

static const ActionKind pass_action = {"pass",        .steps = 1 << STEP_ACT, .list = list_pass,
                                       .apply = pass, .gesture = "finish",    .label = "Pass"};

// Moving.

static void list_moves(const Scenario *scenario, const State *state, ActionList *list) {
    for (int piece = 0; piece < state->unit_count; piece++)
        for (int side = 0; side < HEX_SIDES && state->units[piece].at != NO_CELL; side++) {
            Cell cell = grid_of(scenario)->neighbours[state->units[piece].at][side];
            if (cell != NO_CELL)
                list_if_legal(scenario, state, action_of(ACT_MOVE, piece, cell), list);
        }
}

static bool check_move(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    return may_use(scenario, state, action.subject, sink) &&
           ((hex_distance(grid_of(scenario), state->units[action.subject].at, action.object) == 1 &&
             occupant(state, action.object) == NO_PIECE) ||
            REFUSE(sink, RULE_MOVE, "{hex} is not an empty hex next to it.", action.object));
}

static void move(const Scenario *scenario, State *state, Action action, Sink *sink) {
    TELL(sink, RULE_MOVE, "{piece} moves to {hex}.", action.subject, action.object);
    state->units[action.subject].at = action.object;
    hand_over(scenario, state, sink);
}

static const ActionKind move_action = {"move",
                                       {&argument_piece, &argument_hex},
                                       1 << STEP_ACT,
                                       list_moves,
                                       check_move,
                                       move,
                                       .gesture = "cell",
                                       .label = "Move {piece} to {hex}"};

// Shooting, with the one ruling, which users' own clauses may change or forbid.

enum { FACT_MODIFIER, FACT_RANGE };
static const Fact facts[] = {{.name = "modifier"}, {.name = "range"}};
static const RulingKind shot_ruling = {COUNT_OF(facts), facts};
static const Hook shot_hook = {"shot", "a shot", &shot_ruling, FACT_MODIFIER, true, NULL};

static Ruling aim(const Scenario *scenario, const State *state, int shooter, int target,
                  Sink *sink) {
    Ruling ruling = {
        .kind = &shot_ruling, .book = &scenario->book, .sink = sink, .side = state->active};
    ruling.facts[FACT_RANGE] =
        hex_distance(grid_of(scenario), state->units[shooter].at, state->units[target].at);
    if (ruling.facts[FACT_RANGE] == 1)
        MODIFY(&ruling, RULE_CLOSE, 1, "{piece} is at close range", target);
    if (type_of(scenario, target) == SKIRMISHERS)
        MODIFY(&ruling, RULE_SHOT, -1, "{piece} is in open order", target);
    return ruling;
}

static int modifier(const Scenario *scenario, const State *state, int shooter, int target,
                    Sink *sink) {
    Ruling ruling = aim(scenario, state, shooter, target, sink);
    return ruling_close(&ruling);
}

static void list_shots(const Scenario *scenario, const State *state, ActionList *list) {
    for (int piece = 0; piece < state->unit_count; piece++)
        for (int target = 0; target < state->unit_count; target++)
            list_if_legal(scenario, state, action_of(ACT_SHOOT, piece, target), list);
}

static bool check_shot(const Scenario *scenario, const State *state, Action action, Sink *sink) {
    if (!may_use(scenario, state, action.subject, sink))
        return false;
    if (state->units[action.subject].rounds == 0)
        return REFUSE(sink, RULE_SHOT, "{piece} has no round left.", action.subject);
    if (!fights_for(scenario, state, action.object, enemy_of(state->active)))
        return REFUSE(sink, RULE_SHOT, "{piece} is not an enemy on the map.", action.object);
    Ruling ruling = aim(scenario, state, action.subject, action.object, NULL);
    if (ruling.facts[FACT_RANGE] > scenario->setup->range)
        return REFUSE(sink, RULE_SHOT, "{piece} is out of range.", action.object);
    return ruling_allows(&ruling, sink);
}

static void shoot(const Scenario *scenario, State *state, Action action, Sink *sink) {
    TELL_ATTACK(sink, RULE_SHOT,
                hex_measure(scenario->hexes, MEASURE_LINE, state->units[action.subject].at,
                            state->units[action.object].at),
                "{piece} shoots at {piece}.", action.subject, action.object);
    modifier(scenario, state, action.subject, action.object, sink); // tells it before the roll
    state->units[action.subject].rounds--;
    frame_push(&state->pending, (Frame){STEP_SHOT, {action.subject, action.object}});
}

static const ActionKind shoot_action = {"shoot",
                                        {&argument_piece, &argument_piece},
                                        1 << STEP_ACT,
                                        list_shots,
                                        check_shot,
                                        shoot,
                                        .gesture = "target",
                                        .label = "{piece} shoots at {piece}",
                                        .rolls = true};

static void roll_shot(const Scenario *scenario, State *state, int number, Sink *sink) {
    Frame shot = frame_pop(&state->pending);
    int target = shot.values[TARGET];
    bool hit = number + modifier(scenario, state, shot.values[SHOOTER], target, NULL) >= TO_HIT;
    tell_die(&die_d6, RULE_SHOT, number, SECRECY_PUBLIC, sink);
    TELL_OUTCOME(sink, RULE_SHOT, hit ? "{piece} is destroyed." : "{piece} is unharmed.", target);
    if (hit)
        state->units[target].at = NO_CELL;
    hand_over(scenario, state, sink);
}

static const StepKind steps[] = {
    [STEP_ACT] = {"act", .prompt = "{side}: move one unit, shoot with one, or pass."},
    [STEP_SHOT] = {"shot",
                   {{"by", &argument_piece}, {"at", &argument_piece}},
                   BY_DICE,
                   .die = &die_d6,
                   .roll = roll_shot},
    {0}};

static const ActionKind *const actions[] = {[ACT_PASS] = &pass_action,
                                            [ACT_MOVE] = &move_action,
                                            [ACT_SHOOT] = &shoot_action,
                                            [ACT_ROLL] = &roll_d6};

// What a file has to keep to.

static const char *check_invariants(const Scenario *scenario, const State *state) {
    for (int piece = 0; piece < state->unit_count; piece++)
        if (state->units[piece].at != NO_CELL && occupant(state, state->units[piece].at) != piece)
            return "two units share a hex";
    const Frame *shot = &state->pending.frames[1];
    if (is_over(state))
        return NULL;
    if (state->pending.frames[0].kind != STEP_ACT || state->pending.depth > 2)
        return "the pending steps do not go together";
    return state->pending.depth == 1 ||
                   (shot->kind == STEP_SHOT &&
                    fights_for(scenario, state, shot->values[SHOOTER], state->active) &&
                    fights_for(scenario, state, shot->values[TARGET], enemy_of(state->active)))
               ? NULL
               : "a shot needs a shooter and a target";
}

// Odds.

static bool stage(const Scenario *scenario, State *state, Action action, Text *why_not) {
    if (action.kind != ACT_SHOOT) {
        text_add(why_not, "odds takes shoot");
        return false;
    }
    state->active = (int16_t)side_of(scenario, action.subject);
    state->winner = ACTOR_NOBODY;
    begin(scenario, state, NULL);
    return true;
}

static const char *result(const Scenario *scenario, const State *before, const State *after,
                          Action action, Text *out) {
    bool hit = action.kind == ACT_SHOOT && after->units[action.object].at == NO_CELL;
    text_add(out, hit ? "The target is destroyed" : "Nobody is harmed");
    return hit ? "hit" : action.kind == ACT_SHOOT ? "miss" : "done";
}

// Pictures.

static void locate(const Scenario *scenario, const State *state, int piece, Point *place) {
    if (state->units[piece].at != NO_CELL)
        *place = hex_centre(grid_of(scenario), state->units[piece].at);
}

static void draw(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    for (int index = 0; index < scenario->piece_count; index++) {
        const Unit *unit = &scene->view->units[index];
        if (unit->at == NO_CELL)
            continue;
        PieceView piece = scene_piece_of(scene, index);
        piece.at = scene_word(scene, &argument_hex, unit->at);
        piece.note = SCENE_SAY(scene, "{round|rounds} left", unit->rounds);
        scene_add_piece(scene, &piece);
    }
    scene_add_panel(scene, &(PanelView){.kind = "score", .title = "Units"});
    for (int side = 0; side < SIDE_COUNT; side++)
        scene_add_row(scene, &(RowView){.side = scenario->sides[side],
                                        .value = units_left(scenario, scene->view, side)});
    for (int i = 0; i < scene->legal->count; i++) {
        OfferView offer = scene_offer_of(scene, scene->legal->items[i]);
        scene_add_offer(scene, &offer);
    }
    scene_add_try(scene, "cell", "move {piece} {cell}");
    scene_add_try(scene, "target", "shoot {piece} {target}");
}

static const Ruleset tiny_ruleset = {
    .id = "tiny",
    .rule_ids = WORDS("base.turn", "base.move", "base.shot", "base.victory", "volley.close"),
    .types = WORDS("infantry", "skirmishers"),
    .steps = steps,
    .actions = actions,
    .action_count = COUNT_OF(actions),
    .fields = {.unit = unit_fields,
               .state = state_fields,
               .unit_size = sizeof(Unit),
               .units_offset = offsetof(State, units)},
    .hooks = (const Hook *const[]){&shot_hook, NULL},
    .results = WORDS("done", "miss", "hit"),

    .read_setup = read_setup,
    .begin = begin,
    .check_invariants = check_invariants,
    .strength = strength,
    .locate = locate,
    .draw = draw,
    .stage = stage,
    .result = result,
};

// The player. It takes the best shot, or else wanders.

static Action quick(const Scenario *scenario, State *view, const Style *style, Random *random) {
    Action items[256], best = {.kind = ACT_PASS};
    ActionList legal = {.items = items, .capacity = COUNT_OF(items)};
    state_list(scenario, view, &legal);
    int count = min(legal.count, legal.capacity), best_modifier = TO_HIT - die_d6.count - 1;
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

static int evaluate(const Scenario *scenario, const State *state) {
    return 400 *
           (units_left(scenario, state, SIDE_FIRST) - units_left(scenario, state, SIDE_SECOND));
}

static const Policy tiny_policy = {.quick = quick, .evaluate = evaluate};

// Stands in for src/rules/rulesets.c.
const Listing rulesets[] = {{&tiny_ruleset, .policy = &tiny_policy}, {0}};
