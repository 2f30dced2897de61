#pragma once

#include "lab/trial.h"

// Adds up the tallies of a trial's runs into the reply of `lab`. NULL if they are no such tallies.
json_t *findings_from(const Trial *trial, const json_t *tallies);
