"""A job for a worker process, in a module that is quick to import there."""

import os
import time


def nap(seconds):
    time.sleep(seconds)
    return os.getpid()
