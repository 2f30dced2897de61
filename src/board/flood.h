// The one flood fill: the cheapest ways from some places to all that can be reached. The caller
// says what a step costs, so it serves hexes and areas alike.
//
//     flood_reach(&flood, slot, (Way){start, 0, NO_WAY});
//     for (int from; (from = flood_next(&flood)) != NO_WAY;)
//         for each neighbour of flood.ways[from].place that may be entered
//             flood_reach(&flood, slot, (Way){neighbour, cost so far + step, from});
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

enum { NO_WAY = -1 };

typedef struct {
    int32_t place, cost;
    int32_t from; // the way that it goes on from
} Way;

// The caller gives the two arrays, and the rest starts as 0.
typedef struct {
    Way *ways;       // in the order in which their places were first reached
    uint16_t *slots; // zeroed. Each place has one, which holds one more than the index of its way.
    int count;
    int level, dearer; // the cost that is being handed out, and the least above it, or 0
    int done, scan;    // all ways before the first are cheaper than that level
} Flood;

// The cost of the best way so far to the place in a slot, or INT_MAX.
static inline int flood_cost(const Flood *flood, int slot) {
    return flood->slots[slot] == 0 ? INT_MAX : flood->ways[flood->slots[slot] - 1].cost;
}

static inline void flood_note_cost(Flood *flood, int cost) {
    if (cost > flood->level && (flood->dearer == 0 || cost < flood->dearer))
        flood->dearer = cost;
}

// Keeps a way, unless one that is no dearer is known. Every step has to cost something.
static inline void flood_reach(Flood *flood, int slot, Way way) {
    if (way.cost >= flood_cost(flood, slot))
        return;
    if (flood->slots[slot] == 0)
        flood->slots[slot] = (uint16_t)++flood->count;
    flood->ways[flood->slots[slot] - 1] = way;
    flood_note_cost(flood, way.cost);
}

// Hands out each way once, when it cannot get any cheaper: the cheapest first, and equal ones in
// the order found.
static inline int flood_next(Flood *flood) {
    for (;;) {
        while (flood->scan < flood->count) {
            int cost = flood->ways[flood->scan++].cost;
            if (cost == flood->level)
                return flood->scan - 1;
            flood_note_cost(flood, cost);
        }
        if (flood->dearer == 0)
            return NO_WAY;
        flood->level = flood->dearer;
        flood->dearer = 0;
        while (flood->done < flood->count && flood->ways[flood->done].cost < flood->level)
            flood->done++;
        flood->scan = flood->done;
    }
}
