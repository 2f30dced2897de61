// A battle as loaded: the rules in force, the roster, the rule set's setup and the opening state.
#pragma once

#include "engine/backdrop.h"
#include "engine/lesson.h"
#include "engine/rulebook.h"
#include "engine/ruleset.h"

enum { SCENARIO_FORMAT = 1, SCENARIO_MEBIBYTES = 8, UNIT_LIMIT = 1000, TURN_LIMIT = 1000 };

#define SCENARIO_LIMIT ((SizeLimit){"a scenario", SCENARIO_MEBIBYTES})

typedef struct AreaMap AreaMap;
typedef struct HexMap HexMap;
typedef struct TableMap TableMap;

typedef struct {
    const char *name; // its id, if it was given none
    int side;
} RosterEntry;

struct Scenario {
    Arena arena; // holds everything below
    const Ruleset *rules;
    Rulebook book;
    const char *name, *date, *briefing; // the last two may be NULL
    int minutes;                        // of playing time; 0 if not stated
    int turn_limit;
    int attacker;                      // the side that has to force the issue
    const char *sides[SIDE_COUNT + 1]; // ids, in lower case
    const char *sides_as_typed[SIDE_COUNT], *side_names[SIDE_COUNT];
    int piece_count;
    const char **piece_ids; // ends with NULL
    RosterEntry *roster;
    const HexMap *hexes;   // if the battlefield is one of hexes
    const TableMap *table; // if it is a measured table
    const AreaMap *areas;  // if it is one of areas
    Backdrop backdrop;
    Lesson lesson;

    const Setup *setup;
    size_t state_size;
    const State *opening;
};

static inline int side_of(const Scenario *scenario, int piece) {
    return scenario->roster[piece].side;
}

// What the user changes on top of the file. The lists hold strings, and may be NULL.
typedef struct {
    const json_t *on, *off, *set;
    const json_t *arm; // of the lab, with the same three lists, which overrule the rest
} Overrides;

// Both give NULL if there is any fault.
Scenario *scenario_read(const Node *root, const Overrides *overrides, Diagnostics *diagnostics);
Scenario *scenario_parse(const char *bytes, size_t size, const Overrides *overrides,
                         Diagnostics *diagnostics);
Scenario *scenario_from_json(const json_t *json, Diagnostics *diagnostics);
// A scenario with nothing in it but a rule set's rulebook.
Scenario *scenario_of_rules(const char *ruleset, const Overrides *overrides,
                            Diagnostics *diagnostics);
void scenario_free(Scenario *scenario);

// The scenario file that opens at `state`. With `all_figures`, it states even the defaults.
json_t *scenario_write(const Scenario *scenario, const State *state, bool all_figures);

// The same, with no key that the reader can do without.
json_t *scenario_write_tidily(const Scenario *scenario, const State *state);
// Only `units` and `state`, which is all that differs between two states of a scenario.
json_t *scenario_write_position(const Scenario *scenario, const State *state);
const State *scenario_read_position(const Scenario *scenario, const Node *position, Reader *reader);

// A value for each side, from a mapping by side or from one value for both. Either may be NULL.
void read_by_side(Reader *reader, const Scenario *scenario, const Node *node,
                  const Node *values[SIDE_COUNT]);
json_t *numbers_by_side(const Scenario *scenario, json_int_t first, json_int_t second);

// A side, or ACTOR_NOBODY for "nobody" and for no node.
Actor read_side_or_nobody(Reader *reader, const Scenario *scenario, const Node *node);

static inline const char *side_or_nobody(const Scenario *scenario, int side) {
    return is_side(side) ? scenario->sides[side] : "nobody";
}

// Leaves the key out for a piece below 0.
static inline void put_piece(const Scenario *scenario, json_t *object, const char *key, int piece) {
    put_string(object, key, piece < 0 ? NULL : scenario->piece_ids[piece]);
}
