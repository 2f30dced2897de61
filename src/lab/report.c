#include "lab/report.h"

#include "ai/decide.h"
#include "lab/findings.h"
#include "lab/tally.h"
#include "match/record.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ARMS_PLOTTED = 4 };

typedef struct {
    const Study *study;
    const SandtableHost *host;
    const json_t *tally;
    json_int_t games;
    const char *method; // version, games, seed and players in a line
    Text out;
} Report;

static void tell_change(Text *out, const json_t *change) {
    if (!change)
        markup(out, "<td>too few games</td>");
    else
        markup(out, "<td>%+.2f <small>(%+.2f to %+.2f)</small></td>", real_at(change, "difference"),
               real_at(change, "low"), real_at(change, "high"));
}

static void tell_effects(Report *report, const json_t *effects, const char *who,
                         const char *where) {
    Text axis = {0}, caption = {0};
    json_t *effect = NULL;
    text_format(&axis, "Change in the %s score out of 100, with its 95%% interval", who);
    text_format(&caption, "%s. %s", where, report->method);
    plot_effects(&report->out, effects, text_of(&axis), text_of(&caption));
    markup(&report->out, "<ul>");
    EACH_JSON(effect, effects) {
        const json_t *confirm = json_object_get(effect, "confirm");
        markup(&report->out, "<li>%s", string_at(effect, "answer"));
        if (confirm)
            markup(&report->out, " In %d games, %s finds %+.1f (%+.1f to %+.1f), the open dot.",
                   (int)number_at(confirm, "games"), string_at(confirm, "player"),
                   100 * real_at(confirm, "difference"), 100 * real_at(confirm, "low"),
                   100 * real_at(confirm, "high"));
        markup(&report->out, "</li>");
    }
    markup(&report->out, "</ul>");
    text_free(&axis);
    text_free(&caption);
}

static void tell_tables(Text *out, const Scenario *scenario, const json_t *found) {
    const char *first = scenario->side_names[0], *second = scenario->side_names[1];
    json_t *item = NULL;
    markup(
        out,
        "<table><tr><th>Variant</th><th>%s wins</th><th>%s wins</th><th>Draws</th><th>%s loss</th><th>%s loss</th><th>Turns</th></tr>",
        first, second, first, second);
    EACH_JSON(item, json_object_get(found, "arms")) {
        const json_t *wins = json_object_get(item, "wins"),
                     *losses = json_object_get(item, "mean_losses");
        markup(
            out,
            "<tr><th>%s</th><td>%.0f</td><td>%.0f</td><td>%.0f</td><td>%.1f</td><td>%.1f</td><td>%.1f</td></tr>",
            string_at(item, "name"), real_at(wins, scenario->sides[0]),
            real_at(wins, scenario->sides[1]), real_at(item, "draws"),
            real_at(losses, scenario->sides[0]), real_at(losses, scenario->sides[1]),
            real_at(item, "mean_turns"));
    }
    markup(out, "</table>");
    if (!json_object_get(found, "effects"))
        return;
    markup(out,
           "<table><tr><th>Change with</th><th>%s loss</th><th>%s loss</th><th>Turns</th></tr>",
           first, second);
    EACH_JSON(item, json_object_get(found, "effects")) {
        markup(out, "<tr><th>%s</th>", string_at(item, "arm"));
        for (int side = 0; side < SIDE_COUNT; side++)
            tell_change(out,
                        json_object_get(json_object_get(item, "losses"), scenario->sides[side]));
        tell_change(out, json_object_get(item, "turns"));
        markup(out, "</tr>");
    }
    markup(out, "</table>");
}

