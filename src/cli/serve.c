// Starts the server, opens the page, and waits to be stopped.
#include "cli/cli.h"
#include "server/server.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { USUAL_PORT = 1861, PORT_LIMIT = 65535 };

extern char **environ;

static void open_browser(const char *address) {
    const char *chosen = getenv("BROWSER");
    const char *openers[] = {chosen ? chosen : "xdg-open", "xdg-open", "open", "wslview"};
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    // In a group of its own, Ctrl-C stops the server and not the browser.
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    bool opened = false;
    for (size_t i = 0; i < sizeof openers / sizeof *openers && !opened; i++) {
        char *arguments[] = {(char *)openers[i], (char *)address, NULL};
        opened = posix_spawnp(&(pid_t){0}, openers[i], NULL, &attributes, arguments, environ) == 0;
    }
    posix_spawnattr_destroy(&attributes);
    if (!opened)
        say(stderr, "Open that address in your browser.\n");
}

int run_serve(const Invocation *call) {
    ServerOptions options = {.host = string_at(call->flags, "host"),
                             .port = USUAL_PORT,
                             .port_is_a_wish = !string_at(call->flags, "port"),
                             .data = string_at(call->flags, "data")};
    if (!number_flag(call, "port", 0, PORT_LIMIT, &options.port))
        return EXIT_BAD_INPUT;
    if (options.data && mkdir(options.data, S_IRWXU) != 0 && errno != EEXIST)
        return complain("cannot make the folder %s: %s", options.data, strerror(errno));
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    Text address = {0}, why = {0};
    Server *server = server_start(options, &address, &why);
    if (server) {
        say(stdout, "Sandtable is at %s (Ctrl-C stops it)\n", text_of(&address));
        fflush(stdout);
        if (!true_at(call->flags, "no-browser"))
            open_browser(text_of(&address));
        sigwait(&stops, &(int){0});
        server_stop(server);
    }
    int status = server ? EXIT_DONE : complain("%s", text_of(&why));
    text_free(&address);
    text_free(&why);
    return status;
}
