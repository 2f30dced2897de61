#pragma once

#include "base/json.h"

// Writes a value as tidy YAML, with each small list or mapping on one line.
bool write_yaml(json_t *value, Text *out);
