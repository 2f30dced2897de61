#include "lab/study.h"

#include "base/hash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void study_free(Study *study) {
    if (!study)
        return;
    for (int battle = 0; battle < study->scenario_count; battle++)
        for (int arm = 0; arm < study->arm_count; arm++)
            scenario_free(study->scenarios[battle][arm]);
    json_decref(study->request);
    json_decref(study->specs);
    free(study);
}

json_t *study_fingerprint(const Study *study) {
    json_t *parts = json_pack("[s i i i]", SANDTABLE_VERSION, study->players[0], study->players[1],
                              study->confirmer);
    for (int battle = 0; battle < study->scenario_count; battle++)
        for (int arm = 0; arm < study->arm_count; arm++) {
            const Scenario *scenario = study->scenarios[battle][arm];
            append(parts, json_pack("[s o i o]", study->arms[arm].name,
                                    json_sprintf("%" PRIu64, study->arms[arm].seed),
                                    scenario->book.revision,
                                    scenario_write(scenario, scenario->opening, true)));
        }
    char *text = json_dumps(parts, JSON_COMPACT);
    json_t *print =
        text ? json_sprintf("%016" PRIx64, hash_bytes(HASH_START, text, strlen(text))) : NULL;
    free(text);
    json_decref(parts);
    return print;
}

uint64_t study_game_seed(const Arm *arm, int64_t game) {
    return game == 0 ? arm->seed : random_keyed(arm->seed, (uint64_t)game, ACTOR_DICE, 0).state;
}
