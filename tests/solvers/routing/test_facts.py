"""Sentences about a plan."""

from solvers.routing import ROUTING


def said(problem, plan, role):
    return [fact.text for fact in ROUTING.facts(problem, plan) if fact.role == role]


def test_the_decision_and_its_limits(make, solved):
    stops = [{"x": 30, "load.weight": 9, "latest": 540}, {"y": 40, "load.weight": 6}]
    fleet = {"vehicles.count": (3, "van"), "vehicles.capacity.weight": (10, "kg")}
    problem = make(stops, fleet | {"vehicles.end": (600, "clock")})
    plan = solved(problem)
    van = {row["stop"]: row["vehicle"] for row in plan.tables["visits"]}
    assert said(problem, plan, "decision") == ["2 vans serve both stops, driving 140 km in all."]
    assert said(problem, plan, "limit") == [
        "The load of 15 kg alone needs 2 vans, so fewer cannot do it.",
        f"The fullest van, {van['A']}, carries 9 kg of 10 kg (90%).",
        f"The route with the least time to spare, {van['B']}'s, is back at 09:20, 40 min before its "
        "shift ends at 10:00.",
        "The tightest window is at A, reached at 08:30, 30 min before it closes at 09:00.",
        "1 of the 3 vans stays at the depot: van 3.",
    ]
    about = {name for fact in ROUTING.facts(problem, plan) for name in fact.names}
    assert about == {"A", "B", "van 1", "van 2", "van 3"}


def test_what_is_left_undone_is_part_of_the_decision(make, solved):
    stops = [{"x": 1, "load.weight": weight} for weight in (12, 3, 3)]
    problem = make(stops, {"vehicles.capacity.weight": (10, "kg")})
    plan = solved(problem)
    assert said(problem, plan, "decision") == [
        "1 van serves 2 of the 3 stops, driving 2 km in all.",
        "1 stop is left unserved (A): its load of 12 kg is heavier than any van's capacity (10 kg at most).",
    ]
    assert "The stops need 18 kg, but the whole fleet carries only 10 kg." in said(problem, plan, "limit")


def test_miles_stay_miles(make, solved):
    problem = make([{"x": 10}], units={"x": "mi", "y": "mi"})
    plan = solved(problem)
    assert "driving 20 mi" in said(problem, plan, "decision")[0]
    assert (plan.tables["routes"][0]["distance_mi"], plan.figures["distance_km"]) == (20, 32.18688)
