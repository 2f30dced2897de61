// The commands that bring other programs' files in, and write them out.
#include "cli/cli.h"
#include "host/client.h"

static int print_reply(const Invocation *call, json_t *reply) {
    json_t *warning = NULL;
    EACH_JSON(warning, json_object_get(reply, "warnings"))
        say(stderr, "%s: warning: %s\n", argument(call, 0), json_string_value(warning));
    if (!true_at(reply, "ok"))
        return complain_of(reply);
    if (wants_json(call))
        say_json(json_object_get(reply, "scenario") ? json_object_get(reply, "scenario") : reply);
    else
        say_file(string_at(reply, "text"));
    json_decref(reply);
    return EXIT_DONE;
}

int run_import(const Invocation *call) {
    const char *rules = string_at(call->flags, "rules"), *into = string_at(call->flags, "into");
    if (!rules && !into)
        return complain("name the rule set with --rules, or a scenario to add to with --into");
    return print_reply(
        call, ask(call->session, json_pack("{ss ss ss* ss* sO*}", "op", "import", "file",
                                           argument(call, 0), "rules", rules, "into", into, "tiles",
                                           json_object_get(call->flags, "tile"))));
}

int run_export(const Invocation *call) {
    json_t *request = request_from(call, "export", argument(call, 0));
    put_string(request, "as", string_at(call->flags, "as"));
    return print_reply(call, ask(call->session, request));
}
