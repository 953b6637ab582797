import random

import pytest

from ontology.algebra import Scope, names_in, numbers_in, parse_expression, parse_rule, render
from ontology.algebra.parse import MAX_DEPTH, MAX_LENGTH
from ontology.errors import InputError

SCOPE = Scope({"x", "y", "chairs"}, {"price": 2.5})


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("3x+2(x+y)≤1200", "3 * x + 2 * (x + y) <= 1200"),
        ("x ≥ 30% (x + y)", "x >= 30% * (x + y)"),
        ("10<=x<=40", "10 <= x <= 40"),
        ("1e-3 x == .5", "0.001 * x = 0.5"),
        ("−x × 2 ÷ 4 > --1", "-x * 2 / 4 > 1"),
        ("größe_2 + `a b` + `1` < `it``s`", "größe_2 + `a b` + `1` < `it``s`"),
        ("-x**2 + 2y^-1 != x[i][j] % 7", "-x^2 + 2 * y^(-1) != mod(x[i, j], 7)"),
        ("forall i in 1..n, j in J: x[i, 'a b'] ≤ t.c[i]", 'x[i, "a b"] <= t.c[i] for i in 1..n for j in J'),
        ("if a && b then SUM{i in I: i > 1} x[i] > 0", "(a and b) implies sum(x[i] for i in I if i > 1) > 0"),
        ("math.score[i] <= math.pi", "math.score[i] <= pi"),
        ("2eggs = 1/2x", "2 * eggs = 1 / 2 * x"),
    ],
)
def test_spellings(text: str, written: str) -> None:
    assert render(parse_rule(text)) == written


def test_names_come_once_and_numbers_every_time() -> None:
    tree = parse_rule("2y - 0.7% * x + 2 <= y")
    assert names_in(tree) == ["y", "x"]
    assert numbers_in(tree) == [2, 0.007, 2]


def test_any_text_parses_or_is_an_input_error() -> None:
    rng = random.Random(0)
    for _ in range(2000):
        try:
            pieces = [*"xy019e.%+-*/^()[]{}<=>`' \n,:", " for x in ", " if ", " or ", "sum(", "..", "max("]
            SCOPE.amount(parse_rule("".join(rng.choices(pieces, k=rng.randint(0, 9)))))
        except InputError:
            continue


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "is empty"),
        ("x + y", '"x + y" has no comparison'),
        ("x <= 1,200", 'character 8: "200" is out of place. Write numbers as 1200'),
        ("x => 4", 'For "at least", write >='),
        ("x <= 5 if t > 1 else 3", "Put the choice in parentheses"),
        ("x <= $4", "no unit or currency sign"),
        ("not " * 200 + "x", "nests too deep"),
        ("x + * y <= 4", 'character 5: "*" needs a number or a name before it'),
        ("small boxes <= 4", '"boxes" needs + - * or / before it'),
        ("x <=", "ends too early. Add a number or a name"),
        ("1 <= (x + y", 'Add the missing ")"'),
        ("x) <= 1", "closes nothing"),
        ("x <= 1e999", "too large"),
        ("os.system('ls') = 1", "There are no methods"),
    ],
)
def test_errors_name_the_place_and_the_remedy(text: str, message: str) -> None:
    with pytest.raises(InputError) as error:
        parse_rule(text)
    assert message in str(error.value)


def test_an_expression_has_no_comparison() -> None:
    with pytest.raises(InputError, match="Give only the expression"):
        parse_expression("profit = 3x")


def test_a_long_sum_does_not_recurse() -> None:
    tree = parse_expression(" + ".join(["2x"] * 5000))
    assert SCOPE.linear(tree).coefficients == {"x": 10000}
    assert len(numbers_in(tree)) == render(tree).count("x") == 5000


def test_the_limits_are_usable_and_refused_beyond() -> None:
    deepest = "1 + 2 * -(" * MAX_DEPTH + "x + 1" + ")" * MAX_DEPTH
    tree = parse_expression(deepest)
    assert parse_expression(render(tree)) == tree
    assert SCOPE.linear(tree).coefficients == {"x": (-2) ** MAX_DEPTH}
    for text, message in ((f"({deepest})", "nest over"), ("x" * (MAX_LENGTH + 1), "characters")):
        with pytest.raises(InputError, match=message) as error:
            parse_expression(text)
        assert len(str(error.value)) < 200


def test_multiplying_out_leaves_no_dust() -> None:
    linear = SCOPE.linear(parse_expression("0.1x + 0.2x - 0.3x + price * (y - 2) / 3"))
    assert (linear.coefficients, linear.constant) == ({"y": pytest.approx(5 / 6)}, pytest.approx(-5 / 3))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3 Chair", '"Chair" is not a known name. Did you mean chairs?'),
        ("wood", '"wood" is not a known name. Use '),
        ("1 + x * (y + 1)", "is not linear"),
        ("x / y", "is not linear"),
        ("x / (price - 2.5)", "divides by zero"),
        ("__import__('os')", "is not a function"),
    ],
)
def test_what_is_not_linear_is_refused(text: str, message: str) -> None:
    with pytest.raises(InputError) as error:
        SCOPE.linear(parse_expression(text))
    assert message in str(error.value)
