// What it costs a column to march from each hex to each objective, with no enemy in the way.
#include "board/flood.h"
#include "rules/corps/player/quick.h"

#include <stdlib.h>

// The flood spreads from the goal, so it pays for each step as it would be taken back.
static void spread(const Scenario *scenario, Cell goal, Flood *flood) {
    flood_reach(flood, goal, (Way){goal, 0, NO_WAY});
    for (int from; (from = flood_next(flood)) != NO_WAY;)
        for (int side = 0; side < HEX_SIDES; side++) {
            Cell cell = beside(scenario, flood->ways[from].place, side);
            int cost =
                cell == NO_CELL ? BARRED : scenario->setup->column_costs[cell][hex_opposite(side)];
            if (cost != BARRED)
                flood_reach(flood, cell, (Way){cell, flood->ways[from].cost + cost, from});
        }
}

static const int16_t *map_ways(const Scenario *scenario, Cell goal, Arena *arena) {
    int cells = grid_of(scenario)->cell_count;
    Flood flood = {.ways = calloc(cells, sizeof(Way)), .slots = calloc(cells, sizeof(uint16_t))};
    int16_t *costs = flood.ways && flood.slots ? arena_take(arena, cells, sizeof *costs) : NULL;
    if (costs)
        spread(scenario, goal, &flood);
    for (Cell cell = 0; costs && cell < cells; cell++)
        costs[cell] = (int16_t)min(flood_cost(&flood, cell), FAR);
    free(flood.ways);
    free(flood.slots);
    return costs;
}

const void *corps_prepare(const Scenario *scenario, Arena *arena) {
    Marches *marches = arena_take(arena, 1, sizeof *marches);
    for (int i = 0; marches && i < scenario->objective_count; i++) {
        marches->costs[i] = map_ways(scenario, scenario->objectives[i].at, arena);
        if (!marches->costs[i])
            return NULL;
    }
    return marches;
}
