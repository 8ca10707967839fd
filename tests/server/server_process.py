"""`cajun serve` as a process of its own."""

import os
import re
import signal
import subprocess
import sys

from socket_client import PATIENCE

COMMAND = [sys.executable, "-m", "cajun_cards", "serve"]


class Served:
    def __init__(self, folder, *flags, **variables):
        usual = {name: value for name, value in os.environ.items() if not name.startswith("CAJUN_")}
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, flags)],
            env=usual | {"HOME": str(folder), "XDG_DATA_HOME": str(folder)} | variables,
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.said = ""
        for line in self.process.stdout:
            self.said += line
            if "Ctrl-C" in line:
                break

    @property
    def url(self):
        return re.search(r"is at (\S+)", self.said)[1]

    def end(self, how=signal.SIGKILL):
        """Signal it, and give all that it printed."""
        if not self.process.stdout.closed:
            self.process.send_signal(how)
            self.said += self.process.communicate(timeout=PATIENCE)[0]
        return self.said
