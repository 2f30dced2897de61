// The player `bot`, whose choices come from outside the library.
#pragma once

#include "ai/player.h"

// Shows it the desk's view. False if the host lends no bot, or the bot gives no legal action.
bool bot_choose(const Scenario *scenario, const Workspace *workspace, Action *choice);
