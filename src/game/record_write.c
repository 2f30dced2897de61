#include "game/record.h"

#include "game/state.h"
#include "scenario/writer.h"

#include <inttypes.h>

static json_t *write_entry(const Entry *entry) {
    json_t *written = json_pack("{ss ss}", "rule", entry->rule, "text", entry->text);
    if (entry->kind != EVENT_DEED)
        put_string(written, "kind", event_kind_names[entry->kind]);
    if (entry->amount != 0)
        put(written, "value", from_hundredths(entry->amount));
    put_string(written, "face", entry->face);
    if (entry->secrecy != SECRECY_PUBLIC)
        put_number(written, "secrecy", entry->secrecy);
    return written;
}

static json_t *write_step(const Match *match, size_t index) {
    const Step *step = &match->steps[index];
    const char *by = step->actor == ACTOR_DECK ? "deck" : actor_name(match->scenario, step->actor);
    json_t *written = json_pack("{ss ss}", "by", by, "do", step->text), *log = json_array();
    if (step->chained)
        put(written, "chained", json_true());
    if (step->secrecy != SECRECY_PUBLIC)
        put_number(written, "secrecy", step->secrecy);
    for (size_t i = match_log_end(match, index); i < step->log_end; i++)
        append(log, write_entry(&match->log.entries[i]));
    put_filled(written, "log", log);
    return written;
}

bool record_write(const Match *match, Text *out) {
    const Scenario *scenario = match->scenario;
    const MatchOptions *options = &match->options;
    json_t *steps = json_array();
    for (size_t i = 0; i < match->step_count; i++)
        append(steps, write_step(match, i));
    json_t *record =
        json_pack("{si si so ss s[oo] so so so}", "record", RECORD_FORMAT, "revision",
                  scenario->book.revision, "seed", json_sprintf("%" PRIu64, options->seed), "dice",
                  options->manual_dice ? "manual" : "seeded", "players",
                  player_name(options->players[0]), player_name(options->players[1]), "scenario",
                  scenario_write(scenario, scenario->opening, true), "steps", steps, "position",
                  scenario_write_position(scenario, match->state));
    bool written = record && write_yaml(record, out);
    json_decref(record);
    return written;
}
