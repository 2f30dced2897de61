// MPI may bring in UCX, which catches SIGHUP as it is loaded, to turn on its own logging. A closed
// terminal would then not stop the program, and nohup would go unnoticed. This puts the signal
// back.
#include <signal.h>
#include <stddef.h>

#if defined(SANDTABLE_MPI) && defined(__ELF__)
static struct sigaction inherited;

static void note_inherited(void) {
    sigaction(SIGHUP, NULL, &inherited);
}

// This runs before any library's constructor, and the program's own runs after them all.
__attribute__((used, section(".preinit_array"))) static void (*const first)(void) = note_inherited;

__attribute__((constructor)) static void restore_inherited(void) {
    sigaction(SIGHUP, &inherited, NULL);
}
#endif
