"""Plays a game through `sandtable engine`, always making the attack with the best odds.

    python3 engine_bot.py [PROGRAM]
"""

import json
import subprocess
import sys
from typing import Any

program = sys.argv[1] if len(sys.argv) > 1 else "sandtable"
engine = subprocess.Popen([program, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(op: str, **fields: Any) -> Any:
    assert engine.stdin and engine.stdout
    print(json.dumps({"op": op, **fields}), file=engine.stdin, flush=True)
    reply = json.loads(engine.stdout.readline())
    if not reply["ok"]:
        sys.exit(reply["error"])
    return reply


def worth(action: str) -> float:
    return float(sum(ask("preview", side="union", action=action)["mean_losses"].values()))


ask("new", scenario="the-open-flank", seed="1")
while (view := ask("view", side="union"))["to_move"]:
    attacks = [action for action in view["legal"] if action.startswith("battle")]
    if attacks:
        ask("act", side="union", action=max(attacks, key=worth))
    else:
        ask("decide", player="quick")
print(f"Winner: {view['winner']}, in turn {view['turn']}")
