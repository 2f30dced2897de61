// One server holds a folder. The lock is the system's, so it ends with the process.
#pragma once

#include "base/json.h"

typedef struct {
    int file;
    Text path;
} FolderLock;

typedef enum { LOCK_TAKEN, LOCK_HELD, LOCK_FAILED } LockResult;

// Waits for a server that is starting or stopping. With LOCK_HELD, `notice` is what the holder has
// posted. LOCK_FAILED sets errno.
LockResult lock_take(FolderLock *lock, const char *folder, json_t **notice);
// Ends the start, and takes over the notice.
void lock_post(FolderLock *lock, json_t *notice);
// From here on, another server waits for the folder instead of being sent to this one.
void lock_withdraw(FolderLock *lock);
void lock_release(FolderLock *lock);
