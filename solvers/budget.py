"""What a solve may spend: counted work, in rough seconds, or else the user's time limit."""

import time

from ontology.instance import Config
from solvers import progress

WORK, BACKSTOP_SECONDS = 6, 50


class Budget:
    def __init__(self, config: Config, work: float = WORK) -> None:
        self.config, self.seconds = config, config.time_limit or BACKSTOP_SECONDS * max(config.effort, 1)
        self._work, self._spent, self._began = work * config.effort, 0.0, time.monotonic()
        self.backstop_fired = False

    def charge(self, work: float) -> None:
        self._spent += work

    @property
    def used(self) -> float:
        """As a share, which is 1 once the search must stop."""
        elapsed = (time.monotonic() - self._began) / self.seconds
        if progress.stopping() or self.config.time_limit:
            return 1 if progress.stopping() else elapsed
        self.backstop_fired |= elapsed >= 1 > self._spent / self._work
        return 1 if elapsed >= 1 else self._spent / self._work

    @property
    def notes(self) -> list[str]:
        """For the plan, if the wall-clock backstop fired."""
        return [
            f"The wall-clock backstop stopped the search after {self.seconds:.0f} s, so another run may "
            "differ. Set a time limit to search for longer."
        ] * self.backstop_fired
