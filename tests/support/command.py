import signal
import subprocess
import sys

from tests.support.server import clean_environment


def hear_ctrl_c():
    """For `preexec_fn`. A suite that is run in the background would hand on its deafness."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def run(*arguments, typed="", cwd=None, **environment):
    """Runs `sobremesa`, and gives its exit code and all that it printed."""
    done = subprocess.run(
        [sys.executable, "-m", "sobremesa", *map(str, arguments)],
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        cwd=cwd,
        env=clean_environment(**environment),
        timeout=120,
    )
    assert "Traceback" not in done.stdout
    return done.returncode, done.stdout
