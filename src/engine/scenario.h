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
    int side, type;
    bool misread; // its side or type is at fault, so where it stands is not checked
} RosterEntry;

struct Scenario {
    Arena arena; // holds everything below
    const Ruleset *rules;
    const struct Policy *policy;
    const void *prepared; // what its player has worked out
    const Listing *listing;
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
    const void *counters; // for each piece, the rule set's Counter
    const Objective *objectives;
    int objective_count;
    bool objectives_by_default; // the file has no list of them
    size_t state_size;
    const State *blank;   // that a file's fields are read into
    const State *stated;  // as the file has it, before anything has been worked out or begun
    const State *opening; // NULL while it is being read
};

static inline int side_of(const Scenario *scenario, int piece) {
    return scenario->roster[piece].side;
}

static inline int type_of(const Scenario *scenario, int piece) {
    return scenario->roster[piece].type;
}

// For a rule set's `read_setup`, once the map is there: reads the fields of the terms, the
// objectives and the counters. False if memory has run out.
bool scenario_read_terms(Scenario *scenario, Setup *setup, const Node *root, Reader *reader);
// For the same. The state is zeroed but for its head, and NULL if memory has run out.
State *scenario_make_blank(Scenario *scenario, size_t size, Reader *reader);
// The keys that a unit may have.
Keys scenario_unit_keys(const Scenario *scenario);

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

// The file as it was stated, with every default left out.
json_t *scenario_write_tidily(const Scenario *scenario);
// Only `units` and `state`, which is all that differs between two states of a scenario.
json_t *scenario_write_position(const Scenario *scenario, const State *state);
// Sets `stated` and `opening`.
void scenario_read_opening(Scenario *scenario, const Node *root, Reader *reader);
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
