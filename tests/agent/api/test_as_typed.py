"""Cells and lines that could be read in two ways."""

import json

import pytest

import optalk

YIELD = "var w[assets]\nsum(w) = 1\nsum(assets.ret[a]*w[a] for a in assets) >= 8%\nminimize w[B]"


def general(model, **tables):
    return {"domain": "general", "model": model, "tables": tables}


def blend(ingredients):
    tables = {"ingredients": ingredients, "specification": "Nutrient,Min\nprotein,18%"}
    return {"domain": "blending", "values": {"batch": "1 t"}, "tables": tables}


def test_a_percentage_is_the_same_in_a_cell_and_in_a_line():
    # 4 (1 - b) + 12 b >= 8
    solution = optalk.solve(general(YIELD, assets="Asset,Ret\nA,4%\nB,12%"))
    assert solution.objective == pytest.approx(0.5)
    assert solution.what_if(cells={"assets": {"B": {"ret": 0.2}}}).objective == pytest.approx(0.25)


def test_a_percentage_beside_a_column_in_percent_is_asked_about():
    table = "Asset,Ret (%)\nA,4\nB,12"
    assert "divided by 100" in optalk.check(general(YIELD, assets=table)).gaps[0].text
    assert not optalk.check(general(YIELD.replace("*w[a]", "/100*w[a]"), assets=table)).gaps


def test_a_variable_named_e_is_not_taken_for_an_exponent():
    with pytest.raises(optalk.InputError, match=r"Write 3\*e \+ 4"):
        optalk.check(general("var d, e, f\n2d+3e+4f <= 9\nmaximize e"))
    assert not optalk.check(general("var d\nmaximize d\nsubject to:\nd <= 3e+4")).gaps


def test_a_rate_may_stand_in_the_cells():
    # A quarter is soy: 750 * 0.2 + 250 * 0.6
    table = "Ingredient,Price,Protein\ncorn,$0.20/kg,9%\nsoy,$0.60 per kg,45%"
    solution = optalk.solve(blend(table))
    assert solution.objective == pytest.approx(300)
    dearer = solution.what_if(cells={"ingredients": {"soy": {"price": "$800/t"}}})
    assert dearer.objective == pytest.approx(350)
    with pytest.raises(optalk.InputError, match=r"row 3.*is not per kg"):
        optalk.check(blend(table.replace("per kg", "per lb")))


def test_shares_that_may_be_fractions_are_asked_about():
    draft = blend("Ingredient,Price ($/t),Protein,Max share\ncorn,200,9%,0.6\nsoy,600,45%,")
    (gap,) = optalk.check(draft).gaps
    assert gap.options == ["60%", "0.6%"]
    assert optalk.solve(draft | {"answers": {gap.about: "60%"}}).objective == pytest.approx(360)


def test_a_saved_table_keeps_its_key_when_its_names_are_sorted():
    model = "var x <= legs.value[a, b]\nmaximize x"
    instance = optalk.solve(general(model, legs="Source,Dest,Value\na,b,1\nb,a,9")).instance
    again = optalk.Instance.model_validate_json(json.dumps(instance.model_dump(), sort_keys=True))
    assert optalk.solve(again).objective == 1
