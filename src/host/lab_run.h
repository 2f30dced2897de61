// A run of the lab: it plays a study's games, writes their rows, and keeps itself for resuming.
#pragma once

#include "host/client.h"

#include <stdio.h>

typedef struct {
    const json_t *bots;
    int games;      // of the whole study
    int first, end; // the games of this shard
    int threads;
    double precision;         // at which to stop early, or 0
    bool mapped;              // where losses fall is wanted
    const char *csv, *resume; // paths, or NULL
    void (*progress)(int done, int games, double seconds_left);
} LabOptions;

typedef struct {
    Sandtable *session;
    LabOptions options;
    json_t *part;          // see lab_parts.h
    json_t *failure;       // the reply that ended the run
    json_t *write_failure; // a file was not written, but the games so far still count
    bool finished, precise;
    double seconds;

    // The rest is private.
    json_t *tallies; // not yet added to the part
    int resumed_at, played_to;
    FILE *csv;
    double started, saved;
} LabRun;

// Takes over a `study` request. It tries the files, so that a bad path shows before any game is
// played. Both are false if they have set `failure`.
bool lab_open(LabRun *run, json_t *question);
bool lab_play(LabRun *run);
// Adds to `path` the file from which an unfinished run can go on: its own, or else a temporary one.
bool lab_keep(LabRun *run, Text *path);
void lab_close(LabRun *run);
