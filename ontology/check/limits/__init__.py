"""Tables whose rows name another table's columns, as "Timber, 900 kg" names the products' column Timber.

The first is the table of limits, and the second its host.
"""

from ontology.check.limits.cells import UNIT, converted, measure, unit_in, units_apart
from ontology.check.limits.headers import by_own_words
from ontology.check.limits.likeness import akin, plain_name, stem, stems
from ontology.check.limits.pair import SPOKEN, Pair
from ontology.check.limits.pairing import column_unit, open_columns, pair_limits, row_units
from ontology.check.limits.sheets import headers_in_use, recast

__all__ = [
    "SPOKEN",
    "UNIT",
    "Pair",
    "akin",
    "by_own_words",
    "column_unit",
    "converted",
    "headers_in_use",
    "measure",
    "open_columns",
    "pair_limits",
    "plain_name",
    "recast",
    "row_units",
    "stem",
    "stems",
    "unit_in",
    "units_apart",
]
