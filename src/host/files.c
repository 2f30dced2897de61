#include "host/files.h"

#include "base/json.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *read_file(const char *path, size_t limit, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    Text text = {0};
    text_add(&text, "");
    char chunk[1 << 16];
    for (size_t got; text.length < limit && (got = fread(chunk, 1, sizeof chunk, file)) > 0;)
        text_add_bytes(&text, chunk, got);
    int cause = ferror(file) ? errno : text.failed ? ENOMEM : 0;
    fclose(file);
    if (cause != 0)
        text_free(&text);
    errno = cause;
    *size = text.length < limit ? text.length : limit;
    return text.chars;
}

static json_t *paths_read;

char *read_file_once(const char *path, size_t limit, size_t *size) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static char *kept_path, *kept;
    static size_t kept_size;
    pthread_mutex_lock(&lock);
    if (!kept || !kept_path || strcmp(path, kept_path) != 0) {
        free(kept_path);
        free(kept);
        kept_path = strdup(path);
        kept = read_file(path, limit, &kept_size);
        paths_read = paths_read ? paths_read : json_array();
        append(paths_read, json_string(path));
    }
    char *copy = kept ? malloc(kept_size + 1) : NULL;
    if (copy)
        memcpy(copy, kept, *size = kept_size);
    pthread_mutex_unlock(&lock);
    return copy;
}

bool was_read(const char *path) {
    json_t *input = NULL;
    EACH_JSON(input, paths_read)
        if (is_same_file(path, json_string_value(input)))
            return true;
    return false;
}

bool can_save(const char *path) {
    bool existed = access(path, F_OK) == 0;
    FILE *file = fopen(path, "a");
    return file && fclose(file) == 0 && (existed || unlink(path) == 0);
}

bool is_stream(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && !S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode);
}

// Closes the file.
static bool write_whole(FILE *file, const char *text, bool durable) {
    if (!file)
        return false;
    bool written =
        fputs(text, file) >= 0 && fflush(file) == 0 && (!durable || fsync(fileno(file)) == 0);
    int cause = errno;
    if (fclose(file) != 0)
        return false;
    errno = cause;
    return written;
}

// The whole path without links, also of a file that is yet to be made.
static void resolve(const char *path, Text *out) {
    char *whole = realpath(path, NULL), *copy = strdup(path);
    char *folder = whole || !copy ? NULL : realpath(dirname(copy), NULL);
    const char *slash = strrchr(path, '/');
    if (folder)
        text_format(out, "%s/%s", folder, slash ? slash + 1 : path);
    else
        text_add(out, whole ? whole : path);
    free(folder);
    free(copy);
    free(whole);
}

bool put_in_place(const char *draft, const char *path) {
    if (rename(draft, path) != 0)
        return false;
    char *copy = strdup(path);
    int folder = copy ? open(dirname(copy), O_RDONLY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        fsync(folder); // some file systems cannot, and the file is whole all the same
        close(folder);
    }
    free(copy);
    return true;
}

static mode_t usual_mode(const char *path) {
    struct stat found;
    mode_t mask = umask(S_IRWXG | S_IRWXO);
    umask(mask);
    return stat(path, &found) == 0 ? found.st_mode & 0777 : 0666 & ~mask;
}

static bool replace(const char *path, const char *text, mode_t mode) {
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return false;
    Text draft = {0};
    text_format(&draft, "%s.XXXXXX", path);
    int made = draft.failed ? -1 : mkstemp(draft.chars);
    if (made >= 0)
        fchmod(made, mode);
    bool saved =
        made >= 0 && write_whole(fdopen(made, "w"), text, true) && put_in_place(draft.chars, path);
    int cause = errno;
    if (!saved && made >= 0)
        unlink(draft.chars);
    text_free(&draft);
    errno = cause;
    return saved;
}

// Signals wait, so that Ctrl-C leaves no draft behind.
static bool save(const char *path, const char *text, mode_t mode) {
    if (is_stream(path))
        return write_whole(fopen(path, "w"), text, false);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    Text target = {0};
    resolve(path, &target);
    bool saved = replace(text_of(&target), text, mode);
    int cause = errno;
    text_free(&target);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return saved;
}

bool save_file(const char *path, const char *text) {
    return save(path, text, usual_mode(path));
}

bool save_private_file(const char *path, const char *text) {
    return save(path, text, S_IRUSR | S_IWUSR);
}

bool is_same_file(const char *one, const char *other) {
    struct stat a, b;
    if (!one || !other)
        return false;
    if (stat(one, &a) == 0 && stat(other, &b) == 0)
        return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
    Text first = {0}, second = {0};
    resolve(one, &first);
    resolve(other, &second);
    bool same = strcmp(text_of(&first), text_of(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}
