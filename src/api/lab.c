// The lab as two requests, so that a caller can spread the games over threads or workers.
#include "api/api.h"

#include "lab/findings.h"

typedef json_t *Work(const Trial *trial, const json_t *request);

static json_t *with_trial(Sandtable *session, const json_t *request, Work *work) {
    Faults faults = {0};
    Overrides overrides = request_overrides(request);
    overrides.compared = string_at(request, "compare");
    Trial trial = {.arm_count = overrides.compared ? ARM_LIMIT : 1,
                   .seed = request_seed(request, &faults),
                   .first = number_at(request, "first"),
                   .count = number_at(request, "count")};
    request_players(request, PLAYER_QUICK, trial.players, &faults);
    if (trial.players[0] == PLAYER_HUMAN || trial.players[1] == PLAYER_HUMAN)
        fault(&faults, NOWHERE, "the lab takes computer players only, such as quick,random");
    Scenario *arms[ARM_LIMIT] = {0};
    for (int i = 0; i < trial.arm_count; i++) {
        overrides.compared_on = i > 0;
        trial.arms[i] = arms[i] = request_scenario(session, request, &overrides, &faults);
    }
    json_t *reply = faults.count > 0 ? failure_faulty(&faults, request_source_name(request))
                                     : work(&trial, request);
    for (int i = 0; i < trial.arm_count; i++)
        scenario_free(arms[i]);
    return reply;
}

static json_t *play(const Trial *trial, const json_t *request) {
    return json_pack("{so}", "tally", trial_play(trial));
}

static json_t *sum_up(const Trial *trial, const json_t *request) {
    json_t *findings = findings_from(trial, json_object_get(request, "tallies"));
    return findings ? findings : failure("give the \"tallies\" of at least one game");
}

json_t *api_trial(Sandtable *session, const json_t *request) {
    return with_trial(session, request, play);
}

json_t *api_findings(Sandtable *session, const json_t *request) {
    return with_trial(session, request, sum_up);
}
