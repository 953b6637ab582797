"""The solving process: an instance on standard input, its plan on standard output."""

import os
import sys
import threading

from ontology.errors import OptalkError
from ontology.instance import Instance
from solvers.registry import problem_class
from solvers.running import REFUSED, typed


def main() -> int:
    instance = Instance.model_validate_json(sys.stdin.buffer.readline())
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # Engines print from C++, which must not end up in the plan.
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as output:
        os.dup2(2, 1)
        try:
            plan = problem_class(instance.problem_class).solve(typed(instance), instance.config)
        except OptalkError as error:
            output.write(str(error))
            return REFUSED
        output.write(plan.model_dump_json())
    return 0


def _exit_with_parent() -> None:
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    sys.exit(main())
