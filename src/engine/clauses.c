// The clauses of a user's house rule, to and from a file, and in words.
#include "base/json.h"
#include "engine/house_rules.h"
#include "engine/ruling.h"

#include <stdio.h>

enum { HOOK_LIMIT = 8, MODIFIER_LIMIT = 10, BOUND_LIMIT = 10000 };

// The facts that a condition may name. The side that acts comes first.
typedef struct {
    char spelt[FACT_LIMIT][WORD_LIMIT + 1];
    const char *names[FACT_LIMIT + 2];
    int facts[FACT_LIMIT + 1];
} Askable;

static void list_askable(const Hook *hook, Askable *askable) {
    *askable = (Askable){.names = {"side"}, .facts = {FACT_OF_SIDE}};
    for (int i = 0, count = 1; i < hook->kind->fact_count; i++) {
        const Fact *fact = &hook->kind->facts[i];
        if (fact->list)
            continue;
        snprintf(askable->spelt[i], WORD_LIMIT + 1, "%s%s%s", fact->name, fact->group ? "-" : "",
                 fact->group ? fact->group : "");
        askable->names[count] = askable->spelt[i];
        askable->facts[count++] = i;
    }
}

static const char *name_of(const Askable *askable, int fact) {
    int index = 0;
    while (askable->facts[index] != fact)
        index++;
    return askable->names[index];
}

// NULL for a number.
static const char *const *words_of(const Scenario *scenario, const Hook *hook, int fact) {
    static const char *const no_yes[] = {"no", "yes", NULL};
    return fact == FACT_OF_SIDE             ? scenario->sides
           : hook->kind->facts[fact].yes_no ? no_yes
                                            : hook->kind->facts[fact].words;
}

static int scale_of(const Hook *hook, int fact) {
    return hook->kind->facts[fact].decimal ? WHOLE : 1;
}

static int read_bound(Reader *reader, const Node *node, int scale, int fallback) {
    return scale == WHOLE ? read_hundredths(reader, node, BOUND_LIMIT, fallback)
                          : read_number(reader, node, -BOUND_LIMIT, BOUND_LIMIT, fallback);
}

static Condition read_condition(const Scenario *scenario, const Hook *hook, int fact,
                                const Node *node, Reader *reader) {
    Condition condition = {.fact = fact, .lowest = INT32_MIN, .highest = INT32_MAX};
    const char *const *words = words_of(scenario, hook, fact);
    for (int i = 0; words && i < node_length(node); i++)
        condition.words |=
            1U << (fact != FACT_OF_SIDE && hook->kind->facts[fact].yes_no
                       ? read_flag(reader, node_item(node, i), true)
                       : read_keyword(reader, node_item(node, i), node->name, words, 0));
    if (!words) {
        bool range = node->kind == NODE_MAPPING && read_mapping(reader, node, WORDS("from", "to"));
        int scale = scale_of(hook, fact);
        condition.lowest =
            read_bound(reader, range ? node_get(node, "from") : node, scale, INT32_MIN);
        condition.highest =
            range ? read_bound(reader, node_get(node, "to"), scale, INT32_MAX) : condition.lowest;
    }
    if (condition.lowest > condition.highest && condition.lowest != INT32_MIN)
        diagnose(reader->diagnostics, node->location, "\"from\" is above \"to\"; swap them");
    else if (!condition.words && condition.lowest == INT32_MIN && condition.highest == INT32_MAX)
        diagnose(reader->diagnostics, node->location, "say what %s must be, or leave it out",
                 node->name);
    return condition;
}

static void read_conditions(const Scenario *scenario, Clause *clause, const Node *when,
                            Reader *reader) {
    Askable askable;
    list_askable(clause->hook, &askable);
    int count = read_pairs(reader, when);
    clause->conditions = read_room(reader, count + 1, sizeof(Condition));
    for (int i = 0; clause->conditions && i < count; i++) {
        int named = read_keyword(reader, node_key(when, i), "fact", askable.names, -1);
        if (named >= 0)
            clause->conditions[clause->condition_count++] = read_condition(
                scenario, clause->hook, askable.facts[named], node_value(when, i), reader);
    }
}

// A brace in the user's title would be taken for a gap in the sentence.
static const char *sentence(Reader *reader, const char *format, ...) FORMATS(2, 3);
static const char *sentence(Reader *reader, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < text.length; i++)
        text.chars[i] = (char)(text.chars[i] == '{'   ? '('
                               : text.chars[i] == '}' ? ')'
                                                      : text.chars[i]);
    return keep_text(reader, &text);
}

static bool read_changes(Clause *clause, const Node *node, const char *title, Reader *reader) {
    const char *const *results = clause->hook->results;
    if (!node)
        return false;
    if (!results)
        return !diagnose(reader->diagnostics, node->location,
                         "the result of %s cannot be changed; leave this out", clause->hook->title);
    int count = read_pairs(reader, node);
    for (int i = 0; i < count; i++) {
        int from = read_keyword(reader, node_key(node, i), "result", results, 0);
        clause->becomes[from] = read_keyword(reader, node_value(node, i), "result", results, 0);
        clause->says_change[from] = sentence(reader, "%s: \"%s\" becomes \"%s\".", title,
                                             results[from], results[clause->becomes[from]]);
    }
    return count > 0;
}

