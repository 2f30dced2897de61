#include "ai/bot.h"

#include "base/json.h"
#include "engine/command.h"
#include "engine/picture.h"
#include "engine/scenario.h"

#include <stdlib.h>

enum { TRIES = 3 };

static bool read_answer(const Scenario *scenario, const State *view, const char *answer,
                        Action *choice, Refusal *refusal) {
    Command command;
    if (!command_parse(scenario, view, answer, &command, refusal))
        return false;
    *choice = command.steps[0];
    return command.count == 1
               ? command_check(scenario, view, &command, 0, state_to_move(scenario, view), refusal)
               : refuse(refusal, "a bot takes one step at a time");
}

bool bot_choose(const Scenario *scenario, const Workspace *workspace, Action *choice) {
    if (!workspace->host || !workspace->host->consult)
        return false;
    Actor side = state_to_move(scenario, workspace->view);
    json_t *view = picture_of_state(scenario, workspace->view, (Viewer)side, true);
    json_object_del(view, "offers");
    json_object_del(view, "tries");
    bool chosen = false, answered = true;
    for (int try = 0; try < TRIES && answered && !chosen; try++) {
        char *text = json_dumps(view, JSON_COMPACT | JSON_REAL_PRECISION(15));
        const char *answer =
            text ? workspace->host->consult(workspace->host->context, (int)side, text) : NULL;
        Refusal refusal = {0};
        answered = answer != NULL;
        chosen = answered && read_answer(scenario, workspace->view, answer, choice, &refusal);
        put(view, "error", string_from(&refusal.text));
        free(text);
    }
    json_decref(view);
    return chosen;
}
