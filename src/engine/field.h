// The table of fields. Files, defaults, the editor's forms, a roster's columns and the umpire's
// corrections all come from it.
#pragma once

#include "engine/argument.h"

#include <stddef.h>

typedef struct Field Field;
typedef struct Objective Objective;

// Where a record's fields are read from. `piece` is -1 for a record that is not a unit's, and
// `state` is NULL for one that is not in a state.
typedef struct {
    const Scenario *scenario;
    State *state;
    int piece;
    void *record;
    const Node *root, *mapping;
    Reader *reader;
} FieldSource;

// The same for writing. A `tidy` file leaves out every default.
typedef struct {
    const Scenario *scenario;
    const State *state;
    int piece;
    const void *record;
    bool tidy;
} FieldOwner;

// How a whole number stands in a file.
typedef struct {
    const char *control; // on a form; NULL for a number
    int (*read)(const Field *field, const FieldSource *source, const Node *node, int fallback);
    // NULL leaves the key out.
    json_t *(*write)(const Field *field, const Scenario *scenario, int value);
} FieldKind;

// A field with no `kind` is a value of its `argument` type, or one of its `words`, or else a
// number.
extern const FieldKind field_flag, field_decimal; // the second is kept in hundredths
extern const FieldKind field_marks;               // a list of its `words`, kept as bits
extern const FieldKind field_sides;               // a list of sides, kept as bits
extern const FieldKind field_place;               // of its `argument` type, or -1 for "destroyed"

typedef enum { IN_NOTHING, IN_INT8, IN_UINT8, IN_INT16, IN_UINT16, IN_INT32 } Storage;

// For a field that is `by_side`, `piece` is the side.
typedef int FieldRule(const Scenario *scenario, const State *state, int piece);

// A table of these ends with one that has no key. They are read in its order, so a field's rules
// may look at those before it.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the members are grouped by meaning.
struct Field {
    const char *key;
    const char *within; // the key of the mapping that it stands in, if it is not the record's own

    const FieldKind *kind;
    const ArgumentType *argument;
    const char *const *words;
    bool by_side; // it is an array, with a value for each side

    size_t offset;
    Storage storage;
    unsigned mask; // the bits that a flag or its marks take, where they share a member
    bool inverted; // the flag's bit is set for "no"

    int min, max;
    FieldRule *max_of;
    int standard; // the default, and the value wherever the field does not apply
    FieldRule *default_of;
    bool required;
    bool always; // it is written even at its default, except in a tidy file

    unsigned types; // a bit for each type of unit that has it; 0 for all
    bool (*applies)(const Scenario *scenario, const State *state, int piece);
    bool secret;  // only its owner may see it
    bool passing; // it belongs to the turn under way, and the editor drops it

    // For a default that follows from a figure that play changes: a correction that has none of
    // these keys keeps the game's value.
    const char *const *kept_without;

    // The editor's form has the fields with a label.
    const char *label;
    const char *usual;          // the default in words, where `standard` does not say it
    const char *const *choices; // for a menu, in place of its `words`
    unsigned form_types;        // those that get it on their form, if they are fewer than `types`
    unsigned of;                // the types of unit that it can name
    bool nearest;               // a new unit names the nearest of them
    const Field *parts;         // of each item of a list, or of a record if it has no label

    // Each takes the place of the kind's, for what is not one whole number. `read` is called even
    // if there is no node. Without a member or a `write`, the field is only read.
    void (*read)(const FieldSource *source, const Node *node);
    json_t *(*write)(const FieldOwner *owner);
};

#define STORAGE_OF(member)                                                                         \
    _Generic((member), int8_t: IN_INT8, uint8_t: IN_UINT8, bool: IN_UINT8, int16_t: IN_INT16,       \
             uint16_t: IN_UINT16, int32_t: IN_INT32, uint32_t: IN_INT32, bool *: IN_UINT8,          \
             int16_t *: IN_INT16, int32_t *: IN_INT32)

// Where a field is kept: {"turn", KEPT_IN(State, turn), …}
#define KEPT_IN(Record, member)                                                                    \
    .offset = offsetof(Record, member), .storage = STORAGE_OF(((Record *)0)->member)

