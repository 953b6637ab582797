"""The whole expression language, on seeded random lines."""

import random
from fractions import Fraction

import pytest

from ontology.algebra import Scope, parse_expression, render
from ontology.algebra import tree as nodes
from ontology.algebra.parse import parse_value, tokens
from ontology.errors import InputError

NAMES = ["x", "y", "e3", "é_1", "1", "a b", "(`", "for", "all", "each", "mod", "np", "it's"]
SENSES = ["<=", ">=", "=", "<", ">", "!=", "in", "not in"]


def several(rng, make, depth, least=2):
    return tuple(make(rng, depth - 1) for _ in range(rng.randint(least, 3)))


def each(rng, body, depth):
    def loop(rng, depth):
        test = condition(rng, depth) if rng.random() < 0.4 else None
        return nodes.Loop(tuple(rng.sample(NAMES, rng.randint(1, 2))), amount(rng, depth), test)

    return nodes.Each(body, several(rng, loop, depth, 1))


def amount(rng, depth):
    def signed(signs):
        parts = several(rng, amount, depth)
        return tuple(zip([signs[0], *rng.choices(signs, k=len(parts) - 1)], parts, strict=True))

    def part():
        return amount(rng, depth - 1)

    kinds = [
        lambda: nodes.Number(rng.choice([0.0, 7.0, 10 ** rng.uniform(-9, 20)]), rng.random() < 0.2),
        lambda: nodes.Name(rng.choice(NAMES)),
        lambda: nodes.Text(rng.choice(["", "a b", "it's", '5" nail', "((", "`", """Jo's 5" nail"""])),
        lambda: nodes.Column(rng.choice(NAMES), rng.choice(NAMES)),
        lambda: nodes.Subscript(nodes.Name(rng.choice(NAMES)), several(rng, amount, depth, 1)),
        lambda: nodes.Negation(part()),
        lambda: nodes.Sum(signed("+-")),
        lambda: nodes.Product(signed("*/")),
        lambda: nodes.Call(rng.choice(["pow", "span", "mod", "max"]), (part(), part())),
        lambda: nodes.Call("sum", (each(rng, part(), depth),)),
        lambda: nodes.Listing(several(rng, amount, depth, 0)),
        lambda: nodes.Group(several(rng, amount, depth)),
        lambda: nodes.Pairs(((part(), part()),)),
        lambda: nodes.Choice(condition(rng, depth - 1), part(), part()),
    ]
    return rng.choice(kinds if depth > 0 else kinds[:4])()


def condition(rng, depth):
    word = rng.choice(["not", "and", "or", "xor", "implies", "iff", "if"])
    if depth <= 0 or rng.random() < 0.5:
        sides = several(rng, amount, depth)
        return nodes.Comparison(sides, tuple(rng.choices(SENSES, k=len(sides) - 1)))
    parts = tuple(condition(rng, depth - 1) for _ in range({"not": 1, "if": 3, "and": 3}.get(word, 2)))
    return nodes.Choice(*parts) if word == "if" else nodes.Logic(word, parts)


def line(seed):
    rng = random.Random(seed)
    return each(rng, condition(rng, 2), 1) if seed % 3 else condition(rng, 3)


def test_any_tree_survives_rendering_and_parsing():
    for tree in map(line, range(300)):
        assert parse_value(render(tree)) == tree, render(tree)


def test_a_line_with_one_slip_is_refused_briefly_or_keeps_its_meaning_when_read_back():
    outcomes = []
    for seed in range(600):
        rng = random.Random(seed)
        words = [str(token) for token in tokens(render(each(rng, condition(rng, 1), 0)))]
        at = rng.randrange(len(words))
        words[at : at + rng.randint(0, 1)] = rng.choice([[], [rng.choice(words)], [rng.choice("%^:,-(){}")]])
        try:
            tree = parse_value(" ".join(words))
        except InputError as error:
            outcomes.append("refused")
            assert len(str(error)) < 300
        else:
            outcomes.append("read")
            assert parse_value(render(tree)) == tree, " ".join(words)
    assert min(map(outcomes.count, ["read", "refused"])) > 50


def arithmetic(rng, depth, point):
    """A sum as people type it, with few brackets, and its exact value at the point."""
    text, total = "", Fraction(0)
    for at in range(rng.randint(1, 3)):
        sign, number = rng.choice(["+", "-", "−"] if at else ["", "-"]), rng.randint(1, 9)
        said, value = rng.choice(list(point.items()))
        if depth and rng.random() < 0.5:
            said, value = arithmetic(rng, depth - 1, point)
            said = f"({said})"
        term, factor = rng.choice(
            [
                (f"{number}{said}", number),
                (f"{said} × -{number}", -number),
                (f"{number}% {said}", Fraction(number, 100)),
                (f"1/{number}{said}", Fraction(1, number)),
                (f"{said} / {number} / 2", Fraction(1, 2 * number)),
                (f"{number}^2 * {said}", number**2),
            ]
        )
        text, total = f"{text} {sign} {term}", total + value * factor * (1 if sign in "+" else -1)
    return text, total


def test_precedence_is_that_of_school_arithmetic():
    rng, point = random.Random(0), {"x": Fraction(3), "y": Fraction(-7, 2)}
    for _ in range(200):
        text, value = arithmetic(rng, 2, point)
        linear = Scope(set(point), {}).linear(parse_expression(text))
        found = linear.constant + sum(factor * point[name] for name, factor in linear.coefficients.items())
        assert found == pytest.approx(float(value), abs=1e-9), text
