"""How long `cajun --help` takes, beside a Python that does nothing.

The two take turns, so that a busy machine slows them alike.
"""

import argparse
import platform
import shutil
import statistics
import subprocess
import sys
import sysconfig
import time

TARGET = 0.3


def seconds(command: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = max(1, parser.parse_args().runs)
    cajun = shutil.which("cajun", path=sysconfig.get_path("scripts"))
    if cajun is None:
        sys.exit("Install Cajun Cards for this Python first.")
    commands = {"python -c pass": [sys.executable, "-c", "pass"], "cajun --help": [cajun, "--help"]}
    rounds = [{name: seconds(command) for name, command in commands.items()} for _ in range(runs)]
    print(f"Median of {runs} runs, Python {platform.python_version()}, {platform.machine()}")
    for name in commands:
        print(f"{name:16}{statistics.median(times[name] for times in rounds):.3f} s")
    print(f"Target for cajun --help: under {TARGET} s")


if __name__ == "__main__":
    main()