static void tell_figures(Report *report, int field, bool losses) {
    const json_t *arms = json_object_get(item_of(report->tally, "fields", (size_t)field), "arms");
    int count = report->study->arm_count < ARMS_PLOTTED ? report->study->arm_count : ARMS_PLOTTED;
    double most = 0;
    for (int arm = 0; arm < count; arm++)
        most = fmax(most, heaviest_loss(json_array_get(arms, (size_t)arm)));
    if (losses && most == 0)
        return;
    markup(
        &report->out,
        losses
            ? "<h3>Where the losses fall</h3><p>The largest half disc is a mean loss of %.2f in strength.</p>"
            : "<h3>How long the games last</h3>",
        most);
    markup(&report->out, "<div class=\"figures\">");
    for (int arm = 0; arm < count; arm++) {
        markup(&report->out, "<figure><figcaption>%s</figcaption>", report->study->arms[arm].name);
        if (losses)
            plot_losses(&report->out, report->study->scenarios[field][arm],
                        json_array_get(arms, (size_t)arm), most);
        else
            plot_lengths(&report->out, report->study->scenarios[field][arm],
                         json_array_get(arms, (size_t)arm), report->games);
        markup(&report->out, "</figure>");
    }
    markup(&report->out, "</div>");
}

static bool write_game(const Report *report, const Scenario *scenario, uint64_t seed,
                       Text *record) {
    const Player *players = report->study->players;
    MatchOptions options = {.seed = seed};
    for (int side = 0; side < SIDE_COUNT; side++)
        player_seat(&options, side, players[side]);
    Match *match = match_new_borrowing(scenario, options);
    Workspace workspace = {.host = report->host};
    Refusal refusal = {0};
    bool sound = match && match_roll(match);
    for (Actor mover; sound && is_side(mover = state_to_move(scenario, match->state));)
        sound = player_decide(players[mover], match, &workspace, &refusal);
    sound = sound && record_write(match, VIEWER_UMPIRE, record);
    text_free(&refusal.text);
    match_free(match);
    workspace_free(&workspace);
    return sound;
}

// For each winner, the first game of the length at which he most often wins.
static void tell_typical_game(Report *report, int field, int arm, int winner) {
    const Scenario *scenario = report->study->scenarios[field][arm];
    const json_t *tally =
                     item_of(item_of(report->tally, "fields", (size_t)field), "arms", (size_t)arm),
                 *lengths = json_object_get(tally, "lengths");
    char turns[16], usual[16] = "", seed[24];
    for (int length = 1; length <= scenario->turn_limit; length++) {
        snprintf(turns, sizeof turns, "%d", length);
        if (count_of(lengths, turns, (size_t)winner) > count_of(lengths, usual, (size_t)winner))
            snprintf(usual, sizeof usual, "%d", length);
    }
    uint64_t game_seed = study_game_seed(
        &report->study->arms[arm], number_at(item_of(tally, "examples", (size_t)winner), usual));
    Text record = {0};
    snprintf(seed, sizeof seed, "%" PRIu64, game_seed);
    if (*usual && write_game(report, scenario, game_seed, &record))
        markup(
            &report->out,
            "<li>A %s win in turn %s, from seed %s. <button type=\"button\" class=\"record\">Save its record</button><pre hidden>%s</pre></li>",
            scenario->side_names[winner], usual, seed, text_of(&record));
    text_free(&record);
}

static void tell_house_rule(Text *out, const Rulebook *book, int index) {
    const Switch *one = &book->switches[index];
    Text wording = {0};
    rulebook_fill_in(book, one->text ? one->text : "", &wording);
    for (int rule = book->built_in_rules; rule < book->rule_count; rule++)
        if (book->rules[rule].governor == index &&
            !strstr(text_of(&wording), book->rules[rule].text))
            text_format(&wording, " %s", book->rules[rule].text);
    markup(out, "<li><b>%s</b> (%s). %s</li>", one->title, one->name, text_of(&wording));
    text_free(&wording);
}

static void tell_what_differs(Text *out, const Study *study) {
    const Rulebook *book = &study->scenarios[0][0]->book;
    markup(out, "<ul class=\"tested\">");
    for (int index = 0; index < book->switch_count; index++) {
        bool differs = false;
        for (int arm = 1; arm < study->arm_count; arm++)
            differs |=
                study->scenarios[0][arm]->book.switches[index].on != book->switches[index].on;
        if (differs)
            tell_house_rule(out, book, index);
    }
    markup(out, "</ul>");
}

