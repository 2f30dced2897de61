#include "match/log.h"

#include "engine/narrate.h"
#include "engine/ruling.h"
#include "engine/scenario.h"

#include <stdlib.h>
#include <string.h>

const char *const event_kind_names[] = {"deed",    "modifier", "roll",   "reveal",
                                        "refusal", "heading",  "sketch", NULL};

static void free_entry(Entry *entry) {
    free(entry->rule);
    free(entry->text);
    free(entry->face);
}

void log_add(Log *log, Entry entry, const char *rule, const char *text, const char *face) {
    entry.rule = strdup(rule);
    entry.text = strdup(text);
    entry.face = face ? strdup(face) : NULL;
    Entry *entries = array_grow(log->entries, log->count, &log->capacity, sizeof entry);
    log->entries = entries ? entries : log->entries;
    if (entries && entry.rule && entry.text) {
        entries[log->count++] = entry;
        return;
    }
    log->failed = true;
    free_entry(&entry);
}

static void hear_event(Sink *sink, const Event *event) {
    Log *log = (Log *)sink;
    Text text = {0};
    narrate(log->scenario, event, &text);
    Entry entry = {.kind = event->kind,
                   .recap_role = event->recap_role,
                   .secrecy = event->secrecy,
                   .measure = event->measure,
                   .amount = event->amount};
    log_add(log, entry, log->scenario->book.rules[event->rule].id, text_of(&text), event->face);
    log->failed |= text.failed;
    text_free(&text);
}

static json_t *fact_to_json(const Fact *fact, int value) {
    return fact->words     ? json_string(fact->words[value])
           : fact->decimal ? from_hundredths(value)
           : fact->fine    ? json_real(value / 1000.0)
           : fact->yes_no  ? json_boolean(value)
                           : json_integer(value);
}

static json_t *values_to_json(const Scenario *scenario, const Ruling *ruling, int index) {
    const Fact *fact = &ruling->kind->facts[index];
    if (!fact->list && !fact->by_piece)
        return fact_to_json(fact, ruling->facts[index]);
    json_t *values = fact->list ? json_array() : json_object();
    for (int item = index; fact->list && item < FACT_LIMIT && ruling->facts[item] != 0; item++)
        append(values, fact_to_json(fact, ruling->facts[item]));
    for (int piece = 0; fact->by_piece && piece < scenario->piece_count; piece++)
        put(values, scenario->piece_ids[piece],
            fact_to_json(fact, ruling->of_pieces[ruling->facts[index] + piece]));
    return values;
}

static void hear_ruling(Sink *sink, const Ruling *ruling) {
    Log *log = (Log *)sink;
    if (log->facts)
        return;
    log->facts = json_object();
    for (int i = 0; i < ruling->kind->fact_count; i++) {
        const Fact *fact = &ruling->kind->facts[i];
        if (fact->group && !json_object_get(log->facts, fact->group))
            put(log->facts, fact->group, json_object());
        put(fact->group ? json_object_get(log->facts, fact->group) : log->facts, fact->name,
            values_to_json(log->scenario, ruling, i));
    }
}

Log log_make(const Scenario *scenario) {
    return (Log){.sink = {hear_event, hear_ruling}, .scenario = scenario};
}

void log_cut(Log *log, size_t count) {
    while (log->count > count)
        free_entry(&log->entries[--log->count]);
}

void log_free(Log *log) {
    log_cut(log, 0);
    free(log->entries);
    json_decref(log->facts);
    *log = log_make(log->scenario);
}

json_t *entry_to_json(const Entry *entry) {
    json_t *json = json_pack("{ss ss ss ss* so*}", "rule", entry->rule, "text", entry->text, "kind",
                             event_kind_names[entry->kind], "face", entry->face, "measure",
                             measure_to_json(&entry->measure));
    if (entry->amount != 0)
        put(json, "value", from_hundredths(entry->amount));
    static const char *const recap_roles[] = {NULL, "attack", "outcome", "ground"};
    put_string(json, "recap_role", recap_roles[entry->recap_role]);
    if (!may_see(VIEWER_SPECTATOR, entry->secrecy))
        put(json, "secret", json_true());
    return json;
}

size_t log_count(const Log *log, size_t first, size_t end, Viewer viewer) {
    size_t count = 0;
    for (size_t i = first; i < end; i++)
        count += may_see(viewer, log->entries[i].secrecy);
    return count;
}

json_t *log_to_json(const Log *log, size_t first, size_t end, Viewer viewer) {
    json_t *list = json_array();
    for (size_t i = first; i < end; i++)
        if (may_see(viewer, log->entries[i].secrecy))
            append(list, entry_to_json(&log->entries[i]));
    return list;
}
