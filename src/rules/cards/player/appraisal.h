// How `quick` values things, in thousandths of a flag. All dice come from the real ruling, so it
// responds to the house rules and to changed figures.
#pragma once

#include "ai/policy.h"
#include "rules/cards/state.h"

enum { FLAG_WORTH = 1000, WIN_WORTH = 10 * FLAG_WORTH, DICE_APPRAISED = 10 };

// What flags do to a target.
typedef enum { ROOM_BEHIND, HEMMED_IN, NEAR_THE_EDGE, ON_THE_EDGE, FOOTING_COUNT } Footing;

typedef struct Appraisal Appraisal;
Preparation cards_prepare;

static inline const Appraisal *appraisal_of(const Scenario *scenario) {
    return scenario->prepared;
}

// What so many dice are likely to cost the target.
int cards_roll_worth(const Scenario *scenario, const State *state, int target, int dice);

// By the dice that are rolled at a piece: their worth, and the thousandths of rolls that destroy
// it.
typedef struct {
    Footing footing;
    const int16_t *worth, *kill;
} Prospects;

Prospects cards_prospects(const Scenario *scenario, const State *state, int target);

typedef struct {
    int target; // or NO_PIECE
    int worth;
} Attack;

// The best battle of an ordered unit from where it stands.
Attack cards_best_attack(const Scenario *scenario, const State *state, int unit);
// What one enemy could do to a piece on its next turn, moving first if that helps.
int cards_threat_dice(const Scenario *scenario, const State *state, int enemy, int piece);
int cards_threat(const Scenario *scenario, const State *state, int enemy, int piece);
// What a piece is likely to suffer on the enemy's next turn.
int cards_danger(const Scenario *scenario, const State *state, int piece);
// How well a piece stands as it faces now: objectives and nearness to the fight, less its worry.
int cards_safe_standing(const Scenario *scenario, const State *state, int piece,
                        const Style *style);
int cards_worry(const Scenario *scenario, const State *state, int piece, const Style *style);
int cards_standing(const Scenario *scenario, const State *state, int piece, const Style *style);
