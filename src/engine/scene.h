// What a renderer draws and lets the user pick. web/js/types.js has the same shapes. A text that is
// NULL, a flag that is false and a number that is not `some` are left out.
#pragma once

#include "engine/points.h"

// A rule set's `draw` reads the first four, and adds to the rest through the functions below.
struct Scene {
    const Scenario *scenario;
    const State *view;
    Viewer viewer;
    const ActionList *legal; // empty unless the viewer is to move
    const char *prompt;      // if the pending step's own will not do

    Arena texts;
    json_t *pieces, *marks, *panels, *offers, *tries;
    json_t *stack; // the last piece or post, which takes counters
};

typedef struct {
    bool given;
    int value;
} Optional;

static inline Optional some(int value) {
    return (Optional){true, value};
}

// The middle of its front edge, from its piece's, and the degrees by which it is turned.
typedef struct {
    int right, behind, turn;
} StandView;

typedef struct {
    const char *id, *name, *side, *type, *at;
    int strength;
    const char *note, *status, *warning;
    Optional full;           // its figures, if it is drawn with pips
    Optional facing, spread; // in degrees
    const char *also;        // the second hex of a line
    Optional hidden;         // how many of its counters are unknown
    const char *under;       // its commander
    Optional rank, range;    // of a commander
    const char *const *badges;
    // On a table: the middle of its front, the size of a stand, and in hundredths its facing and
    // the rest of its move.
    const Point *point, *stand;
    Optional bearing, left;
    const StandView *stands;
    int stand_count;
} PieceView;

typedef struct {
    const char *id, *name, *type, *note;
    int strength;
    bool spent;
    Optional offense, defense;
} CounterView;

typedef struct {
    const char *kind, *name, *cell;
    const char *edge[2]; // the places on its two sides
    const char *holder, *side, *piece;
    Optional points, radius;
    const Point *point;
    Measure measure;
} MarkView;

typedef struct {
    const char *kind, *title, *side, *attacker;
    bool dark;
} PanelView;

typedef struct {
    const char *id, *name, *side, *note;
    int value;
    Optional goal;
    Optional passing;   // the part of a track's value that rest can take off
    const Score *parts; // what its points are for
} RowView;

typedef struct {
    const char *id, *title, *text, *rule;
    const char *const *pieces; // that it can order
    const bool *sections;      // left, centre and right
} CardView;

// One side's position on a battle board.
typedef struct {
    const char *side, *position, *note, *order, *target;
    bool secret, combined;
} PostView;

typedef struct {
    const char *gesture, *action, *label;
    const char *piece, *card, *target;
    Optional angle;    // in place of a target
    const char *cells; // it stands for an offer for each, whose action ends with that cell
    const char *menu, *warning;
    const char *routine; // the name of the choice always to take it unasked
    bool rolls, ahead, chore;
    const char *line[3]; // the areas that its left, center and right marks are toward
} OfferView;

// These texts last as long as the scene. `scene_keep` takes over the one that it is given.
const char *scene_keep(Scene *scene, Text *text);
const char *scene_say(Scene *scene, const Event *sentence);
#define SCENE_SAY(scene, ...) scene_say((scene), &(Event){.says = __VA_ARGS__})
// A value as it is typed, such as a hex's label.
const char *scene_word(Scene *scene, const ArgumentType *type, int value);
// A command of several steps is applied all or not at all.
const char *scene_command(Scene *scene, const Action *steps, int count);

// With its id, name, side, type and strength filled in.
PieceView scene_piece_of(const Scene *scene, int piece);
void scene_add_piece(Scene *scene, const PieceView *piece);
// To the last piece or post.
void scene_add_counter(Scene *scene, const CounterView *counter);
// What the last piece has written in a hex around it.
void scene_add_caption(Scene *scene, const char *cell, const char *text);

void scene_add_mark(Scene *scene, const MarkView *mark);
// The mark of an objective in a hex or an area.
MarkView scene_objective_of(Scene *scene, const Objective *objective);

// Rows, cards and posts go to the last panel.
void scene_add_panel(Scene *scene, const PanelView *panel);
void scene_add_row(Scene *scene, const RowView *row);
void scene_add_points(Scene *scene, int side, Score score, const char *note);
void scene_add_card(Scene *scene, const CardView *card);
void scene_add_post(Scene *scene, const PostView *post);

// As its kind declares it. Its piece is its first argument, if that is one, and its target the
// next.
OfferView scene_offer_of(Scene *scene, Action action);
void scene_add_offer(Scene *scene, const OfferView *offer);
// The action that a gesture stands for when it is not on offer. NULL adds none.
void scene_add_try(Scene *scene, const char *gesture, const char *pattern);
