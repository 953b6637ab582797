"""Errors whose message is written for the user."""


class OptalkError(Exception):
    """Shown as it stands, with no traceback, so it names the place, the value and the remedy."""


class InputError(OptalkError):
    """A file, a cell, a setting or a line of algebra cannot be read."""
