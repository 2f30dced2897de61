// The lessons. Each improves its figures in place, and tells its progress on standard error.
#pragma once

#include "ai/net.h"
#include "ai/search.h"
#include "engine/scenario.h"

enum { SCENARIO_MOST = 8, REPORTS = 10 };

typedef struct {
    Scenario *scenarios[SCENARIO_MOST];
    int scenario_count, games;
} Course;

void school_styles(const Course *course, Schooling *schooling);
void school_weights(const Course *course, Schooling *schooling);
// This one starts from nothing.
void school_net(const Course *course, Net *net);
