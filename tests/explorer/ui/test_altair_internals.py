"""With our shortcuts, altair's copies are still copies, and it still refuses a mistake."""

import altair as alt
import pytest
from altair.utils.schemapi import SchemaValidationError

from birdtable.explorer.ui.altair_internals import speed_up_altair


@pytest.fixture(autouse=True)
def shortcuts():
    speed_up_altair()


def test_changing_a_layer_leaves_the_chart_that_it_was_made_of():
    bars = alt.Chart(alt.NamedData("rows")).mark_bar(size=3).encode(alt.X("x:Q").scale(domain=[0, 1]))
    before, layered = bars.to_dict(), bars + bars.mark_rule()
    layered.layer[0].encoding.x["scale"]["domain"].append(2)
    layered.layer[0].mark.size = 9
    assert bars.to_dict() == before
    assert layered.to_dict()["layer"][0]["encoding"]["x"]["scale"] == {"domain": [0, 1, 2]}


def test_a_selection_that_is_added_to_layers_goes_to_the_top():
    dots = alt.Chart(alt.NamedData("rows")).mark_point().encode(x="x:Q")
    spec = (dots + dots.mark_line()).add_params(alt.selection_point("pick")).to_dict()
    assert [each["name"] for each in spec["params"]] == ["pick"] and "params" not in spec["layer"][0]


def test_each_channel_gets_its_own_setting():
    channels = alt.X("a:Q").title("A"), alt.X("b:Q").title("B")
    assert [(each.to_dict()["field"], each.to_dict()["title"]) for each in channels] == [("a", "A"), ("b", "B")]


def test_a_mistake_is_refused_each_time_and_where_the_same_value_suits_another_part():
    assert alt.Axis(orient="top").to_dict() == {"orient": "top"}
    for _ in range(2):
        with pytest.raises(SchemaValidationError, match="orient"):
            alt.MarkDef(type="bar", orient="top")
        with pytest.raises(SchemaValidationError, match="orient"):
            alt.Scale(orient="top")
