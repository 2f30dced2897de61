// What the side to move is asked, and the gestures that answer.
#include "board/hex_sight.h"
#include "engine/narrate.h"
#include "engine/scene.h"
#include "rules/corps/corps.h"

void corps_prompt(const Scenario *scenario, const State *view, const ActionList *legal, Text *out) {
    static const char *const asks[STEP_OVER + 1] = {
        [STEP_MOVE] = "{side}: pick a stack. Make all your moves, then bombard, then assault.",
        [STEP_BOMBARD] = "{side}: pick a stack, then a target to bombard or assault.",
        [STEP_ASSAULT] = "{side}: pick a stack, then a target to assault.",
        [STEP_RETREAT] = "{side}: pick the hex that {piece} retreats to.",
        [STEP_ADVANCE] = "{side}: choose who tries to advance, and where.",
        [STEP_LEAVE_GUNS] = "{side}: choose the hex where {piece} stays.",
        [STEP_RENEW] = "{side}: choose the one hex that the assault goes on against."};
    Actor mover = corps_to_move(scenario, view);
    const char *says =
        mover == ACTOR_DICE ? "Roll a die."
        : mover == ACTOR_NOBODY
            ? (is_side(view->winner) ? "The {side} army wins." : "The battle is drawn.")
        : legal->count == 0 ? "The {side} army is to move."
        : legal->count == 1 && legal->items[0].kind == ACT_END
            ? "{side}: nothing more can be done, so end your turn."
        : step_of(view) == STEP_MOVE && is_night(scenario, view)
            ? "{side}: nobody fights now. Make a forced march, bivouac a tired corps, or end your turn."
            : asks[step_of(view)];
    SAY(scenario, out, says, is_side(mover) ? (int)mover : view->winner,
        is_side(mover) ? unit_concerned(view) : 0);
}

// The id of the piece that a counter is drawn in.
static const char *piece_of(const Scenario *scenario, const State *view, int unit) {
    Party party;
    corps_party_of(scenario, view, unit, &party);
    return scenario->piece_ids[corps_lead_of(scenario, view, &party)];
}

static void put_label(const Scenario *scenario, json_t *offer, const char *says, int first,
                      int second) {
    Text label = {0};
    SAY(scenario, &label, says, first, second);
    put(offer, "label", string_from(&label));
}

static const struct {
    const char *gesture, *label;
    bool of_object; // the label names the object alone
} manners[ACT_COUNT] = {
    [ACT_MOVE] = {"cell", "Move {piece} to {hex}", false},
    [ACT_DETACH] = {"counter", "Detach", false},
    [ACT_BIVOUAC] = {"row", "Bivouac", false},
    [ACT_DEPLOY] = {"face", "Deploy", false},
    [ACT_PLOY] = {"command", "Ploy into column", false},
    [ACT_EXTEND] = {"command", "Extend to {hex}", true},
    [ACT_CLOSE] = {"command", "Close up at {hex}", true},
    [ACT_WHEEL] = {"command", "Wheel {hand}", true},
    [ACT_END] = {"finish", "End turn", false},
    [ACT_RETREAT] = {"cell", "{piece} retreats to {hex}", false},
    [ACT_HOLD] = {"button", "Hold, and take the loss", false},
    [ACT_ADVANCE] = {"button", "{piece} to {hexes}", false},
    [ACT_STAY] = {"finish", "Do not advance", false},
    [ACT_LEAVE] = {"button", "At {hex}", true},
    [ACT_RENEW] = {"button", "Go on against {hex}", false},
};

static void offer_action(const Scenario *scenario, const State *view, Action action, Scene *scene) {
    json_t *offer = scene_offer(scene, scenario, view, manners[action.kind].gesture, &action, 1);
    put_label(scenario, offer, manners[action.kind].label,
              manners[action.kind].of_object ? action.object : action.subject, action.object);
    if (action.kind == ACT_BIVOUAC)
        put_string(offer, "target", scenario->setup->corps_ids[action.subject]);
    else if (action.kind <= ACT_WHEEL || action.kind == ACT_RETREAT)
        put_string(offer, "piece", piece_of(scenario, view, action.subject));
    if (action.kind == ACT_MOVE || action.kind == ACT_RETREAT)
        put(offer, "target", argument_to_json(&argument_hex, scenario, action.object));
    else if (action.kind == ACT_DETACH)
        put_string(offer, "target", scenario->piece_ids[action.subject]);
    else if (action.kind == ACT_DEPLOY)
        put_number(offer, "target", (json_int_t)(action.object % 12) * DEGREES_AN_HOUR);
}

typedef struct {
    const Scenario *scenario;
    const State *view;
    Scene *scene;
    int lead;
    Cell target; // the hex that is pointed at
    bool early;  // someone has yet to move
} Aim;

static void offer_fight(const Aim *aim, const Action *steps, int count, const char *says,
                        int hexes) {
    const Spot *spot = spot_at(aim->view, aim->target);
    json_t *offer = scene_offer(aim->scene, aim->scenario, aim->view, "target", steps, count);
    put_label(aim->scenario, offer, says, hexes, 0);
    put_string(offer, "piece", aim->scenario->piece_ids[aim->lead]);
    put_string(
        offer, "target",
        piece_of(aim->scenario, aim->view, spot->line != NO_UNIT ? spot->line : spot->first));
    put(offer, "rolls", json_true());
    put_string(offer, "warning",
               aim->early ? "Some stacks have not moved, and nothing moves after the first shot."
                          : NULL);
}