static void tell_scenario(Report *report, int field, const json_t *found) {
    const Scenario *scenario = report->study->scenarios[field][0];
    int shown = true_at(report->study->request, "rank") ? 0 : report->study->arm_count - 1;
    const json_t *arm = item_of(found, "arms", (size_t)shown);
    Text *out = &report->out;
    json_t *rule = NULL;
    markup(out, "<section><h2>%s</h2>", scenario->name);
    if (json_object_get(found, "effects"))
        tell_effects(report, json_object_get(found, "effects"), scenario->side_names[0],
                     scenario->name);
    tell_tables(out, scenario, found);
    markup(
        out,
        "<p class=\"key\"><span class=\"first\">%s</span> (left) <span class=\"second\">%s</span> (right) <span class=\"drawn\">Drawn</span></p>",
        scenario->side_names[0], scenario->side_names[1]);
    tell_figures(report, field, false);
    tell_figures(report, field, true);
    markup(
        out,
        "<h3>How often each house rule fires in a game</h3><p>In \"%s\", by the side whose action set it off.</p>",
        string_at(arm, "name"));
    plot_firings(out, scenario, json_object_get(arm, "fired_by_side"), report->games);
    EACH_JSON(rule, json_object_get(arm, "untested"))
        markup(out, "<p>\"%s\" never fired, and is untested.</p>",
               rulebook_title_of(&scenario->book, json_string_value(rule)));
    markup(
        out,
        "<h3>Typical games</h3><p>In \"%s\". Open a record on Sandtable's first page to step through it.</p><ul>",
        string_at(arm, "name"));
    for (int winner = 0; winner < SIDE_COUNT; winner++)
        tell_typical_game(report, field, shown, winner);
    markup(out, "</ul></section>");
}

json_t *report_from(const Study *study, const json_t *tally, const SandtableHost *host) {
    json_t *findings = findings_from(study, tally),
           *scenarios = json_object_get(findings, "scenarios");
    const char *answer = string_at(findings, "answer");
    Text method = {0};
    text_format(&method, "Sandtable %s, %" PRId64 " game%s%s, seed %s, played by %s and %s.",
                SANDTABLE_VERSION, (int64_t)number_at(tally, "games"),
                number_at(tally, "games") == 1 ? "" : "s",
                study->arm_count > 1 ? " of each variant" : "", string_at(findings, "seed"),
                json_string_value(item_of(findings, "players", 0)),
                json_string_value(item_of(findings, "players", 1)));
    Report report = {study, host, tally, number_at(tally, "games"), text_of(&method), {0}};
    markup(
        &report.out,
        "<main class=\"report\"><h1>%s</h1><p>%s A finding is about these players: others may get more or less out of a rule.</p>",
        answer, report.method);
    tell_what_differs(&report.out, study);
    if (json_object_get(findings, "defenders"))
        tell_effects(&report, json_object_get(findings, "defenders"), "defender's",
                     "The mean over the scenarios");
    for (int field = 0; field < study->field_count; field++)
        tell_scenario(&report, field,
                      scenarios ? json_array_get(scenarios, (size_t)field) : findings);
    markup(
        &report.out,
        "<section><h2>For a forum</h2><textarea readonly rows=\"5\" aria-label=\"Lines to paste\">%s\n%s\nScenario:",
        answer, report.method);
    for (int field = 0; field < study->field_count; field++)
        markup(&report.out, field > 0 ? ", %s" : " %s", study->scenarios[field][0]->name);
    markup(
        &report.out,
        ".</textarea><button type=\"button\" class=\"copy\">Copy the lines</button> <button type=\"button\" class=\"picture\">Save the picture</button></section></main>");
    text_free(&method);
    json_decref(findings);
    return string_from(&report.out);
}
