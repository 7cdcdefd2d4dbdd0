"""Runs a command until its own standard input closes, as it does however the server ends.

So even a server that is killed leaves no tunnel to a port that another program might take.
"""

import os
import signal
import subprocess
import sys
import threading

_GRACE_SECONDS = 2


def _end_with_the_server(tool: "subprocess.Popen[bytes]") -> None:
    os.read(sys.stdin.fileno(), 1)
    tool.terminate()
    try:
        tool.wait(_GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        tool.kill()


def main() -> None:
    # A relay ends its session at the end of its input, so this pipe stays open.
    tool = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE)
    threading.Thread(target=_end_with_the_server, args=[tool], daemon=True).start()
    tool.wait()
    if sys.platform != "win32":
        # The server made this process a group's leader. The tool may have left children in it.
        os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    main()