static void offer_bombardment(const Aim *aim, int hexes, const char *says) {
    Action fire = {.kind = ACT_BOMBARD, .subject = aim->lead, .object = hexes};
    if (corps_check(aim->scenario, aim->view, fire, NULL))
        offer_fight(aim, &fire, 1, says, hexes);
}

static void offer_assaults(const Aim *aim, int hexes) {
    Action together = {.kind = ACT_ASSAULT, .subject = hexes}, steps[COMMAND_STEP_LIMIT];
    if (!corps_may_join(aim->scenario, aim->view, aim->lead, hexes, NULL) ||
        !corps_may_fight(aim->scenario, aim->view, NULL))
        return;
    Party all, own, committed, alone = {0};
    corps_all_attackers(aim->scenario, aim->view, hexes, &all);
    corps_stack_of(aim->scenario, aim->view, aim->lead, 0, &own);
    corps_marked(aim->view, COMMITTED, &committed);
    EACH_IN(unit, &own) {
        if (alone.count == COMMAND_STEP_LIMIT ||
            !corps_may_join(aim->scenario, aim->view, unit, hexes, NULL))
            continue;
        steps[alone.count] = (Action){.kind = ACT_COMMIT, .subject = unit, .object = hexes};
        enlist(&alone, unit);
    }
    int count = alone.count;
    steps[count - 1].kind = ACT_ATTACK;
    // A house rule may forbid either and allow the other.
    if (corps_check(aim->scenario, aim->view, together, NULL))
        offer_fight(aim, &together, 1,
                    all.count > count ? "Assault {hexes} with all in reach" : "Assault {hexes}",
                    hexes);
    if (all.count > count && committed.count == 0 && is_troops(aim->scenario, aim->lead) &&
        corps_assault_is_allowed(aim->scenario, aim->view, &alone, hexes, NULL))
        offer_fight(aim, steps, count, "Assault {hexes} alone", hexes);
}

// Fire along a line's front does not reach an enemy on its flank or in its rear.
static bool is_in_front(const Aim *aim, Line line) {
    Ring ring = corps_ring_of(aim->scenario, line);
    return aim->target == ring.cells[0] || aim->target == ring.cells[1] ||
           aim->target == ring.cells[2];
}

// The page shows the first offer on a target, and the others as its alternatives.
static void offer_targets(Aim *aim) {
    Line line = corps_line_of(aim->scenario, aim->view, aim->lead);
    int sets[RING_LIMIT], count = 0;
    if (line.right == NO_CELL)
        sets[count++] = hexes_of(aim->target, NO_CELL);
    else
        count = corps_line_targets(aim->scenario, aim->view, aim->lead, sets);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            if (first_hex(sets[i]) != aim->target && second_hex(sets[i]) != aim->target)
                continue;
            if (pass == 0)
                offer_bombardment(aim, sets[i],
                                  line.front == IN_COLUMN ? "Bombard {hexes}"
                                  : line.right == NO_CELL
                                      ? "Bombard {hexes}, and assault no other"
                                      : "Bombard {hexes}, bound to assault next");
            else
                offer_assaults(aim, sets[i]);
        }
        if (pass == 0 && line.right != NO_CELL && is_in_front(aim, line))
            offer_bombardment(aim, 0, "Bombard the whole front, and not assault");
    }
}

static void offer_fights(const Scenario *scenario, const State *view, Scene *scene) {
    Aim aim = {.scenario = scenario, .view = view, .scene = scene};
    Party party;
    for (int unit = 0; unit < view->unit_count && step_of(view) == STEP_MOVE; unit++)
        aim.early |= is_fielded(scenario, view, unit, view->active) &&
                     !has_mark(view, unit, MOVED) && !corps_is_engaged(scenario, view, unit, false);
    for (aim.lead = 0; aim.lead < view->unit_count; aim.lead++) {
        if (!corps_leads(scenario, view, aim.lead, &party) || !is_combat(scenario, aim.lead))
            continue;
        Line line = corps_line_of(scenario, view, aim.lead);
        Ring ring = corps_ring_of(scenario, (Line){line.left, line.right, max(line.front, 0)});
        for (int i = 0; i < (line.right == NO_CELL ? ring.count : ring.front_count); i++) {
            aim.target = ring.cells[i];
            if (is_held_by(view, aim.target, enemy_of(view->active)))
                offer_targets(&aim);
        }
    }
}

void corps_offer(const Scenario *scenario, const State *view, const ActionList *legal,
                 Scene *scene) {
    for (int i = 0; i < legal->count; i++)
        if (manners[legal->items[i].kind].gesture)
            offer_action(scenario, view, legal->items[i], scene);
    if (step_of(view) <= STEP_ASSAULT)
        offer_fights(scenario, view, scene);
    put_string(scene->tries, "cell",
               step_of(view) == STEP_RETREAT ? "retreat {piece} {target}"
                                             : "move {piece} {target}");
    put_string(scene->tries, "target", "attack {piece} {cell}");
}
