#include "host/bots.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SECONDS_TO_ANSWER = 60 };

extern char **environ;

// A socket, unlike a pipe, can time out, and can be written to without a signal if the bot is gone.
static FILE *start(const char *command, pid_t *process) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return NULL;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    char *arguments[] = {"sh", "-c", (char *)command, NULL};
    bool started = posix_spawn(process, "/bin/sh", &actions, NULL, arguments, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    for (int i = 0; i < 2; i++)
        setsockopt(ends[0], SOL_SOCKET, i ? SO_SNDTIMEO : SO_RCVTIMEO,
                   &(struct timeval){.tv_sec = SECONDS_TO_ANSWER}, sizeof(struct timeval));
    FILE *line = started ? fdopen(ends[0], "r") : NULL;
    if (!line)
        close(ends[0]);
    return line;
}

static bool send_all(int socket_fd, const char *text) {
    for (ssize_t sent = 0; *text; text += sent)
        if ((sent = send(socket_fd, text, strlen(text), MSG_NOSIGNAL)) <= 0)
            return false;
    return true;
}

const char *bots_consult(void *context, int side, const char *view) {
    Bots *bots = context;
    size_t count = json_array_size(bots->commands);
    const char *command =
        json_string_value(json_array_get(bots->commands, count > 1 ? (size_t)side : 0));
    if (command && !bots->lines[side])
        bots->lines[side] = start(command, &bots->processes[side]);
    FILE *line = bots->lines[side];
    bool answered = line && send_all(fileno(line), view) && send_all(fileno(line), "\n") &&
                    getline(&bots->answer, &bots->room, line) > 0;
    return answered ? bots->answer : NULL;
}

void bots_dismiss(Bots *bots) {
    for (int side = 0; side < 2; side++) {
        if (!bots->lines[side])
            continue;
        fclose(bots->lines[side]);
        for (int waited = 0; waitpid(bots->processes[side], NULL, WNOHANG) == 0; waited++) {
            nanosleep(&(struct timespec){.tv_nsec = 10L * 1000 * 1000}, NULL);
            if (waited == 100) // it has had a second to end by itself
                kill(bots->processes[side], SIGKILL);
        }
    }
    free(bots->answer);
}
