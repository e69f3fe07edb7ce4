"""Collects a benchmark's results, judges them against their targets, and writes the tables."""

from bench.harness.places import Browser, CPython
from bench.harness.timing import Timing, sample_in_turns

_RATIOS = ("Work", "Where", "Parlour", "Peak memory", "Against", "Its time", "Ratio", "Target")
_TIMES = ("Work", "Where", "Median", "Slowest", "Peak memory", "Target")
_FIGURES = ("Measure", "Figure", "Target")


class Bench:
    """What each benchmark's `run` is given."""

    def __init__(self, chromium, dist, address):
        self.chromium = chromium
        self.dist = dist
        self._context = chromium.new_context(service_workers="block")
        self.cpython = CPython()
        self.browser = Browser(self._context, address)
        self.places = (self.cpython, self.browser)
        self.missed = []
        self._rows = {_RATIOS: [], _TIMES: [], _FIGURES: []}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._context.close()

    def race(self, work, ours, against, peer, *arguments, at_most=None, same_result=True):
        """Time two functions on the same arguments in both places."""
        for place in self.places:
            samples, rival = place.call(sample_in_turns, ours, peer, arguments, same_result)
            peak = place.time(ours, *arguments, runs=1).peak_bytes  # with no peer in the heap
            mine = Timing(place.name, samples, peak)
            self.compare(work, mine, against, Timing(place.name, rival), at_most=at_most)

    def compare(self, work, ours, against, theirs, *, at_most=None):
        """A row for two timings, with a target for the ratio of ours to theirs."""
        ratio = ours.seconds / theirs.seconds
        target = self._judge(f"{work} ({ours.place})", ratio, at_most, "{:g}x".format)
        mine = (work, ours.place, _duration(ours.seconds), megabytes(ours.peak_bytes))
        peer = (against, _duration(theirs.seconds), f"{ratio:.2f}x", target)
        self._rows[_RATIOS].append(mine + peer)

    def report(self, work, timing, *, within=None, slowest=False):
        """A row for one timing, with a target in seconds for its median, or its slowest run."""
        judged = max(timing.samples) if slowest else timing.seconds
        target = self._judge(f"{work} ({timing.place})", judged, within, _duration)
        times = map(_duration, (timing.seconds, max(timing.samples)))
        self._rows[_TIMES].append(
            (work, timing.place, *times, megabytes(timing.peak_bytes), target)
        )

    def figure(self, measure, value, *, at_most=None, show="{:,}".format):
        """A row for any other number, such as a total of guesses."""
        self._rows[_FIGURES].append(
            (measure, show(value), self._judge(measure, value, at_most, show))
        )

    def tables(self):
        return "\n\n".join(_table(head, rows) for head, rows in self._rows.items() if rows)

    def _judge(self, name, value, at_most, show):
        if at_most is None:
            return ""
        if value > at_most:
            self.missed.append(name)
        return f"at most {show(at_most)}: {'**missed**' if value > at_most else 'met'}"


def megabytes(size):
    return "" if size is None else f"{size / 1e6:,.{2 if size < 1e7 else 0}f} MB"


def _duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def _table(head, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
