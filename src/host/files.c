#include "host/files.h"

#include "host/client.h"

#include <errno.h>
#include <pthread.h>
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
    }
    char *copy = kept ? malloc(kept_size + 1) : NULL;
    if (copy)
        memcpy(copy, kept, *size = kept_size);
    pthread_mutex_unlock(&lock);
    return copy;
}

static bool write_whole(const char *path, const char *mode, const char *text, bool durable) {
    FILE *file = fopen(path, mode);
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

bool can_save(const char *path) {
    bool existed = access(path, F_OK) == 0;
    FILE *file = fopen(path, "a");
    return file && fclose(file) == 0 && (existed || unlink(path) == 0);
}

bool save_file(const char *path, const char *text) {
    struct stat found;
    if (stat(path, &found) == 0 && !S_ISREG(found.st_mode)) // a pipe or a device is not replaced
        return write_whole(path, "w", text, false);
    char *linked = realpath(path, NULL);
    const char *target = linked ? linked : path;
    Text draft = {0};
    text_format(&draft, "%s.%ld.new", target, (long)getpid());
    bool saved =
        write_whole(text_of(&draft), "wx", text, true) && rename(text_of(&draft), target) == 0;
    int cause = errno;
    if (!saved && cause != EEXIST)
        unlink(text_of(&draft));
    text_free(&draft);
    free(linked);
    errno = cause;
    return saved;
}

bool save_record(Sandtable *session, const char *path) {
    json_t *reply = ask(session, json_pack("{ss}", "op", "record"));
    const char *record = string_at(reply, "record");
    bool saved = record && save_file(path, record);
    if (!saved)
        fprintf(stderr, "sandtable: cannot save %s: %s\n", path, strerror(record ? errno : ENOMEM));
    json_decref(reply);
    return saved;
}

bool is_same_file(const char *one, const char *other) {
    struct stat a, b;
    return one && other &&
           (strcmp(one, other) == 0 || (stat(one, &a) == 0 && stat(other, &b) == 0 &&
                                        a.st_dev == b.st_dev && a.st_ino == b.st_ino));
}
