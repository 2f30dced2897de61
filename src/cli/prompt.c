#include "cli/cli.h"

#include <editline/readline.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

// libedit's callbacks take no context.
static const json_t *whole_lines;
static int word_start;

// The next word of each whole line that begins as the typed one does.
static char *next_completion(const char *word, int attempt) {
    static size_t index;
    for (index = attempt == 0 ? 0 : index; index < json_array_size(whole_lines);) {
        const char *line = json_string_value(json_array_get(whole_lines, index++));
        if (strncasecmp(line, rl_line_buffer, (size_t)word_start + strlen(word)) != 0)
            continue;
        size_t through = (size_t)word_start + strcspn(line + word_start, " ");
        const char *last = json_string_value(json_array_get(whole_lines, index - 2));
        if (attempt == 0 || !last || strncmp(last, line, through + 1) != 0)
            return strndup(line + word_start, through - (size_t)word_start);
    }
    return NULL;
}

static char **complete(const char *word, int start, int end) {
    rl_attempted_completion_over = 1; // file names are no answer
    word_start = start;
    return rl_completion_matches(word, next_completion);
}

static char *read_piped_line(void) {
    char *line = NULL;
    size_t capacity = 0;
    if (getline(&line, &capacity, stdin) < 0) {
        free(line);
        return NULL;
    }
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

char *prompt_line(FILE *out, const json_t *completions) {
    fflush(out);
    if (!isatty(STDIN_FILENO))
        return read_piped_line();
    whole_lines = completions;
    rl_outstream = out;
    rl_attempted_completion_function = complete;
    char *line = readline("> ");
    if (line && *line)
        add_history(line);
    return line;
}

void prompt_forget(void) {
    clear_history();
}
