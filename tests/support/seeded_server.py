"""The real command, with its secret seeds made repeatable: `python seeded_server.py SEED FLAGS`."""

import itertools
import os
import sys

from sobremesa.cli import main
from sobremesa.tables import hall, presence, rematch, requests, seating

# A bot's worker process imports this file too.
if __name__ == "__main__":
    seed = sys.argv.pop(1)
    bots = itertools.count()
    hall.fresh_seed = lambda: seed
    for module in (requests, seating, rematch):
        module.fresh_seed = lambda: f"{seed}/{next(bots)}"
    # So that a test need not wait long for a host to count as gone
    presence.GRACE_SECONDS = float(os.environ.get("GRACE_SECONDS", presence.GRACE_SECONDS))
    main()
