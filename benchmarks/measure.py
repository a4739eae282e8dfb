"""Clocks and memory readings."""

import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple


class Row(NamedTuple):
    job: str
    unit: str
    ours: float
    plain: float | None = None
    megabytes: float | None = None  # our peak, for a job in a process of its own

    def __str__(self):
        ours, plain, peak = ("" if n is None else _short(n) for n in (self.ours, self.plain, self.megabytes))
        ratio = plain and f"{self.ours / self.plain if self.unit.endswith('/s') else self.plain / self.ours:.1f}×"
        return f"| {self.job} | {self.unit} | {ours} | {plain} | {ratio} | {peak} |"


def _short(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def median_seconds(function, inputs):
    """After one call to warm up."""
    times = []
    for item in [inputs[0], *inputs]:
        start = time.perf_counter()
        function(item)
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def in_new_process(code):
    """Seconds and peak megabytes for `python -c code`, start-up included."""
    # A child's rusage would count this process's memory at the fork.
    peak = "\nprint(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1])"
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", code + peak], check=True, stdout=subprocess.PIPE, env=os.environ)
    return time.perf_counter() - start, int(done.stdout.split()[-1]) / 1024


def run_command(*args):
    return in_new_process(f"import sys\nfrom sgqa.cli import main\nsys.argv[1:] = {list(map(str, args))}\nmain()")


def timed_command(job, *args):
    seconds, peak = run_command(*args)
    return Row(job, "s", seconds, megabytes=peak)
