/* Sandtable: a referee, an opponent and a playtest lab for horse-and-musket wargames.
 *
 * Everything is asked through one function, as a JSON request with a JSON reply; docs/api.md lists
 * the requests. A session holds at most one game. It does no input or output and shares nothing,
 * so different threads may use different sessions at once. */
#ifndef SANDTABLE_H
#define SANDTABLE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Later versions only add to this header and to the requests, so a program keeps working with them.
 */
#define SANDTABLE_VERSION "1.0.0"

/* That of the library which is running. */
const char *sandtable_version(void);

typedef struct Sandtable Sandtable;

/* Reads up to `limit` bytes of a file into memory from malloc, and sets `*size`. On failure it
 * returns NULL with the cause in errno. */
typedef char *SandtableReadFile(const char *path, size_t limit, size_t *size);

/* Without `read_file`, requests cannot name files. NULL if memory has run out. */
Sandtable *sandtable_open(SandtableReadFile *read_file);

typedef void SandtableJob(void *work, int index);

/* What the players can borrow. Any function may be NULL: `search` then uses one thread, a fixed
 * number of playouts, and runs to its end. */
typedef struct {
    void *context;
    /* Calls `job` once for each index below `count`, on any threads, and returns when all have. */
    void (*spread)(void *context, SandtableJob *job, void *work, int count);
    /* A steady clock that is above zero. Jobs call this and the next. */
    double (*seconds)(void *context);
    /* While it is true, a search gives its best so far, and the lab's games fail. */
    bool (*stopped)(void *context);
    /* Plays for the player `bot`. It gets the view of side 0 or 1 as a line of JSON, and gives one
     * of its `legal` actions in memory that lasts until the next call, or NULL to give up. */
    const char *(*consult)(void *context, int side, const char *view);
} SandtableHost;

void sandtable_lend(Sandtable *session, SandtableHost host);

/* The reply is one line of JSON, never NULL, and lasts until the session's next request. */
const char *sandtable_request(Sandtable *session, const char *request, size_t length);

void sandtable_close(Sandtable *session);

#ifdef __cplusplus
}
#endif

#endif
