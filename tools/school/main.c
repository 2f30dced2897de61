// Teaches `search` a rule set, going on from what it knows, and prints that rule set's schooled.c.
// The lesson `net` prints its net_weights.c.
#include "school.h"

#include "api/api.h"

#include <stdlib.h>

enum { STYLES, WEIGHTS, NET };

static const char usage[] =
    "usage: school styles|weights|net GAMES SCENARIO...\nwith at least 100 games, and up to 8 bundled scenarios of one schooled rule set\n";

static void print_weights(const char *name, const int32_t *weights, int count) {
    printf(".%s = {", name);
    for (int i = 0; i < count; i++)
        printf("%s%d", i > 0 ? ", " : "", weights[i]);
    printf("},\n");
}

static void print_schooling(const Scenario *scenario, const Schooling *schooling) {
    const Ruleset *rules = scenario->rules;
    printf(
        "// Written by tools/school.\n#include \"rules/%s/player/quick.h\"\n\nconst Schooling %s_schooling = {{\n",
        rules->id, rules->id);
    for (const Role *role = schooling->roles; role < schooling->roles + 2; role++) {
        printf("{.style = {.boldness = %d, .haste = %d, .greed = %d, .schooled = true, ",
               role->style.boldness, role->style.haste, role->style.greed);
        if (scenario->policy->schooling->roles[0].style.net)
            printf(".net = &%s_net, ", rules->id);
        printf(".traits = {");
        for (int i = 0; i < scenario->policy->trait_count; i++)
            printf("%s%d", i > 0 ? ", " : "", role->style.traits[i]);
        printf("}},\n");
        print_weights("late", role->late, scenario->policy->sign_count);
        print_weights("early", role->early, scenario->policy->sign_count);
        printf("},\n");
    }
    printf("}};\n");
}

static void print_row(const int16_t *weights, int count) {
    for (int i = 0; i < count; i++)
        printf("%s%d", i == 0 ? "{" : i % 16 == 0 ? ",\n " : ",", weights[i]);
    printf("},\n");
}

static void print_net(const char *id, const Net *net) {
    printf("// Written by tools/school.\n#include \"rules/%s/player/quick.h\"\n", id);
    printf("#include \"rules/%s/survey.h\"\n\n// clang-format off\n", id);
    printf("const Net %s_net = {.read = %s_read_inputs, .traits = {{\n", id, id);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < NET_TRAITS; i++)
            print_row(net->traits[side][i], NET_INPUTS);
        puts(side == 0 ? "}, {" : "}}, .verdicts = {");
    }
    for (int i = 0; i < NET_VERDICTS; i++)
        print_row(net->verdicts[i], NET_SUMS);
    puts("}, .odds =");
    print_row(net->odds, NET_VERDICTS);
    puts("};");
}

static bool enrol(Course *course, const char *id) {
    json_t *request = json_pack("{ss}", "scenario", id);
    Scenario *scenario =
        request_scenario(&(Sandtable){0}, request, &(Overrides){0}, &(Diagnostics){0});
    json_decref(request);
    course->scenarios[course->scenario_count++] = scenario;
    return scenario && scenario->policy->schooling &&
           scenario->rules == course->scenarios[0]->rules;
}

int main(int count, char **arguments) {
    Course course = {0};
    int lesson = count > 3 && count - 3 <= SCENARIO_MOST
                     ? word_find(arguments[1], WORDS("styles", "weights", "net"))
                     : -1;
    bool ready = lesson >= 0 && word_number(arguments[2], &course.games) && course.games >= 100;
    for (int i = 3; ready && i < count; i++)
        ready = enrol(&course, arguments[i]) &&
                (lesson != NET ||
                 schooled_net(course.scenarios[i - 3], course.scenarios[0]->policy->schooling));
    if (!ready) {
        fputs(usage, stderr);
        return EXIT_FAILURE;
    }
    const Scenario *scenario = course.scenarios[0];
    Schooling schooling = *scenario->policy->schooling;
    if (lesson == NET) {
        Net net = *schooling.roles[0].style.net;
        school_net(&course, &net);
        print_net(scenario->rules->id, &net);
        return EXIT_SUCCESS;
    }
    // Or the signs would go unheard.
    schooling.roles[0].style.net = schooling.roles[1].style.net = NULL;
    (lesson == STYLES ? school_styles : school_weights)(&course, &schooling);
    print_schooling(scenario, &schooling);
    return EXIT_SUCCESS;
}
