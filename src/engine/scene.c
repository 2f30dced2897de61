#include "engine/scene.h"

#include "engine/grammar.h"
#include "engine/narrate.h"
#include "engine/objectives.h"
#include "engine/picture.h"

#include <string.h>

const char *scene_keep(Scene *scene, Text *text) {
    const char *kept = arena_copy(&scene->texts, text_of(text));
    text_free(text);
    return kept;
}

const char *scene_say(Scene *scene, const Event *sentence) {
    Text text = {0};
    narrate(scene->scenario, sentence, &text);
    return scene_keep(scene, &text);
}

const char *scene_word(Scene *scene, const ArgumentType *type, int value) {
    Text text = {0};
    argument_write(type, scene->scenario, value, &text);
    return scene_keep(scene, &text);
}

const char *scene_command(Scene *scene, const Action *steps, int count) {
    Text command = {0};
    for (int i = 0; i < count; i++) {
        text_add(&command, i > 0 ? "; " : "");
        action_format(scene->scenario, scene->view, steps[i], &command);
    }
    return scene_keep(scene, &command);
}

static json_t *number(Optional optional) {
    return optional.given ? json_integer(optional.value) : NULL;
}

static json_t *flag(bool set) {
    return set ? json_true() : NULL;
}

static json_t *pair(const Point *point) {
    return point ? json_pack("[ii]", point->x, point->y) : NULL;
}

static json_t *stand_to_json(const StandView *stand) {
    return json_pack("[iio*]", stand->right, stand->behind,
                     stand->turn != 0 ? json_integer(stand->turn) : NULL);
}

static json_t *last_of(json_t *list) {
    return json_array_get(list, json_array_size(list) - 1);
}

static void add_to(json_t *owner, const char *key, json_t *item) {
    if (!json_object_get(owner, key))
        put(owner, key, json_array());
    append(json_object_get(owner, key), item);
}

PieceView scene_piece_of(const Scene *scene, int piece) {
    const Scenario *scenario = scene->scenario;
    return (PieceView){.id = scenario->piece_ids[piece],
                       .name = scenario->roster[piece].name,
                       .side = scenario->sides[side_of(scenario, piece)],
                       .type = scenario->rules->types[type_of(scenario, piece)],
                       .strength = scenario->rules->strength(scenario, scene->view, piece)};
}

void scene_add_piece(Scene *scene, const PieceView *piece) {
    json_t *drawn = json_pack("{ss ss ss ss ss si ss}", "id", piece->id, "name", piece->name,
                              "side", piece->side, "type", piece->type, "at", piece->at, "strength",
                              piece->strength, "note", piece->note ? piece->note : "");
    put_string(drawn, "status", piece->status);
    put_string(drawn, "warning", piece->warning);
    put(drawn, "full", number(piece->full));
    put(drawn, "facing",
        piece->bearing.given ? from_hundredths(piece->bearing.value) : number(piece->facing));
    put(drawn, "spread", number(piece->spread));
    put_string(drawn, "also", piece->also);
    put(drawn, "hidden", number(piece->hidden));
    put_string(drawn, "under", piece->under);
    put(drawn, "rank", number(piece->rank));
    put(drawn, "range", number(piece->range));
    put(drawn, "badges", from_words(piece->badges));
    put(drawn, "point", pair(piece->point));
    put(drawn, "stand", pair(piece->stand));
    put(drawn, "left", piece->left.given ? from_hundredths(piece->left.value) : NULL);
    put(drawn, "stands", piece->stands ? json_array() : NULL);
    for (int i = 0; piece->stands && i < piece->stand_count; i++)
        add_to(drawn, "stands", stand_to_json(&piece->stands[i]));
    append(scene->pieces, drawn);
    scene->stack = last_of(scene->pieces);
}

void scene_add_counter(Scene *scene, const CounterView *counter) {
    Point ratings = {counter->offense.value, counter->defense.value};
    add_to(scene->stack, "counters",
           json_pack("{ss ss ss si ss so* so*}", "id", counter->id, "name", counter->name, "type",
                     counter->type, "strength", counter->strength, "note",
                     counter->note ? counter->note : "", "spent", flag(counter->spent), "ratings",
                     pair(counter->offense.given ? &ratings : NULL)));
}

void scene_add_caption(Scene *scene, const char *cell, const char *text) {
    add_to(last_of(scene->pieces), "around", json_pack("{ss ss}", "cell", cell, "text", text));
}

void scene_add_mark(Scene *scene, const MarkView *mark) {
    append(scene->marks,
           json_pack("{ss ss* ss* so* ss* ss* ss* so* so* so* so*}", "kind", mark->kind, "name",
                     mark->name, "cell", mark->cell, "edge",
                     mark->edge[0] ? json_pack("[ss]", mark->edge[0], mark->edge[1]) : NULL,
                     "holder", mark->holder, "side", mark->side, "piece", mark->piece, "points",
                     number(mark->points), "radius", number(mark->radius), "point",
                     pair(mark->point), "measure", measure_to_json(&mark->measure)));
}

