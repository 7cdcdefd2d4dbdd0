"""The real command, with its secret seeds made repeatable: `python seeded_server.py SEED FLAGS`."""

import itertools
import sys

from sobremesa.cli import main
from sobremesa.tables import hall, requests

seed = sys.argv.pop(1)
bots = itertools.count()
hall.fresh_seed = lambda: seed
requests.fresh_seed = lambda: f"{seed}/{next(bots)}"
main()
