// A scenario whose battlefield is hexes.
#pragma once

#include "board/hex_map.h"
#include "engine/scenario.h"

static inline const HexGrid *grid_of(const Scenario *scenario) {
    return &scenario->hexes->grid;
}