// A unit's fields are a list that takes two macros, so that one line both makes a member and
// declares it. MEMBER(type, name, key, …) is such a line. PART(key, …) has no member of its own.
#define MEMBERS_OF(LIST) LIST(FIELD_AS_MEMBER, FIELD_AS_NOTHING)
#define SIZE_OF_MEMBERS(LIST) (0 LIST(FIELD_AS_SIZE, FIELD_AS_NOTHING))
#define UNIT_FIELDS(LIST)                                                                          \
    LIST(FIELD_IN_UNIT, FIELD_AS_PART) {                                                           \
        0                                                                                          \
    }
#define COUNTER_FIELDS(LIST)                                                                       \
    LIST(FIELD_IN_COUNTER, FIELD_AS_PART) {                                                        \
        0                                                                                          \
    }

#define FIELD_AS_MEMBER(type, name, ...) type name;
#define FIELD_AS_NOTHING(...)
#define FIELD_AS_SIZE(type, ...) +sizeof(type) // NOLINT(bugprone-macro-parentheses)
#define FIELD_AS_PART(...) {.key = __VA_ARGS__},
#define FIELD_IN_UNIT(type, name, ...) {.key = __VA_ARGS__, KEPT_IN(Unit, name)},
#define FIELD_IN_COUNTER(type, name, ...) {.key = __VA_ARGS__, KEPT_IN(Counter, name)},

// A rule set's tables. Any but `unit` and `state` may be NULL.
typedef struct {
    const Field *terms;     // of the scenario, kept in its Setup
    const Field *objective; // kept in each Objective
    const Field *counter;   // what never changes about a unit, kept in a Counter
    const Field *unit;      // what does, kept in a Unit in the state
    const Field *state;
    size_t counter_size, unit_size, units_offset;
    int objective_limit;
    // May be NULL. Fills in the objectives of a file that has no list of them, and counts them.
    int (*default_objectives)(const Scenario *scenario, Objective *objectives);
} Schema;

// The fields of a state's head. `first` gives the side that has the first turn.
#define TURN_FIELD                                                                                 \
    {                                                                                              \
        "turn", KEPT_IN(Head, turn), .min = 1, .max_of = last_turn, .standard = 1, .always = true, \
                                     .label = "Turn"                                               \
    }
#define TO_PLAY_FIELD(key, first)                                                                  \
    {                                                                                              \
        (key), KEPT_IN(Head, active), .argument = &argument_side, .default_of = (first),           \
                                      .always = true, .label = "To play"                           \
    }
#define PENDING_FIELD                                                                              \
    { "pending", .read = read_pending, .write = write_pending, .passing = true }
#define WINNER_FIELD                                                                               \
    { "winner", .read = read_winner, .write = write_winner, .passing = true }

extern const char *const clock_hours[]; // as `choices`

FieldRule last_turn;
void read_pending(const FieldSource *source, const Node *node);
json_t *write_pending(const FieldOwner *owner);
void read_winner(const FieldSource *source, const Node *node);
json_t *write_winner(const FieldOwner *owner);

#define EACH_FIELD(field, table)                                                                   \
    for (const Field *(field) = (table); (field) && (field)->key; (field)++)

// The key that it stands under in its record's own mapping.
static inline const char *field_outer_key(const Field *field) {
    return field->within ? field->within : field->key;
}

const FieldKind *field_kind(const Field *field);
bool field_applies(const Field *field, const Scenario *scenario, const State *state, int piece);
int field_default(const Field *field, const Scenario *scenario, const State *state, int piece);
// `side` is 0 unless the field is `by_side`.
int field_get(const Field *field, const void *record, int side);
// Bits are added to those that the member has.
void field_set(const Field *field, void *record, int side, int value);
// Whether any of a table's fields under that outer key is secret.
bool fields_hide(const Field *table, const char *key);

enum { KEY_LIMIT = 64 };

typedef struct {
    int count;
    const char *words[KEY_LIMIT + 1];
} Keys;

void keys_add(Keys *keys, const char *const *words);
// Adds the outer keys of a table.
void keys_add_fields(Keys *keys, const Field *table);

// The caller checks the outer keys, since several tables may share a mapping.
void fields_read(const Field *table, const FieldSource *source);
// For a record that has a mapping to itself, such as an item of a list. It has to start zeroed.
void fields_read_record(const Field *table, const FieldSource *outer, const Node *node,
                        void *record);
// Adds to `mapping`, and gives it back.
json_t *fields_write(const Field *table, const FieldOwner *owner, json_t *mapping);
json_t *fields_write_record(const Field *table, const FieldOwner *outer, const void *record);
