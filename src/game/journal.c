#include "game/journal.h"

#include "game/narrate.h"
#include "game/ruling.h"
#include "scenario/scenario.h"

#include <stdlib.h>
#include <string.h>

const char *const event_kind_names[] = {"deed",    "modifier", "roll",   "reveal",
                                        "refusal", "heading",  "sketch", NULL};

static void free_entry(Entry *entry) {
    free(entry->rule);
    free(entry->text);
    free(entry->face);
}

void journal_add(Journal *journal, Entry entry, const char *rule, const char *text,
                 const char *face) {
    entry.rule = strdup(rule);
    entry.text = strdup(text);
    entry.face = face ? strdup(face) : NULL;
    Entry *entries = array_grow(journal->entries, journal->count, &journal->capacity, sizeof entry);
    journal->entries = entries ? entries : journal->entries;
    if (entries && entry.rule && entry.text) {
        entries[journal->count++] = entry;
        return;
    }
    journal->failed = true;
    free_entry(&entry);
}

static void hear_event(Sink *sink, const Event *event) {
    Journal *journal = (Journal *)sink;
    Text text = {0};
    narrate(journal->scenario, event, &text);
    Entry entry = {.kind = event->kind,
                   .tale = event->tale,
                   .secrecy = event->secrecy,
                   .measure = event->measure,
                   .amount = event->amount};
    journal_add(journal, entry, journal->scenario->book.rules[event->rule].id, text_of(&text),
                event->face);
    journal->failed |= text.failed;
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
    Journal *journal = (Journal *)sink;
    if (journal->facts)
        return;
    journal->facts = json_object();
    for (int i = 0; i < ruling->kind->fact_count; i++) {
        const Fact *fact = &ruling->kind->facts[i];
        if (fact->group && !json_object_get(journal->facts, fact->group))
            put(journal->facts, fact->group, json_object());
        put(fact->group ? json_object_get(journal->facts, fact->group) : journal->facts, fact->name,
            values_to_json(journal->scenario, ruling, i));
    }
}

Journal journal_make(const Scenario *scenario) {
    return (Journal){.sink = {hear_event, hear_ruling}, .scenario = scenario};
}

void journal_cut(Journal *journal, size_t count) {
    while (journal->count > count)
        free_entry(&journal->entries[--journal->count]);
}

void journal_free(Journal *journal) {
    journal_cut(journal, 0);
    free(journal->entries);
    json_decref(journal->facts);
    *journal = journal_make(journal->scenario);
}

json_t *measure_to_json(const Measure *measure) {
    if (measure->kind == MEASURE_NONE)
        return NULL;
    static const char *const kinds[] = {
        [MEASURE_MOVE] = "move", [MEASURE_LINE] = "line",   [MEASURE_ARC] = "arc",
        [MEASURE_SHOT] = "shot", [MEASURE_RULER] = "ruler", [MEASURE_ZONE] = "zone",
        [MEASURE_RING] = "ring", [MEASURE_BLOCK] = "block"};
    json_t *json = json_pack("{ss s[ii] s[ii]}", "kind", kinds[measure->kind], "from",
                             measure->from.x, measure->from.y, "to", measure->to.x, measure->to.y);
    if (measure->kind == MEASURE_ARC)
        put_number(json, "facing", measure->facing);
    if (measure->kind == MEASURE_ARC || measure->spread != 0)
        put_number(json, "spread", measure->spread);
    return json;
}

json_t *entry_to_json(const Entry *entry) {
    json_t *json = json_pack("{ss ss ss ss* so*}", "rule", entry->rule, "text", entry->text, "kind",
                             event_kind_names[entry->kind], "face", entry->face, "measure",
                             measure_to_json(&entry->measure));
    if (entry->amount != 0)
        put(json, "value", from_hundredths(entry->amount));
    static const char *const tales[] = {NULL, "attack", "outcome", "ground"};
    put_string(json, "tale", tales[entry->tale]);
    if (!may_see(VIEWER_SPECTATOR, entry->secrecy))
        put(json, "secret", json_true());
    return json;
}

size_t journal_count(const Journal *journal, size_t first, size_t end, Viewer viewer) {
    size_t count = 0;
    for (size_t i = first; i < end; i++)
        count += may_see(viewer, journal->entries[i].secrecy);
    return count;
}

json_t *journal_to_json(const Journal *journal, size_t first, size_t end, Viewer viewer) {
    json_t *list = json_array();
    for (size_t i = first; i < end; i++)
        if (may_see(viewer, journal->entries[i].secrecy))
            append(list, entry_to_json(&journal->entries[i]));
    return list;
}
