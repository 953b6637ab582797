"""The parts of a message that are about memory or set-ups, and not about the problem itself."""

from agent.asides.turn import Asides

__all__ = ["Asides"]
