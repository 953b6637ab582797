"""Tables whose rows name another table's columns, as "Timber, 900 kg" names the products' column Timber.

The first is the table of limits, and the second its host.
"""

from ontology.check.limits.cells import UNIT, units_apart
from ontology.check.limits.headers import by_own_words
from ontology.check.limits.pairing import pair_limits, row_units
from ontology.check.limits.sheets import recast

__all__ = ["UNIT", "by_own_words", "pair_limits", "recast", "row_units", "units_apart"]
