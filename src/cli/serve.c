// `serve` starts the server, opens the page and waits to be stopped. `backup` copies its games.
#include "base/words.h"
#include "cli/cli.h"
#include "host/machine.h"
#include "server/guard.h"
#include "server/lock.h"
#include "server/store.h"

#include <errno.h>
#include <limits.h>
#include <malloc.h>
#include <pwd.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { USUAL_PORT = 1861, PORT_LIMIT = 65535, USUAL_GAMES = 10000, USUAL_CONNECTIONS = 2000 };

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

static void name_data_folder(const Invocation *call, Text *folder) {
    const char *given = string_at(call->flags, "data"), *shared = getenv("XDG_DATA_HOME"),
               *home = getenv("HOME");
    const struct passwd *user = getpwuid(getuid());
    if (given)
        text_add(folder, given);
    else if (shared && *shared == '/')
        text_format(folder, "%s/sandtable", shared);
    else
        text_format(folder, "%s/.local/share/sandtable",
                    home && *home ? home
                    : user        ? user->pw_dir
                                  : ".");
}

// With any folders above it. Only the user can look into those that it makes.
static bool make_folder(char *path) {
    char *slash = strrchr(path, '/');
    if (mkdir(path, S_IRWXU) == 0 || errno == EEXIST)
        return true;
    if (errno != ENOENT || !slash || slash == path)
        return false;
    *slash = '\0';
    bool above = make_folder(path);
    *slash = '/';
    return above && (mkdir(path, S_IRWXU) == 0 || errno == EEXIST);
}

// Each connection takes a file descriptor or two, and a write past a quota must fail, not kill.
static void prepare_process(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    signal(SIGXFSZ, SIG_IGN);
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 2 * machine_cores()); // each keeps the room that its largest view took
#endif
}

static int port_of(const char *address) {
    return (int)strtol(strrchr(address, ':') + 1, NULL, 10);
}

static json_t *describe(const ServerOptions *options, const char *address) {
    return json_pack("{ss ss si si si sO*}", "address", address, "host", options->host, "port",
                     port_of(address), "max-games", options->game_limit, "max-connections",
                     options->connection_limit, "name", options->names);
}

// The first flag that asks for something that the running server does not do, or NULL.
static const char *conflict(const Invocation *call, const json_t *running) {
    for (const char *const *flag = WORDS("port", "max-games", "max-connections"); *flag; flag++) {
        int number = 0;
        if (string_at(call->flags, *flag) && word_number(string_at(call->flags, *flag), &number) &&
            number != number_at(running, *flag))
            return *flag;
    }
    const char *host = string_at(call->flags, "host"), *bound = string_at(running, "host");
    if (host && strcmp(host, bound) != 0 &&
        !(word_is(host, "localhost") && names_this_machine(bound)))
        return "host";
    const json_t *names = json_object_get(call->flags, "name");
    return names && !json_equal(names, json_object_get(running, "name")) ? "name" : NULL;
}

static int lead_to(const Invocation *call, const char *folder, const json_t *running) {
    const char *address = string_at(running, "address");
    if (!address || !string_at(running, "host"))
        return complain("another server is using %s; stop it, or name another folder with --data",
                        folder);
    const char *flag = conflict(call, running);
    if (flag)
        complain(
            "a server is already running on %s, at %s with another --%s; stop it, or name another folder with --data",
            folder, address, flag);
    else
        say(stdout, "Sandtable is already running at %s\n", address);
    fflush(stdout);
    if (!true_at(call->flags, "no-browser"))
        open_browser(address);
    return flag ? EXIT_BAD_INPUT : EXIT_DONE;
}

static void block_stops(sigset_t *stops) {
    struct sigaction hangup;
    sigemptyset(stops);
    sigaddset(stops, SIGINT);
    sigaddset(stops, SIGTERM);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) // as under nohup
        sigaddset(stops, SIGHUP);
    pthread_sigmask(SIG_BLOCK, stops, NULL);
}

static int serve(const Invocation *call, ServerOptions options, FolderLock *lock) {
    prepare_process();
    sigset_t stops;
    block_stops(&stops);
    Text address = {0}, why = {0};
    Server *server = server_start(options, &address, &why);
    if (server) {
        lock_post(lock, describe(&options, text_of(&address)));
        say(stdout, "Sandtable is at %s (Ctrl-C stops it)\n", text_of(&address));
        fflush(stdout);
        if (!true_at(call->flags, "no-browser"))
            open_browser(text_of(&address));
        sigwait(&stops, &(int){0});
        lock_withdraw(lock);
        server_stop(server);
    }
    lock_release(lock);
    int status = server ? EXIT_DONE : complain("%s", text_of(&why));
    text_free(&address);
    text_free(&why);
    return status;
}

static int serve_folder(const Invocation *call, ServerOptions options) {
    if (!string_at(call->flags, "data")) // the usual folder is Sandtable's alone
        chmod(options.data, S_IRWXU);
    FolderLock lock;
    json_t *running = NULL;
    LockResult locked = lock_take(&lock, options.data, &running);
    int status = locked == LOCK_TAKEN ? serve(call, options, &lock)
                 : locked == LOCK_HELD
                     ? lead_to(call, options.data, running)
                     : complain("cannot keep games in %s: %s", options.data, strerror(errno));
    json_decref(running);
    return status;
}

int run_serve(const Invocation *call) {
    const char *host = string_at(call->flags, "host");
    ServerOptions options = {.host = host ? host : "127.0.0.1",
                             .names = json_object_get(call->flags, "name"),
                             .port = USUAL_PORT,
                             .game_limit = USUAL_GAMES,
                             .connection_limit = USUAL_CONNECTIONS};
    if (!number_flag(call, "port", 0, PORT_LIMIT, &options.port) ||
        !number_flag(call, "max-games", 0, INT_MAX, &options.game_limit) ||
        !number_flag(call, "max-connections", 1, PORT_LIMIT, &options.connection_limit))
        return EXIT_BAD_INPUT;
    Text folder = {0};
    name_data_folder(call, &folder);
    options.data = text_of(&folder);
    int status = folder.chars && make_folder(folder.chars)
                     ? serve_folder(call, options)
                     : complain("cannot make the folder %s: %s; name another with --data",
                                options.data, strerror(errno));
    text_free(&folder);
    return status;
}

int run_backup(const Invocation *call) {
    const char *path = argument(call, 0);
    if (lstat(path, &(struct stat){0}) == 0)
        return complain("%s exists already; name a new file", path);
    Text folder = {0}, why = {0};
    name_data_folder(call, &folder);
    int status = store_back_up(text_of(&folder), path, &why)
                     ? EXIT_DONE
                     : complain("cannot back up to %s: %s", path, text_of(&why));
    text_free(&folder);
    text_free(&why);
    return status;
}
