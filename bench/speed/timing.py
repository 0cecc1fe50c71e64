"""Interleaved timing of several calls, so that a temporary slowdown of the machine affects all of them."""

from collections.abc import Callable, Sequence
from statistics import median
from time import perf_counter
from typing import Any

_MIN_SECONDS_PER_CALL = 0.03
MAX_ROUNDS = 5


def _time_call(call: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    passes, start = 0, perf_counter()
    while (spent := perf_counter() - start) < _MIN_SECONDS_PER_CALL:
        for item in inputs:
            call(item)
        passes += 1
    return spent / passes / len(inputs)


def time_interleaved(calls: Sequence[Callable[[Any], object]], inputs: Sequence[Any], budget: float) -> list[float]:
    """Each call's seconds for one input: the median of as many rounds as fit the budget, and at least one."""
    rounds, start = [], perf_counter()
    while not rounds or (len(rounds) < MAX_ROUNDS and (perf_counter() - start) * (1 + 1 / len(rounds)) < budget):
        rounds.append([_time_call(call, inputs) for call in calls])
    return [median(times) for times in zip(*rounds, strict=True)]
