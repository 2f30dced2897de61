// A rule set's data file: its rules, switches and figures, as one scenario has chosen them.
#pragma once

#include "base/embedded.h"
#include "base/json.h"
#include "document/reader.h"

enum { NO_SWITCH = -1, SETTING_VALUE_LIMIT = 16 };

// For a rule set's list of X(RULE_MOVE, "base.move"): the enum, and the array of ids.
#define RULE_INDEX(index, id) index,
#define RULE_ID(index, id) id,

// Who last chose a switch. When two switches clash, the less insistent choice gives way.
typedef enum { CHOSEN_BY_DEFAULT, CHOSEN_BY_SCENARIO, CHOSEN_BY_USER, CHOSEN_BY_LAB } Chooser;

typedef struct {
    const char *name, *title, *text;
    int needs, excludes;
    bool standard, on;
    bool works_unseen; // it can change a game without any rule of its own being told
    Chooser chooser;
    Location location;
} Switch;

// What a rule keeps from the other player: a hand of cards, which can be hidden while play goes
// on, or something of his side's on the map.
typedef enum { HIDES_NOTHING, HIDES_CARDS, HIDES_SIDE } Hiding;
extern const char *const hiding_names[];

typedef struct {
    const char *id, *title, *text, *chapter;
    const char **readings;
    int governor; // its switch, or NO_SWITCH for a base rule
    Hiding hides;
    bool must_fire;
    bool optional; // a user's house rule may leave it out
} Rule;

typedef struct {
    int count;
    int at[SETTING_VALUE_LIMIT];
} Values;

// One figure, or one cell of a table, which is named ROW.COLUMN.
typedef struct {
    const char *name, *text;
    int lowest, highest, step, shortest, longest;
    bool yes_no, decimal; // a decimal is kept in hundredths
    const char **words;   // if there are, a value is the index of one
    Values values, standard;
    Values given;  // before any house rule of the user's has changed it
    bool insisted; // by the user, for this game
    int line;      // where the scenario has set it, or 0
} Setting;

typedef struct {
    const EmbeddedFile *file;
    const char *title;
    int revision;
    int single_count; // of the settings, the first so many stand in no table
    int rule_count, switch_count, setting_count;
    Rule *rules;
    bool *rules_in_force;
    Switch *switches;
    Setting *settings;
    const char **switch_names, **setting_names;
    int built_in_rules; // the rules of the scenario's own house rules follow them
    int house_rule_count, clause_count;
    struct HouseRule *house_rules;
    const struct Clause *clauses; // those that are in force
} Rulebook;

static inline bool in_force(const Rulebook *book, int rule) {
    return book->rules_in_force[rule];
}

// The data must list exactly `rule_ids`, in that order, so that the code's indices hold.
bool rulebook_read(Rulebook *book, const Node *source, const char *const *rule_ids, Reader *reader);

// The file is parsed again for what is seldom needed, such as the tables' layout and the editor's
// forms, since its tree is larger than all the rest of a game. NULL if memory has run out.
const Node *rulebook_source(const Rulebook *book, Arena *arena);

// The most that any rule in force hides.
Hiding rulebook_hiding(const Rulebook *book);
// The title of the rule with an id, or else that id.
const char *rulebook_title_of(const Rulebook *book, const char *id);
// The rulebook for people, with the figures in force filled into its texts.
json_t *rulebook_to_json(const Rulebook *book);
// Fills each {setting} in a text with its value.
void rulebook_fill_in(const Rulebook *book, const char *text, Text *out);
