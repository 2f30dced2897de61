// The public API on standard input and output.
#include "cli/cli.h"
#include "match/record.h"

enum { LINE_MEBIBYTES = 2 * RECORD_MEBIBYTES }; // room for the largest record, escaped

// False at the end of the input. What passes the limit is read and dropped.
static bool read_line(Text *line, bool *too_long) {
    text_clear(line);
    *too_long = false;
    for (int byte; (byte = getchar()) != '\n';) {
        if (byte == EOF)
            return line->length > 0;
        *too_long |= line->length >= (size_t)LINE_MEBIBYTES << 20;
        if (!*too_long)
            text_add_bytes(line, &(char){(char)byte}, 1);
    }
    return true;
}

static void refuse_long_line(void) {
    json_t *reply =
        json_pack("{sb so}", "ok", false, "error",
                  json_sprintf("the request is over the limit of %d MiB", LINE_MEBIBYTES));
    json_dumpf(reply, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(reply);
}

int run_engine(const Invocation *call) {
    Text line = {0};
    for (bool too_long = false; read_line(&line, &too_long) && !ferror(stdout); fflush(stdout))
        if (too_long)
            refuse_long_line();
        else
            puts(sandtable_request(call->session, text_of(&line), line.length));
    text_free(&line);
    return EXIT_DONE;
}
