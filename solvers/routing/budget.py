"""When the search stops."""

import time

from ontology.instance import Config

# An iteration reworks a few stops, so its cost grows only slowly with their number.
ITERATIONS_PER_STOP = 200
MOST_ITERATIONS = 6_000
BACKSTOP_SECONDS = 45
BACKSTOP_SECONDS_PER_STOP = 0.02


def usual_iterations(stops: int) -> int:
    return min(ITERATIONS_PER_STOP * stops, MOST_ITERATIONS)


class Budget:
    """Counts iterations, so that runs repeat, or seconds where the user set a time limit."""

    def __init__(self, config: Config, stops: int, share: float = 1) -> None:
        self._began = time.monotonic()
        self._by_clock = config.time_limit is not None
        self._allowed = share * config.effort * usual_iterations(stops)
        self.iterations = 0
        backstop = max(config.effort, 1) * (BACKSTOP_SECONDS + BACKSTOP_SECONDS_PER_STOP * stops)
        self.seconds = share * (config.time_limit or backstop)
        self.backstop_fired = False

    def spend(self, iterations: int = 1) -> float:
        """Count work, and return the share of the budget that is gone."""
        self.iterations += iterations
        clock = (time.monotonic() - self._began) / self.seconds
        if self._by_clock:
            return clock
        if clock >= 1 and self.iterations < self._allowed:
            self.backstop_fired = True
            return clock
        return self.iterations / self._allowed
