"""A model that is typed in the algebra is read with no language model."""

import optalk

STOCK = """var make[wide]
make[s, m] >= wide.qty[s, m] for (s, m) in wide
make[s, m] >= wide.qty_lag_1[s, m] for (s, m) in wide if given(wide.qty_lag_1[s, m])
minimize sum(make)"""


def test_prepared_tables_reach_a_typed_model(model):
    with optalk.Conversation(domain="general") as chat:
        wide = "Site,2026-01,2026-02\nA,3,1\nB,4,5"
        chat.send("/prepare unpivot 2026-01 to 2026-02 into month and qty", tables={"wide": wide})
        chat.send("/prepare lag qty by 1")
        asked = len(model.requests)
        slip = chat.send(STOCK.replace("wide.qty[", "wide.qtty["))
        assert "Line 2" in slip.message and 'Did you mean "qty"?' in slip.message
        assert len(model.requests) == asked
        assert chat.send(STOCK).objective == 3 + 3 + 4 + 5


def test_a_whole_model_replaces_the_earlier_one(model):
    with optalk.Conversation() as chat:
        assert chat.send("var x, y\nx + y <= 4\nmaximize x").objective == 4
        assert chat.send("var x\nparam most = 6\nx <= most\nmaximize x").objective == 6
        assert chat.send("/set most=7").objective == 7
        assert chat.send("/undo").objective == 6
        assert chat.send("var z <= 1\nx <= 5*z").objective == 5
