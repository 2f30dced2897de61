// What the side to move is asked, and the gestures that answer.
#include "engine/scene.h"
#include "rules/corps/corps.h"

const char *corps_prompt(Scene *scene) {
    const State *view = scene->view;
    const ActionList *legal = scene->legal;
    if (legal->count == 1 && legal->items[0].kind == ACT_END)
        return SCENE_SAY(scene, "{side}: nothing more can be done, so end your turn.",
                         view->active);
    if (step_of(view) == STEP_MOVE && is_night(scene->scenario, view))
        return SCENE_SAY(
            scene,
            "{side}: nobody fights now. Make a forced march, bivouac a tired corps, or end your turn.",
            view->active);
    return NULL;
}

// The id of the piece that a counter is drawn in.
static const char *piece_of(const Scenario *scenario, const State *view, int unit) {
    Party party;
    corps_party_of(scenario, view, unit, &party);
    return scenario->piece_ids[corps_lead_of(scenario, view, &party)];
}

// Only some gestures point at a target, and a button belongs to no piece.
static void offer_action(Scene *scene, Action action) {
    const Scenario *scenario = scene->scenario;
    OfferView offer = scene_offer_of(scene, action);
    bool on_map = offer.piece && action.kind != ACT_ADVANCE && action.kind != ACT_LEAVE;
    offer.piece = on_map ? piece_of(scenario, scene->view, action.subject) : NULL;
    if (action.kind == ACT_BIVOUAC)
        offer.target = scenario->setup->corps_ids[action.subject];
    else if (action.kind == ACT_DETACH)
        offer.target = scenario->piece_ids[action.subject];
    else if (action.kind != ACT_MOVE && action.kind != ACT_RETREAT)
        offer.target = NULL;
    scene_add_offer(scene, &offer);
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
    int target = spot->line != NO_UNIT ? spot->line : spot->first;
    OfferView offer = {"target",
                       scene_command(aim->scene, steps, count),
                       SCENE_SAY(aim->scene, says, hexes),
                       .piece = aim->scenario->piece_ids[aim->lead],
                       .target = piece_of(aim->scenario, aim->view, target),
                       .rolls = true};
    if (aim->early)
        offer.warning = "Some stacks have not moved, and nothing moves after the first shot.";
    scene_add_offer(aim->scene, &offer);
}

static void offer_bombardment(const Aim *aim, int hexes, const char *says) {
    Action fire = {.kind = ACT_BOMBARD, .subject = aim->lead, .object = hexes};
    if (state_check(aim->scenario, aim->view, fire, NULL))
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
    if (state_check(aim->scenario, aim->view, together, NULL))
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

static void offer_fights(Scene *scene) {
    const Scenario *scenario = scene->scenario;
    const State *view = scene->view;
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

// A fight has no gesture of its own, since it is offered from each stack that could begin it.
void corps_offer(Scene *scene) {
    const ActionList *legal = scene->legal;
    int step = step_of(scene->view);
    for (int i = 0; i < legal->count; i++)
        if (scene->scenario->rules->actions[legal->items[i].kind]->gesture)
            offer_action(scene, legal->items[i]);
    if (step <= STEP_ASSAULT)
        offer_fights(scene);
    scene_add_try(scene, "cell",
                  step == STEP_RETREAT ? "retreat {piece} {target}" : "move {piece} {target}");
    scene_add_try(scene, "target", "attack {piece} {cell}");
}
