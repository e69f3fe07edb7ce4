"""Timing a function. The same code runs on CPython and inside Pyodide."""

import gc
import pickle
from time import perf_counter
from typing import NamedTuple

MOST_RUNS = 15
ENOUGH_SECONDS = 1.5
ENOUGH_SECONDS_IN_TURNS = 10
SHORTEST_SAMPLE = 0.02  # a browser's clock ticks in steps of 0.1 ms


class Timing(NamedTuple):
    place: str
    samples: list[float]  # in seconds
    peak_bytes: int | None = None
    result: object = None

    @property
    def seconds(self):
        """The median run."""
        return sorted(self.samples)[len(self.samples) // 2]


def sample(function, arguments, runs=None):
    """The seconds of each run, and the result.

    Unless `runs` is given, a first run warms up and the rest fill a second or two. Work that is
    slower than that gains nothing from warming up, and is run once.
    """
    first, result = _time(function, arguments, 1)
    if runs is not None:
        return [first] + [_time(function, arguments, 1)[0] for _ in range(runs - 1)], result
    if first > 2 * ENOUGH_SECONDS:
        return [first], result
    samples, (loops, _) = [], _warm_up(function, arguments)
    while len(samples) < 3 or (len(samples) < MOST_RUNS and sum(samples) * loops < ENOUGH_SECONDS):
        samples.append(_time(function, arguments, loops)[0])
    return samples, result


def sample_in_turns(ours, peer, arguments, same_result):
    """The seconds of each one's runs. They take turns, so a slow spell falls on both alike."""
    (my_loops, mine), (their_loops, theirs) = _warm_up(ours, arguments), _warm_up(peer, arguments)
    assert not same_result or mine == theirs, "the answers differ"
    del mine, theirs  # a huge result would slow the garbage collector
    turns, deadline = [], perf_counter() + ENOUGH_SECONDS_IN_TURNS
    while len(turns) < 5 or (len(turns) < MOST_RUNS and perf_counter() < deadline):
        turns.append((_time(ours, arguments, my_loops)[0], _time(peer, arguments, their_loops)[0]))
    return list(zip(*turns, strict=True))


def call_pickled(call):
    """A call whose arguments and answer are in a form that can cross into the browser."""
    function, arguments = pickle.loads(call)
    return pickle.dumps(function(*arguments), protocol=4)


def _warm_up(function, arguments):
    """How many runs make a sample long enough to time, and the result."""
    loops = 1
    while (timed := _time(function, arguments, loops))[0] * loops < SHORTEST_SAMPLE:
        loops *= 2
    return loops, timed[1]


def _time(function, arguments, loops):
    gc.collect()
    start = perf_counter()
    for _ in range(loops):
        result = function(*arguments)
    return (perf_counter() - start) / loops, result
