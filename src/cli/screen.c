#include "cli/screen.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void screen_catch_up(Screen *screen, json_int_t steps) {
    json_int_t told = number_at(screen->told, screen->viewer);
    if (screen->out && told < steps) {
        json_t *news = ask(screen->session, json_pack("{ss ss sI}", "op", "news", "side",
                                                      screen->viewer, "step", told));
        say_events(screen->out, json_object_get(news, "events"));
        json_decref(news);
    }
    const char *viewer = NULL;
    json_t *count = NULL;
    json_object_foreach(screen->told, viewer, count) {
        // What a side is told includes all that is public, and an undo takes steps away.
        if (strcmp(viewer, screen->viewer) == 0 || strcmp(viewer, "spectator") == 0 ||
            json_integer_value(count) > steps)
            json_integer_set(count, steps);
    }
}

static bool wait_for(Screen *screen, const char *side, json_int_t steps) {
    screen_catch_up(screen, steps);
    say(screen->out, "Pass the keyboard to %s, and press Enter.\n", side);
    char *line = prompt_line(screen->out, NULL);
    bool ready = line != NULL;
    free(line);
    return ready;
}

bool screen_hand_over(Screen *screen, const char *viewer, json_int_t steps) {
    static const char clear[] = "\033[H\033[2J\033[3J";
    bool typed = isatty(STDIN_FILENO);
    if (typed && strcmp(screen->viewer, "spectator") != 0) {
        fputs(clear, screen->out);
        prompt_forget();
    }
    screen->viewer = "spectator";
    if (typed && strcmp(viewer, "spectator") != 0) {
        if (!wait_for(screen, viewer, steps))
            return false;
        fputs(clear, screen->out);
    }
    screen->viewer = viewer;
    return true;
}
