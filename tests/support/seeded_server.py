"""The real command, with known seeds or shorter waits: `python seeded_server.py SEED FLAGS`."""

import itertools
import json
import os
import sys

# A worker process imports this file too.
if __name__ == "__main__":
    from sobremesa.cli import main
    from sobremesa.server.push import sender, subscriptions
    from sobremesa.server.share import tunnel
    from sobremesa.tables import groups, peers, registry
    from sobremesa.tables.commands import lobby, membership, rematch, seating
    from sobremesa.tables.live import bot_driver, presence
    from sobremesa.tables.live import deadline_timer as slow_clock
    from sobremesa.tables.live import pause_holds as readers
    from sobremesa.tables.model import notices

    if seed := sys.argv.pop(1):
        bots = itertools.count()
        groups.fresh_seed = lambda: seed
        for module in (lobby, membership, seating, rematch):
            module.fresh_seed = lambda: f"{seed}/{next(bots)}"
    owners = {"grace": presence, "idle": registry, "sweep": peers, "reserve": bot_driver}
    owners |= {"longest_read": readers, "alarm": registry, "own_step": slow_clock}
    owners |= {"second_look": notices, "poll": sender, "push": sender, "push_retry": sender}
    owners |= {"opening": tunnel, "reopen": tunnel}
    constants = json.loads(os.environ.get("CONSTANTS", "{}"))
    if service := constants.pop("push_service", None):
        # In place of the real ones, so that no test can reach them
        subscriptions.is_known_service = lambda endpoint: endpoint.startswith(f"{service}/")
    for name, seconds in constants.items():
        setattr(owners[name], f"{name.upper()}_SECONDS", seconds)
    main()
