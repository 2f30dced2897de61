#include "server/store.h"

#include "base/words.h"
#include "host/files.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUSY_MILLISECONDS = 5000 };

// Each takes the schema from the version of its index to the next. They are never changed, only
// added to.
static const char *const migrations[] = {
    "CREATE TABLE games (id TEXT PRIMARY KEY, version INTEGER NOT NULL, seats TEXT NOT NULL,"
    "  changed TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);"
    "CREATE TABLE headings (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, heading TEXT NOT NULL);"
    "CREATE TABLE positions (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, position TEXT NOT NULL);"
    "CREATE TABLE steps (game TEXT REFERENCES games ON DELETE CASCADE, number INTEGER, step TEXT NOT NULL,"
    "  PRIMARY KEY (game, number)) WITHOUT ROWID;"
    "CREATE TABLE chat (game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, message TEXT NOT NULL);"
    "CREATE INDEX chat_by_game ON chat (game);",
};

struct Store {
    pthread_mutex_t lock;
    sqlite3 *db;
    int status; // the first failure since the lock was taken
};

static void note(Store *store, int status) {
    if (store->status == SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        store->status = status;
}

// Binds ?1 to the id, ?2 to the number and ?3 to the JSON, as far as the statement has them. Gives
// the first column of each row, as JSON. After a failure, it does nothing.
static json_t *run(Store *store, const char *sql, const char *id, json_int_t number,
                   const json_t *json) {
    sqlite3_stmt *statement = NULL;
    json_t *rows = json_array();
    char *text = json ? json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(15)) : NULL;
    note(store, !rows || (json && !text) ? SQLITE_NOMEM : SQLITE_OK);
    if (store->status == SQLITE_OK)
        note(store, sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL));
    sqlite3_bind_text(statement, 1, id, -1, SQLITE_STATIC);
    sqlite3_bind_int64(statement, 2, number);
    sqlite3_bind_text(statement, 3, text, -1, SQLITE_STATIC);
    for (int status = SQLITE_ROW; statement && status == SQLITE_ROW; note(store, status))
        if ((status = sqlite3_step(statement)) == SQLITE_ROW) {
            const char *cell = (const char *)sqlite3_column_text(statement, 0);
            note(store,
                 cell && json_array_append_new(rows, json_loads(cell, JSON_DECODE_ANY, NULL)) == 0
                     ? SQLITE_OK
                     : SQLITE_CORRUPT);
        }
    sqlite3_finalize(statement);
    free(text);
    return rows;
}

static void execute(Store *store, const char *sql, const char *id, json_int_t number,
                    const json_t *json) {
    json_decref(run(store, sql, id, number, json));
}

// NULL if there is no row.
static json_t *fetch_one(Store *store, const char *sql, const char *id) {
    json_t *rows = run(store, sql, id, 0, NULL), *first = json_incref(json_array_get(rows, 0));
    json_decref(rows);
    return first;
}

static json_int_t fetch_number(Store *store, const char *sql) {
    json_t *found = fetch_one(store, sql, NULL);
    json_int_t number = json_integer_value(found);
    json_decref(found);
    return number;
}

static void begin(Store *store, const char *sql) {
    pthread_mutex_lock(&store->lock);
    store->status = sqlite3_exec(store->db, sql, NULL, NULL, NULL);
}

static StoreResult end(Store *store) {
    execute(store, "COMMIT", NULL, 0, NULL);
    int status = store->status;
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    pthread_mutex_unlock(&store->lock);
    return status == SQLITE_OK                               ? STORE_DONE
           : status == SQLITE_NOTFOUND                       ? STORE_MISSING
           : status == SQLITE_FULL || status == SQLITE_IOERR ? STORE_FULL
                                                             : STORE_FAILED;
}

static bool migrate(Store *store, Text *why) {
    enum { NEWEST = sizeof migrations / sizeof *migrations };
    begin(store, "BEGIN IMMEDIATE");
    json_int_t version = fetch_number(store, "PRAGMA user_version");
    for (json_int_t next = version; next >= 0 && next < NEWEST && store->status == SQLITE_OK;
         next++) {
        char *sql = sqlite3_mprintf("%s PRAGMA user_version = %d", migrations[next], (int)next + 1);
        note(store, sql ? sqlite3_exec(store->db, sql, NULL, NULL, NULL) : SQLITE_NOMEM);
        sqlite3_free(sql);
    }
    if (version > NEWEST)
        text_format(why,
                    "its schema is version %d, and this program reads up to %d; update Sandtable",
                    (int)version, NEWEST);
    else if (store->status != SQLITE_OK)
        text_add(why, sqlite3_errstr(store->status));
    return end(store) == STORE_DONE && version <= NEWEST;
}

// SQLite gives the files that it makes beside the database the database's own permissions.
static bool open_privately(const char *path, sqlite3 **db) {
    int made = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (made >= 0)
        close(made);
    if (sqlite3_open(path, db) != SQLITE_OK)
        return false;
    for (const char *const *ending = WORDS("", "-wal", "-shm", "-journal"); *ending; ending++) {
        Text name = {0};
        struct stat found;
        text_format(&name, "%s%s", sqlite3_db_filename(*db, "main"), *ending);
        if (stat(text_of(&name), &found) == 0)
            chmod(text_of(&name), found.st_mode & S_IRWXU);
        text_free(&name);
    }
    return sqlite3_busy_timeout(*db, BUSY_MILLISECONDS) == SQLITE_OK;
}

