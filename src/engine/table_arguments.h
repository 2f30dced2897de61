// The arguments of actions on a measured table.
#pragma once

#include "board/table_map.h"
#include "engine/argument.h"

// A place is `X,Y` to a hundredth of an inch, and is one value.
int place_to_value(const TableMap *map, Vec place);
Vec place_of_value(int value);
int read_degrees(Reader *reader, const Node *node, int fallback);

extern const ArgumentType argument_place, argument_degrees, argument_inches;
