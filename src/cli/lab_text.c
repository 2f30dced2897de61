// The lab's findings and progress, for people.
#include "cli/lab.h"

#include <unistd.h>

enum { BAR = 30 };

// With no games, it clears its line.
void say_progress(int done, int games, double seconds_left) {
    if (!isatty(STDERR_FILENO))
        return;
    fputs("\r\033[K", stderr);
    if (games == 0)
        return;
    int filled = (int)((int64_t)BAR * done / games), left = (int)(seconds_left + 0.5);
    fprintf(stderr, "[%.*s%*s] %d of %d games, %d:%02d left", filled,
            "##############################", BAR - filled, "", done, games, left / 60, left % 60);
}

static void say_names(const char *before, const json_t *names) {
    json_t *name = NULL;
    EACH_JSON(name, names)
        say(stdout, "%s%s", name_index > 0 ? ", " : before, json_string_value(name));
    say(stdout, "%s", json_array_size(names) > 0 ? "\n" : "");
}

static void say_arm(const json_t *arm, double games, bool in_full) {
    const char *key = NULL, *side = NULL;
    json_t *count = NULL, *share = NULL;
    say(stdout, "\n%s: %s", string_at(arm, "name"),
        json_array_size(json_object_get(arm, "switches")) == 0 ? "no house rules\n" : "");
    say_names("with ", json_object_get(arm, "switches"));
    json_object_foreach(json_object_get(arm, "wins"), key, count) {
        say(stdout, "  %-30s %8.0f wins (%.1f%%), losing %.1f in strength\n", key,
            json_number_value(count), 100 * json_number_value(count) / games,
            real_at(json_object_get(arm, "mean_losses"), key));
    }
    say(stdout, "  %-30s %8d\n  %-30s %8.1f turns\n", "draws", (int)number_at(arm, "draws"),
        "mean length", real_at(arm, "mean_turns"));
    json_object_foreach(in_full ? json_object_get(arm, "fired_by_side") : NULL, key, count) {
        say(stdout, "  %-30s %8.2f a game:", key,
            real_at(json_object_get(arm, "fired"), key) / games);
        json_object_foreach(count, side, share) {
            say(stdout, " %s %.2f", side, json_number_value(share) / games);
        }
        say(stdout, "\n");
    }
    say_names("  Never fired, and so untested: ", json_object_get(arm, "untested"));
}

static void say_change(const char *what, const json_t *change, double scale) {
    say(stdout, "  %-30s %+8.2f (%+.2f to %+.2f)\n", what, scale * real_at(change, "difference"),
        scale * real_at(change, "low"), scale * real_at(change, "high"));
}

static void say_effects(const json_t *effects) {
    json_t *effect = NULL, *change = NULL;
    const char *side = NULL;
    char what[128];
    EACH_JSON(effect, effects) {
        const json_t *confirm = json_object_get(effect, "confirm");
        say(stdout, "\n");
        say_wrapped(stdout, 0, string_at(effect, "answer"));
        if (json_array_size(json_object_get(effect, "changed")) > 1)
            say_names("  These switches changed together: ", json_object_get(effect, "changed"));
        json_object_foreach(json_object_get(effect, "losses"), side, change) {
            snprintf(what, sizeof what, "%s losses", side);
            say_change(what, change, 1);
        }
        if (json_object_get(effect, "turns"))
            say_change("turns", json_object_get(effect, "turns"), 1);
        if (!confirm)
            continue;
        snprintf(what, sizeof what, "score in %d games of %s", (int)number_at(confirm, "games"),
                 string_at(confirm, "player"));
        say_change(what, confirm, 100);
    }
}

static void say_scenario(const json_t *found, double games) {
    json_t *arms = json_object_get(found, "arms"), *arm = NULL;
    say(stdout, "\n== %s\n", string_at(found, "name"));
    EACH_JSON(arm, arms)
        say_arm(arm, games, json_array_size(arms) <= 2 || arm_index == 0);
    say_effects(json_object_get(found, "effects"));
    if (json_array_size(arms) == 1)
        say(stdout, "\n%s\n", string_at(found, "answer"));
}

void say_findings(const json_t *findings) {
    json_t *scenarios = json_object_get(findings, "scenarios"), *found = NULL;
    say(stdout, "%d game%s an arm, seed %s, ", (int)number_at(findings, "games"),
        number_at(findings, "games") == 1 ? "" : "s", string_at(findings, "seed"));
    say_names("played by ", json_object_get(findings, "players"));
    if (!scenarios)
        say_scenario(findings, real_at(findings, "games"));
    EACH_JSON(found, scenarios)
        say_scenario(found, real_at(findings, "games"));
    if (json_object_get(findings, "defenders"))
        say(stdout, "\n== All the scenarios\n");
    say_effects(json_object_get(findings, "defenders"));
}