MarkView scene_objective_of(Scene *scene, const Objective *objective) {
    const Scenario *scenario = scene->scenario;
    const ArgumentType *place = scenario->rules->fields.objective->argument;
    Actor holder = scenario->rules->holder(scenario, scene->view, objective);
    return (MarkView){.kind = "objective",
                      .name = objective->name,
                      .cell = place ? scene_word(scene, place, objective->at) : NULL,
                      .holder = is_side(holder) ? scenario->sides[holder] : NULL,
                      .side = objective->side < 0 ? NULL : scenario->sides[objective->side],
                      .points = some(objective->points)};
}

void scene_add_panel(Scene *scene, const PanelView *panel) {
    append(scene->panels,
           json_pack("{ss ss ss* ss* so*}", "kind", panel->kind, "title", panel->title, "side",
                     panel->side, "attacker", panel->attacker, "dark", flag(panel->dark)));
}

void scene_add_row(Scene *scene, const RowView *row) {
    const Score *score = row->parts;
    json_t *parts = score ? json_pack("{si si si}", "start", score->start, "ground", score->ground,
                                      "enemy", score->enemy)
                          : NULL;
    add_to(last_of(scene->panels), "rows",
           json_pack("{ss* ss* ss si ss so* so* so*}", "id", row->id, "name", row->name, "side",
                     row->side, "value", row->value, "note", row->note ? row->note : "", "goal",
                     number(row->goal), "passing", number(row->passing), "parts", parts));
}

void scene_add_points(Scene *scene, int side, Score score, const char *note) {
    scene_add_row(scene, &(RowView){.side = scene->scenario->sides[side],
                                    .note = note,
                                    .value = score_total(score),
                                    .parts = &score});
}

void scene_add_card(Scene *scene, const CardView *card) {
    const bool *in = card->sections;
    add_to(last_of(scene->panels), "cards",
           json_pack("{ss ss ss ss so so*}", "id", card->id, "title", card->title, "text",
                     card->text, "rule", card->rule, "pieces", from_words(card->pieces), "sections",
                     in ? json_pack("[bbb]", in[0], in[1], in[2]) : NULL));
}

void scene_add_post(Scene *scene, const PostView *post) {
    json_t *panel = last_of(scene->panels);
    add_to(panel, "posts",
           json_pack("{ss ss s[] ss ss* ss* so* so*}", "side", post->side, "position",
                     post->position, "counters", "note", post->note ? post->note : "", "order",
                     post->order, "target", post->target, "secret", flag(post->secret), "combined",
                     flag(post->combined)));
    scene->stack = last_of(json_object_get(panel, "posts"));
}

static const char *label_of(Scene *scene, const ActionKind *kind, Action action) {
    if (kind->arguments[0] == &argument_piece && !strstr(kind->label, "{piece}"))
        return SCENE_SAY(scene, kind->label, action.object, action.extra);
    return SCENE_SAY(scene, kind->label, action.subject, action.object, action.extra);
}

OfferView scene_offer_of(Scene *scene, Action action) {
    const ActionKind *kind = scene->scenario->rules->actions[action.kind];
    OfferView offer = {
        .gesture = kind->gesture, .action = scene_command(scene, &action, 1), .rolls = kind->rolls};
    offer.label = kind->label ? label_of(scene, kind, action) : offer.action;
    if (kind->arguments[0] != &argument_piece)
        return offer;
    const ArgumentType *target = kind->arguments[1];
    offer.piece = scene->scenario->piece_ids[action.subject];
    if (target == &argument_hour)
        offer.angle = some(action.object % 12 * 360 / 12);
    else if (target)
        offer.target = scene_word(scene, target, action.object);
    return offer;
}

void scene_add_offer(Scene *scene, const OfferView *offer) {
    json_t *drawn =
        json_pack("{ss ss ss ss* ss* ss* ss* ss* ss* ss* so* so* so*}", "gesture", offer->gesture,
                  "action", offer->action, "label", offer->label, "piece", offer->piece, "card",
                  offer->card, "target", offer->target, "cells", offer->cells, "menu", offer->menu,
                  "warning", offer->warning, "routine", offer->routine, "rolls", flag(offer->rolls),
                  "ahead", flag(offer->ahead), "chore", flag(offer->chore));
    put(drawn, "target", number(offer->angle));
    put_filled(drawn, "line",
               json_pack("{ss* ss* ss*}", "left", offer->line[0], "center", offer->line[1], "right",
                         offer->line[2]));
    append(scene->offers, drawn);
}

void scene_add_try(Scene *scene, const char *gesture, const char *pattern) {
    put_string(scene->tries, gesture, pattern);
}
