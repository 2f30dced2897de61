// JSON is read as YAML, so that its nodes know their place, but libyaml does not take all of it.
#pragma once

#include "base/text.h"

// Respells what libyaml would refuse or alter in JSON. Every line stays where it was.
void respell_json(Text *text);
