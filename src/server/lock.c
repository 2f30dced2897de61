#include "server/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// Two bytes of the file are locked: one while a server starts or stops, and one all its life.
enum { DOOR, TENANCY };

static bool set(const FolderLock *lock, int command, short type, off_t byte) {
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(lock->file, command, &range) == 0;
}

static LockResult give_up(FolderLock *lock, LockResult result) {
    int cause = errno;
    if (lock->file >= 0)
        close(lock->file);
    text_free(&lock->path);
    errno = cause;
    return result;
}

LockResult lock_take(FolderLock *lock, const char *folder, json_t **notice) {
    *lock = (FolderLock){0};
    text_format(&lock->path, "%s/server.lock", folder);
    for (;; close(lock->file)) {
        struct stat opened, named;
        lock->file = open(text_of(&lock->path), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW,
                          S_IRUSR | S_IWUSR);
        if (lock->file < 0 || !set(lock, F_SETLKW, F_WRLCK, DOOR) ||
            fstat(lock->file, &opened) != 0)
            return give_up(lock, LOCK_FAILED);
        // A server that stopped meanwhile has removed the file that was opened.
        if (stat(text_of(&lock->path), &named) == 0 && named.st_ino == opened.st_ino)
            break;
    }
    if (set(lock, F_SETLK, F_WRLCK, TENANCY))
        return ftruncate(lock->file, 0) == 0 ? LOCK_TAKEN : give_up(lock, LOCK_FAILED);
    *notice = json_loadfd(lock->file, 0, NULL);
    return give_up(lock, LOCK_HELD);
}

void lock_post(FolderLock *lock, json_t *notice) {
    json_dumpfd(notice, lock->file, 0);
    json_decref(notice);
    set(lock, F_SETLK, F_UNLCK, DOOR);
}

void lock_withdraw(FolderLock *lock) {
    set(lock, F_SETLKW, F_WRLCK, DOOR);
}

void lock_release(FolderLock *lock) {
    unlink(text_of(&lock->path));
    give_up(lock, LOCK_TAKEN);
}
