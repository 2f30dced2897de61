// The commands that bring other programs' files in, and write them out.
#include "cli/cli.h"
#include "host/client.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// The scenario that is imported into may be replaced, since the result is that scenario and more.
static int write_output(const Invocation *call, const char *path, const char *text) {
    bool updates = is_same_file(path, string_at(call->flags, "into")) &&
                   !is_same_file(path, argument(call, 0));
    if (was_read(path) && !updates && !is_stream(path))
        return complain("--output would write over %s, which is being read; name another file",
                        path);
    return save_file(path, text) ? EXIT_DONE
                                 : complain("cannot write %s: %s", path, strerror(errno));
}

static int write_json(const Invocation *call, const char *path, json_t *result) {
    json_object_del(result, "ok");
    char *json = json_dumps(result, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    int status = json ? write_output(call, path, json) : complain("out of memory");
    free(json);
    return status;
}

static int print_reply(const Invocation *call, json_t *reply) {
    json_t *warning = NULL;
    EACH_JSON(warning, json_object_get(reply, "warnings"))
        say(stderr, "%s: warning: %s\n", argument(call, 0), json_string_value(warning));
    if (!true_at(reply, "ok"))
        return complain_of(reply);
    json_t *result =
        json_object_get(reply, "scenario") ? json_object_get(reply, "scenario") : reply;
    const char *path = string_at(call->flags, "output");
    int status = EXIT_DONE;
    if (path)
        status = wants_json(call) ? write_json(call, path, result)
                                  : write_output(call, path, string_at(reply, "text"));
    else if (wants_json(call))
        say_json(result);
    else
        say_file(string_at(reply, "text"));
    json_decref(reply);
    return status;
}

int run_import(const Invocation *call) {
    const char *rules = string_at(call->flags, "rules"), *into = string_at(call->flags, "into");
    if (!rules && !into)
        return complain("name the rule set with --rules, or a scenario to add to with --into");
    json_t *request = request_from(call, "import", NULL);
    put_string(request, "file", argument(call, 0));
    put_string(request, "rules", rules);
    put_string(request, "into", into);
    json_object_set(request, "tiles", json_object_get(call->flags, "tile"));
    return print_reply(call, ask(call->session, request));
}

int run_export(const Invocation *call) {
    json_t *request = request_from(call, "export", argument(call, 0));
    put_string(request, "as", string_at(call->flags, "as"));
    return print_reply(call, ask(call->session, request));
}
