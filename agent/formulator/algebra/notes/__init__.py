"""Reads a problem that is jotted down, not told in full sentences, as a ledger of options and limits."""
