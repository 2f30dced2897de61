#include "cli/autosave.h"

#include "host/machine.h"

#include <signal.h>
#include <unistd.h>

// Saving each step of a fast game would take time with the square of its length.
enum { PLAY_PER_SAVE = 4 };

static volatile sig_atomic_t stop_signal;

static void note_stop(int number) {
    stop_signal = number;
}

// While some steps are unsaved, a signal to stop waits for them. A second one does not.
static void defer_stops(bool deferred) {
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        struct sigaction was, action = {.sa_handler = deferred ? note_stop : SIG_DFL,
                                        .sa_flags = stops[i] == SIGINT ? (int)SA_RESETHAND : 0};
        if (sigaction(stops[i], NULL, &was) == 0 && was.sa_handler != SIG_IGN)
            sigaction(stops[i], &action, NULL);
    }
    if (!deferred && stop_signal)
        raise(stop_signal);
}

static bool is_kept_in_step(const Autosave *autosave) {
    return autosave->path && !is_stream(autosave->path);
}

static bool is_typed(const Autosave *autosave) {
    return !autosave->unattended && isatty(STDIN_FILENO);
}

// A command that is run again catches up with its earlier output. A person would play otherwise.
bool autosave_begin(Autosave *autosave) {
    return is_kept_in_step(autosave) && is_typed(autosave)
               ? save_game_now(autosave->saves, autosave->path, "umpire")
               : autosave_step(autosave);
}

bool autosave_step(Autosave *autosave) {
    double start = machine_seconds();
    if (!is_kept_in_step(autosave))
        return true;
    if (autosave->unattended && start < autosave->due && !stop_signal) {
        defer_stops(true);
        return true;
    }
    // A person is told of a failure, and plays on so that he can save elsewhere.
    if (is_typed(autosave)) {
        save_game_now(autosave->saves, autosave->path, "umpire");
        return true;
    }
    bool goes_on = save_game(autosave->saves, autosave->path, "umpire") != SAVE_FAILED;
    double end = machine_seconds();
    autosave->due = end + PLAY_PER_SAVE * (end - start);
    if (autosave->unattended)
        defer_stops(false);
    if (!goes_on)
        autosave->path = NULL;
    return goes_on;
}

bool autosave_end(Autosave *autosave) {
    bool saved = !autosave->path || save_game_now(autosave->saves, autosave->path, "umpire");
    if (autosave->path && autosave->unattended)
        defer_stops(false);
    return saved;
}
