// Findings in plain sentences. A score is out of 100, a draw counting half.
#include "lab/findings.h"
#include "lab/interval.h"

#include <math.h>

static void say_change(const json_t *effect, Text *out) {
    const char *against = string_at(effect, "against");
    text_format(out,
                *against && !word_is(against, "off") && !word_is(against, "as it stands")
                    ? "\"%s\", against \"%s\","
                    : "\"%s\"",
                string_at(effect, "arm"), against);
}

static void say_interval(Interval change, Text *out) {
    text_format(out, "(95%% interval %+.1f to %+.1f)", 100 * change.low, 100 * change.high);
}

static void say_disagreement(const json_t *effect, Text *out) {
    const json_t *confirm = json_object_get(effect, "confirm");
    if (true_at(confirm, "disagrees"))
        text_format(out, ". But %s disagrees, and finds %+.1f, so this may be the players' doing",
                    string_at(confirm, "player"), 100 * real_at(confirm, "difference"));
}

static json_t *finish(const json_t *effect, Text *out) {
    say_disagreement(effect, out);
    text_add(out, ".");
    return string_from(out);
}

json_t *answer_for_effect(const json_t *effect, const char *who, const char *where) {
    Interval change = interval_from_json(effect);
    Text out = {0};
    say_change(effect, &out);
    if (word_is(string_at(effect, "verdict"), "untested")) {
        text_format(&out, " is untested in %s: %s", where,
                    json_array_size(json_object_get(effect, "changed")) > 0
                        ? "none of its rules ever fired"
                        : "it changed no game");
        return finish(effect, &out);
    }
    if (interval_sign(change) == 0)
        text_format(
            &out,
            " makes no clear difference to who wins %s: the %s score changes by %+.1f in 100 ",
            where, who, 100 * change.mean);
    else
        text_format(&out, " %s the %s score in %s by %.1f in 100 ",
                    change.mean > 0 ? "raises" : "lowers", who, where, fabs(100 * change.mean));
    say_interval(change, &out);
    return finish(effect, &out);
}

// A mean hides a rule that helps one army, whether it attacks or defends.
static void say_who_gains(const Study *study, const json_t *found, const char *arm, Text *out) {
    const char *lead = ". By battle, it helps";
    json_t *effect = NULL;
    for (int battle = 0; battle < study->scenario_count; battle++) {
        const Scenario *scenario = study->scenarios[battle][0];
        EACH_JSON(effect, json_object_get(json_array_get(found, (size_t)battle), "effects")) {
            if (strcmp(string_at(effect, "arm"), arm) != 0 ||
                !word_is(string_at(effect, "verdict"), "clear"))
                continue;
            int side = real_at(effect, "difference") > 0 ? SIDE_FIRST : SIDE_SECOND;
            text_format(out, "%s the %s %s in %s", lead, scenario->side_names[side],
                        side == scenario->attacker ? "attack" : "defence", scenario->name);
            lead = ", and";
        }
    }
}

json_t *answer_for_defenders(const json_t *effect, const Study *study, const json_t *found) {
    Interval change = interval_from_json(effect);
    int scenarios = study->scenario_count;
    Text out = {0};
    say_change(effect, &out);
    if (word_is(string_at(effect, "verdict"), "untested")) {
        text_format(&out, " is untested in all %d scenarios", scenarios);
        return finish(effect, &out);
    }
    text_format(&out, " %s across %d scenarios: the defender's score changes by %+.1f in 100 ",
                interval_sign(change) == 0 ? "does not clearly favour attacker or defender"
                : change.mean > 0          ? "favours the defender"
                                           : "favours the attacker",
                scenarios, 100 * change.mean);
    say_interval(change, &out);
    say_disagreement(effect, &out);
    say_who_gains(study, found, string_at(effect, "arm"), &out);
    text_add(&out, ".");
    return string_from(&out);
}

json_t *answer_for_one_arm(const json_t *arm, const Scenario *scenario) {
    const json_t *score = json_object_get(arm, "score");
    return json_sprintf("In %s the %s side scores %.1f in 100 (95%% interval %.1f to %.1f).",
                        scenario->name, scenario->side_names[0], 100 * real_at(score, "mean"),
                        100 * real_at(score, "low"), 100 * real_at(score, "high"));
}
