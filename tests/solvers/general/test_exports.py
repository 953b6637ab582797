import pytest

from ontology.instance import Config
from solvers.general import GENERAL
from solvers.general.exports import write_lp, write_mps
from solvers.general.formats import read_mps


@pytest.mark.parametrize(
    "lines",
    [
        "set P = ['a b', a_b]; var x[P] integer;"
        "objective: 1 <= sum(x) <= 7.5; x[a_b] <= 2; maximize x[a_b] + 3",
        "var x free; var y >= -4, <= -1; var z; x >= y - 1/3; x = 2 penalty 0.5; minimize x + y",
        "var x <= 9; var y <= 9; x <= 2 or y <= 3; maximize x + y + abs(x - 5)",
    ],
)
def test_mps_gives_the_same_optimum(written, tmp_path, lines):
    problem = written(lines)
    (tmp_path / "model.mps").write_text(write_mps(problem))
    again = GENERAL.solve(GENERAL.schema(read_mps(tmp_path / "model.mps")), Config())
    assert again.objective == pytest.approx(GENERAL.solve(problem, Config()).objective, rel=1e-12)


def test_lp_holds_products_and_indicators_and_mps_does_not(written):
    problem = written(
        "var x[1..1]; var free_ binary; a: x[1]^2 <= 9; b: free_ => x[1] <= 1; maximize x[1] + 2"
    )
    text = write_lp(problem)
    assert text.startswith("Maximize\n objective: + 1 x(1) + 0 free_ + 0 aux1 + 2\nSubject To\n")
    assert "[ + 1 x(1) * x(1) ] <= 9" in text and "aux1 = 1 -> + 1 x(1) <= 1" in text
    assert write_mps(problem) is None
    assert write_lp(written("var x; minimize exp(x)")) is None