Store *store_open(const char *folder, Text *why) {
    Store *store = calloc(1, sizeof *store);
    Text path = {0}, cause = {0};
    text_format(&path, "%s/games.sqlite", folder);
    bool open =
        store && pthread_mutex_init(&store->lock, NULL) == 0 &&
        open_privately(text_of(&path), &store->db) &&
        sqlite3_exec(
            store->db,
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON", NULL,
            NULL, NULL) == SQLITE_OK &&
        migrate(store, &cause);
    if (!open) {
        text_format(why, "cannot keep games in %s: %s", text_of(&path),
                    cause.length > 0 ? text_of(&cause) : sqlite3_errmsg(store ? store->db : NULL));
        store_close(store);
    }
    text_free(&path);
    text_free(&cause);
    return open ? store : NULL;
}

void store_close(Store *store) {
    if (store && store->db) // closing alone leaves the log unmerged if another program has it open
        sqlite3_wal_checkpoint_v2(store->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    if (store)
        sqlite3_close(store->db);
    free(store);
}

static bool copy_database(const char *source, const char *copy, Text *why) {
    sqlite3 *db = NULL;
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", copy);
    bool copied =
        sql && open_privately(source, &db) && sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK;
    if (!copied)
        text_add(why, sqlite3_errmsg(db));
    sqlite3_close(db);
    sqlite3_free(sql);
    return copied;
}

bool store_back_up(const char *folder, const char *path, Text *why) {
    Text source = {0}, draft = {0};
    text_format(&source, "%s/games.sqlite", folder);
    text_format(&draft, "%s.XXXXXX", path);
    bool found = access(text_of(&source), F_OK) == 0;
    int made = found && !draft.failed ? mkstemp(draft.chars) : -1;
    bool done = made >= 0 && copy_database(text_of(&source), draft.chars, why) &&
                fsync(made) == 0 && put_in_place(draft.chars, path);
    if (!found)
        text_format(why, "cannot read %s: ", text_of(&source));
    if (!done && (!found || why->length == 0))
        text_add(why, strerror(errno));
    if (made >= 0)
        close(made);
    if (made >= 0 && !done)
        unlink(draft.chars);
    text_free(&source);
    text_free(&draft);
    return done;
}

static void save_history(Store *store, const Change *change) {
    const char *id = change->id;
    json_t *step = NULL;
    if (change->version == 0) {
        json_t *heading = json_copy((json_t *)change->history);
        json_object_del(heading, "steps");
        json_object_del(heading, "position");
        execute(store, "INSERT INTO headings VALUES (?1, ?3)", id, 0, heading);
        json_decref(heading);
    }
    execute(store, "DELETE FROM steps WHERE game = ?1 AND number >= ?2", id, change->first_step,
            NULL);
    EACH_JSON(step, json_object_get(change->history, "steps"))
        execute(store, "INSERT INTO steps VALUES (?1, ?2, ?3)", id,
                change->first_step + (json_int_t)step_index, step);
    execute(store, "REPLACE INTO positions VALUES (?1, ?3)", id, 0,
            json_object_get(change->history, "position"));
}

// The version keeps a change from being stored on top of a game that it was not made to.
StoreResult store_save(Store *store, const Change *change) {
    begin(store, "BEGIN IMMEDIATE");
    execute(
        store,
        change->version == 0
            ? "INSERT INTO games (id, version, seats) VALUES (?1, 1, ?3)"
            : "UPDATE games SET version = ?2 + 1, seats = ?3, changed = CURRENT_TIMESTAMP WHERE id = ?1 AND version = ?2",
        change->id, change->version, change->seats);
    note(store, sqlite3_changes(store->db) == 1 ? SQLITE_OK : SQLITE_CONSTRAINT);
    if (change->history)
        save_history(store, change);
    if (change->message)
        execute(store, "INSERT INTO chat VALUES (?1, ?3)", change->id, 0, change->message);
    return end(store);
}

StoreResult store_load_seats(Store *store, const char *id, json_t **seats) {
    begin(store, "BEGIN");
    *seats = fetch_one(store, "SELECT seats FROM games WHERE id = ?1", id);
    note(store, *seats ? SQLITE_OK : SQLITE_NOTFOUND);
    return end(store);
}

StoreResult store_load(Store *store, const char *id, json_t **game) {
    begin(store, "BEGIN");
    json_t *record = fetch_one(store, "SELECT heading FROM headings WHERE game = ?1", id);
    note(store, record ? SQLITE_OK : SQLITE_NOTFOUND);
    put(record, "steps",
        run(store, "SELECT step FROM steps WHERE game = ?1 ORDER BY number", id, 0, NULL));
    put(record, "position", fetch_one(store, "SELECT position FROM positions WHERE game = ?1", id));
    *game = json_object();
    put(*game, "version", fetch_one(store, "SELECT version FROM games WHERE id = ?1", id));
    put(*game, "seats", fetch_one(store, "SELECT seats FROM games WHERE id = ?1", id));
    put(*game, "chat",
        run(store, "SELECT message FROM chat WHERE game = ?1 ORDER BY rowid", id, 0, NULL));
    put(*game, "record", record);
    return end(store);
}

json_int_t store_count(Store *store) {
    begin(store, "BEGIN");
    json_int_t count = fetch_number(store, "SELECT count(*) FROM games");
    end(store);
    return count;
}
