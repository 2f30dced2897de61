#include "api/api.h"
#include "engine/picture.h"
#include "engine/state.h"
#include "engine/switches.h"

#include "base/numbers.h"
#include "match/log.h"

// A message may quote input that was cut in the middle of a character.
static json_t *message_from(Text *text) {
    json_t *whole = json_string(text_of(text));
    for (size_t i = 0; !whole && i < text->length; i++)
        text->chars[i] = (char)(text->chars[i] & 0x80 ? '?' : text->chars[i]);
    json_t *message = whole ? whole : json_string(text_of(text));
    text_free(text);
    return message;
}

json_t *failure(const char *format, ...) {
    Refusal refusal = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&refusal.text, format, arguments);
    va_end(arguments);
    return failure_refused(&refusal);
}

json_t *failure_refused(Refusal *refusal) {
    return json_pack("{sb so ss*}", "ok", false, "error", message_from(&refusal->text), "rule",
                     refusal->rule);
}

json_t *failure_diagnosed(Diagnostics *diagnostics, const char *file) {
    json_t *list = json_array();
    for (int i = 0; i < min(diagnostics->count, DIAGNOSTIC_LIMIT); i++)
        if (diagnostics->kept[i].location.line > 0)
            append(list, json_pack("{si si ss}", "line", diagnostics->kept[i].location.line,
                                   "column", diagnostics->kept[i].location.column, "text",
                                   text_of(&diagnostics->kept[i].text)));
    Refusal refusal = {0};
    diagnostics_describe(diagnostics, file, &refusal.text);
    diagnostics_free(diagnostics);
    json_t *reply = failure_refused(&refusal);
    put_filled(reply, "faults", list);
    return reply;
}

json_t *describe_scenario(const Scenario *scenario) {
    json_t *described = json_pack(
        "{ss ss s[ss] s[ss] si si ss* ss*}", "name", scenario->name, "rules", scenario->rules->id,
        "sides", scenario->sides[0], scenario->sides[1], "side_names", scenario->side_names[0],
        scenario->side_names[1], "units", scenario->piece_count, "turns", scenario->turn_limit,
        "date", scenario->date, "briefing", scenario->briefing);
    put_string(described, "game", scenario->book.title);
    if (scenario->minutes > 0)
        put_number(described, "minutes", scenario->minutes);
    return described;
}

json_t *describe_game(const Scenario *scenario) {
    json_t *game = describe_scenario(scenario), *board = picture_of_board(scenario);
    backdrop_write(&scenario->backdrop, board);
    put(game, "switches", switches_that_are_on(&scenario->book));
    Hiding hiding = rulebook_hiding(&scenario->book);
    put_string(game, "hides", hiding == HIDES_NOTHING ? NULL : hiding_names[hiding]);
    put(game, "board", board);
    lesson_write(&scenario->lesson, &scenario->book, game);
    return game;
}

json_t *describe_news(const Match *match, size_t first_step, Viewer viewer) {
    return json_pack(
        "{ss? so}", "to_move", actor_name(match->scenario, match_mover_seen_by(match, viewer)),
        "events",
        log_to_json(&match->log, match_log_end(match, first_step), match->log.count, viewer));
}

json_t *reply_odds(json_t *odds, Refusal *refusal) {
    if (odds || !refusal->rule)
        return odds ? odds : failure_refused(refusal);
    return json_pack("{sb ss so so*}", "legal", false, "rule", refusal->rule, "text",
                     string_from(&refusal->text), "measure", measure_to_json(&refusal->measure));
}
