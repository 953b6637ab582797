"""Names in one table that no other table knows, most often through a slip of the keyboard."""

from collections.abc import Collection

from rapidfuzz import process

from ontology.check.rows import remove_rows
from ontology.classes.network import names
from ontology.classes.shared.names import key, labels
from ontology.gaps import Gap, Review, settle
from ontology.phrasing import listed

IGNORE = "ignore those rows"
_MOST_NAMED, _MOST_MENDED = 5, 50


def unknown_names(review: Review) -> None:
    instance = review.instance
    removed = {key(name) for table in instance.tables.values() for name in table.removed}
    lanes = names.table(instance, "lanes")
    places = names.found_in(instance, *names.PLACES)
    gone = removed - set(map(key, places))
    if gone:
        ends = zip(labels(lanes, "origin"), labels(lanes, "destination"), strict=True)
        remove_rows(lanes, {row for row, pair in enumerate(ends) if not gone.isdisjoint(map(key, pair))})
    # A junction needs no row of its own.
    arrivals = set(map(key, names.found_in(instance, names.ENDS[1])))
    places += [name for name in names.found_in(instance, names.ENDS[0]) if key(name) in arrivals]
    for end in ("origin", "destination"):
        _settle(review, "lanes", end, places, "place")
    product = instance.nouns.get("product", "product")
    _settle(review, "lanes", "product", names.found_in(instance, *names.PRODUCTS[:-2]), product)
    _settle(review, "lift", "name", names.found_in(instance, names.MODES[0]), "lane with the mode")


def _settle(review: Review, name: str, column: str, known: Collection[str], noun: str) -> None:
    table, keys = names.table(review.instance, name), set(map(key, known))
    texts, strangers = labels(table, column), dict[str, int]()
    unknown = {text for text in set(texts) if text and key(text) not in keys}
    for row in (row for row, text in enumerate(texts) if text in unknown):
        strangers.setdefault(texts[row], row)
    if not strangers:
        return
    found = listed([f'"{text}" ({table.place(row)})' for text, row in strangers.items()], _MOST_NAMED)
    # One that has rows of its own is not what a slip was meant for, if another is as near.
    likely = sorted(known, key=set(texts).__contains__)
    near = {
        text: process.extractOne(text, likely, score_cutoff=80) for text in list(strangers)[:_MOST_MENDED]
    }
    meant = {text: match[0] for text, match in near.items() if match}
    about, mending = f"{name}.{column}: {found}", f"I meant {listed(list(meant.values()), _MOST_NAMED)}"
    if (answer := review.settled.get(about)) == IGNORE:
        review.unused.append(f"{found}: there is no such {noun}")
        remove_rows(table, {row for row, text in enumerate(texts) if text in unknown})
    elif answer == mending:
        review.assumptions += [f'"{text}" means {other}' for text, other in meant.items()]
        table.columns[column] = [meant.get(text, text) or None for text in texts]
    else:
        options = [settle(about, each) for each in [mending] * (len(meant) == len(strangers)) + [IGNORE]]
        text = f"The other tables have no {noun} {found}. Correct the file, or say what to do."
        review.gaps.append(Gap(about=about, kind="contradictory", text=text, options=options))
