// Tells a view in plain text.
#include "base/numbers.h"
#include "cli/cli.h"

#include <string.h>

static void add_edge(Text *line, const json_t *edge) {
    text_format(line, " %s/%s", json_string_value(json_array_get(edge, 0)),
                json_string_value(json_array_get(edge, 1)));
}

static void say_features(FILE *out, const json_t *game, const json_t *view) {
    Text line = {0};
    const char *kind = NULL;
    json_t *edges = NULL, *item = NULL;
    json_object_foreach(json_object_get(json_object_get(game, "board"), "edges"), kind, edges) {
        text_format(&line, "%s:", kind);
        EACH_JSON(item, edges) {
            add_edge(&line, item);
        }
        text_add(&line, ". ");
    }
    EACH_JSON(item, json_object_get(view, "marks")) {
        if (json_object_get(item, "measure"))
            continue;
        text_format(&line, "%s:", string_at(item, string_at(item, "name") ? "name" : "kind"));
        if (json_object_get(item, "edge"))
            add_edge(&line, json_object_get(item, "edge"));
        else
            text_format(&line, " %s", string_at(item, "cell"));
        if (string_at(item, "side"))
            text_format(&line, " for %s", string_at(item, "side"));
        if (json_object_get(item, "points"))
            text_format(&line, " worth %d, held by %s", (int)number_at(item, "points"),
                        string_at(item, "holder") ? string_at(item, "holder") : "nobody");
        text_add(&line, ". ");
    }
    say_wrapped(out, 0, text_of(&line));
    text_free(&line);
}

static void say_pieces(FILE *out, const json_t *game, const json_t *view) {
    json_t *piece = NULL;
    EACH_JSON(piece, json_object_get(view, "pieces")) {
        const char *brackets = brackets_of(game, piece), *status = string_at(piece, "status");
        say(out, "%c%s%c%*s %s%s%s\n", brackets[0], string_at(piece, "id"), brackets[1],
            max(0, 12 - (int)strlen(string_at(piece, "id"))), "", string_at(piece, "note"),
            status ? "; " : "", status ? status : "");
        if (json_object_get(piece, "point"))
            say(out, "%15s%c on the map, at %s, facing %g\n", "", map_letter(game, view, piece),
                string_at(piece, "at"), json_number_value(json_object_get(piece, "facing")));
        json_t *counter = NULL;
        EACH_JSON(counter, json_object_get(piece, "counters")) {
            say(out, "    %-24s %s\n", string_at(counter, "id"), string_at(counter, "note"));
        }
        if (json_string_length(json_object_get(piece, "warning")) > 0)
            say(out, "    %s\n", string_at(piece, "warning"));
    }
}

static void say_panel(FILE *out, const json_t *panel) {
    json_t *item = NULL;
    say(out, "%s%s%s\n", string_at(panel, "title"), string_at(panel, "side") ? ", " : "",
        string_at(panel, "side") ? string_at(panel, "side") : "");
    EACH_JSON(item, json_object_get(panel, "rows")) {
        say(out, "  %-16s %d", string_at(item, string_at(item, "id") ? "id" : "side"),
            (int)number_at(item, "value"));
        if (json_object_get(item, "goal"))
            say(out, " of %d", (int)number_at(item, "goal"));
        say(out, "  %s%s%s\n", string_at(item, "name") ? string_at(item, "name") : "",
            string_at(item, "name") ? "  " : "", string_at(item, "note"));
    }
    EACH_JSON(item, json_object_get(panel, "posts")) {
        json_t *counter = NULL;
        say(out, "  %-12s %-8s", string_at(item, "side"), string_at(item, "position"));
        EACH_JSON(counter, json_object_get(item, "counters")) {
            say(out, " %s", string_at(counter, "id"));
        }
        say(out, "  %s\n", string_at(item, "note"));
    }
    EACH_JSON(item, json_object_get(panel, "cards")) {
        say(out, "  %-16s %s\n", string_at(item, "id"), string_at(item, "text"));
    }
}

void say_board(FILE *out, const json_t *game, const json_t *view) {
    json_t *panel = NULL;
    say(out, "\n%s, turn %d of %d\n\n", string_at(game, "name"), (int)number_at(view, "turn"),
        (int)number_at(view, "turns"));
    say_map(out, game, view);
    say_features(out, game, view);
    say(out, "\n");
    say_pieces(out, game, view);
    say(out, "\n");
    EACH_JSON(panel, json_object_get(view, "panels")) {
        say_panel(out, panel);
    }
}
