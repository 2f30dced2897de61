// What the scenarios of the games that are won on points have in common.
#pragma once

#include "engine/argument.h"

enum { POINT_LIMIT = 1000 };

// `first`, the side that moves first, and the `points` that each side starts with.
int terms_read(const Scenario *scenario, const Node *root, Reader *reader, int start[SIDE_COUNT]);
void terms_write(const Scenario *scenario, int first, const int start[SIDE_COUNT], json_t *root);

// How many of a list of objectives to read. It is a fault if there are more than `limit`.
int terms_count_objectives(const Node *list, int limit, Reader *reader);
