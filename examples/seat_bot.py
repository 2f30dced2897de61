"""Takes a seat: it reads a view on each line, and answers with one of its legal actions.

    sandtable lab the-open-flank --players bot,quick --bot "python3 seat_bot.py"
"""

import json
import sys

LIKED = ["battle", "order", "play", "done", "end"]

for line in sys.stdin:
    legal: list[str] = json.loads(line)["legal"]
    liked = [action for verb in LIKED for action in legal if action.split()[0] == verb]
    print((liked or legal)[0], flush=True)