Clause clause_read(const Scenario *scenario, const Node *node, const char *title, Reader *reader) {
    const Hook *const *hooks = scenario->rules->hooks;
    const char *names[HOOK_LIMIT + 1] = {0};
    for (int i = 0; i < HOOK_LIMIT && hooks[i]; i++)
        names[i] = hooks[i]->name;
    read_mapping(reader, node, WORDS("in", "when", "add", "forbid", "change"));
    const Node *add = node_get(node, "add"), *forbid = node_get(node, "forbid");
    Clause clause = {.hook = hooks[read_keyword(reader, node_get(node, "in"), "ruling", names, 0)],
                     .adds = read_number(reader, add, -MODIFIER_LIMIT, MODIFIER_LIMIT, add != NULL),
                     .forbids = read_flag(reader, forbid, false),
                     .says = sentence(reader, "%s", title),
                     .says_refusal =
                         sentence(reader, "The house rule \"%s\" forbids this.", title)};
    read_conditions(scenario, &clause, node_get(node, "when"), reader);
    bool changes = read_changes(&clause, node_get(node, "change"), title, reader);
    if (add && clause.hook->total == NO_TOTAL)
        diagnose(reader->diagnostics, add->location, "%s has no roll to add to; leave this out",
                 clause.hook->title);
    if (forbid && clause.forbids && !clause.hook->may_forbid)
        diagnose(reader->diagnostics, forbid->location, "%s cannot be forbidden; leave this out",
                 clause.hook->title);
    if (clause.adds == 0 && !clause.forbids && !changes)
        diagnose(reader->diagnostics, node->location,
                 "this clause does nothing; give it add, forbid or change");
    return clause;
}

static json_t *write_bound(const Hook *hook, int fact, int bound) {
    return bound == INT32_MIN || bound == INT32_MAX
               ? NULL
               : from_hundredths(bound * (WHOLE / scale_of(hook, fact)));
}

static json_t *write_condition(const Scenario *scenario, const Hook *hook, const Condition *one) {
    if (one->words)
        return from_marks((int)one->words, words_of(scenario, hook, one->fact));
    return json_pack("{so* so*}", "from", write_bound(hook, one->fact, one->lowest), "to",
                     write_bound(hook, one->fact, one->highest));
}

json_t *clause_write(const Scenario *scenario, const Clause *clause) {
    Askable askable;
    list_askable(clause->hook, &askable);
    json_t *written = json_pack("{ss}", "in", clause->hook->name), *when = json_object(),
           *changes = json_object();
    for (const Condition *one = clause->conditions;
         one < clause->conditions + clause->condition_count; one++)
        put(when, name_of(&askable, one->fact), write_condition(scenario, clause->hook, one));
    for (int from = 0; from < RESULT_LIMIT; from++)
        if (clause->says_change[from])
            put_string(changes, clause->hook->results[from],
                       clause->hook->results[clause->becomes[from]]);
    put_filled(written, "when", when);
    put_unless_zero(written, "add", clause->adds);
    if (clause->forbids)
        put(written, "forbid", json_true());
    put_filled(written, "change", changes);
    return written;
}

static void say_condition(const Scenario *scenario, const Hook *hook, const Condition *one,
                          Text *out) {
    const char *const *words = words_of(scenario, hook, one->fact);
    for (int i = 0, said = 0; words && words[i]; i++)
        if (one->words >> i & 1)
            text_format(out, "%s%s", said++ > 0 ? " or " : "", words[i]);
    if (words)
        return;
    double scale = scale_of(hook, one->fact);
    if (one->lowest == one->highest)
        text_format(out, "%g", one->lowest / scale);
    else if (one->lowest == INT32_MIN)
        text_format(out, "%g or less", one->highest / scale);
    else if (one->highest == INT32_MAX)
        text_format(out, "%g or more", one->lowest / scale);
    else
        text_format(out, "from %g to %g", one->lowest / scale, one->highest / scale);
}

void clause_say(const Scenario *scenario, const Clause *clause, Text *out) {
    const Hook *hook = clause->hook;
    Askable askable;
    list_askable(hook, &askable);
    text_format(out, "In %s", hook->title);
    for (int i = 0; i < clause->condition_count; i++) {
        text_format(out, " %s \"%s\" is ", i == 0 ? "where" : "and",
                    name_of(&askable, clause->conditions[i].fact));
        say_condition(scenario, hook, &clause->conditions[i], out);
    }
    int said = 0;
    if (clause->adds != 0 && hook->total != NO_TOTAL)
        text_format(out, "%s%+d to \"%s\"", said++ > 0 ? "; " : ": ", clause->adds,
                    name_of(&askable, hook->total));
    for (int from = 0; from < RESULT_LIMIT; from++)
        if (clause->says_change[from])
            text_format(out, "%s\"%s\" becomes \"%s\"", said++ > 0 ? "; " : ": ",
                        hook->results[from], hook->results[clause->becomes[from]]);
    text_add(out, !clause->forbids ? "." : said > 0 ? "; it is forbidden." : ": it is forbidden.");
}

static json_t *describe_hook(const Scenario *scenario, const Hook *hook) {
    Askable askable;
    list_askable(hook, &askable);
    json_t *facts = json_array();
    for (int i = 0; askable.names[i]; i++)
        append(facts, json_pack("{ss so*}", "name", askable.names[i], "words",
                                from_words(words_of(scenario, hook, askable.facts[i]))));
    return json_pack("{ss ss so ss* sb so*}", "name", hook->name, "title", hook->title, "facts",
                     facts, "adds_to",
                     hook->total == NO_TOTAL ? NULL : name_of(&askable, hook->total), "may_forbid",
                     hook->may_forbid, "results", from_words(hook->results));
}

json_t *hooks_describe(const Scenario *scenario) {
    json_t *hooks = json_array();
    for (const Hook *const *hook = scenario->rules->hooks; *hook; hook++)
        append(hooks, describe_hook(scenario, *hook));
    return hooks;
}
