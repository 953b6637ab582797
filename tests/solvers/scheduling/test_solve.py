"""One tiny schedule for each feature, with its optimum derived in the docstring."""

import pytest

ONE = "Job,Machine,Hours| A,M1,5"
TWO = "Job,Step,Machine,Hours| A,1,M1,2| A,2,M2,3| B,1,M1,1| B,2,M2,4"


def test_a_flow_shop_follows_johnsons_rule(case):
    """B first keeps M2 busy from hour 1, for its 7 hours."""
    plan = case(tasks=TWO).solved()
    assert (plan.objective, plan.optimal) == (8 * 60, True)


def test_rows_that_differ_in_machine_are_alternatives(case, times):
    """A is slower on M2, but frees M1."""
    plan = case(tasks="Job,Step,Machine,Hours| A,1,M1,2| A,1,M2,3| B,1,M1,2").solved()
    assert times(plan)["A 1"] == ("M2", "00:00", "03:00")


def test_work_pauses_over_lunch_and_the_weekend(case):
    """Friday has 7 hours and Monday the other 2."""
    values = {"start.day": "2027-03-05", "break.start": "12:00", "break.end": "13:00"}
    plan = case(tasks="Job,Machine,Hours| A,M1,9", dated=True, values=values).solved()
    assert plan.tables["tasks"][0]["end"] == "2027-03-08 10:00"
    assert [row["start"] for row in plan.tables["pauses"]] == ["2027-03-05 12:00", "2027-03-05 16:00"]


@pytest.mark.parametrize(
    ("rules", "start", "end"),
    [
        (['"A" starts from 13:00'], "01 13:00", "02 10:00"),
        (['"A" starts from 13:00', '"A" cannot pause'], "02 08:00", "02 13:00"),
        (['"M1" down until 14:00'], "01 14:00", "02 11:00"),
        (['"machine 1" down from 10:00 until 11:00'], "01 08:00", "01 14:00"),
        (['"M1" down for 90 min'], "01 09:30", "01 14:30"),
        (['"M1" down from 10:00 for 120 min'], "01 08:00", "01 15:00"),
        (['closed on "Monday", "2 Mar"'], "03 08:00", "03 13:00"),
        (['"A" starts at "Wednesday" 09:30'], "03 09:30", "03 14:30"),
        (['"A" takes 60 min longer'], "01 08:00", "01 14:00"),
    ],
)
def test_a_rule_moves_the_only_task(case, times, rules, start, end):
    assert times(case(*rules, tasks=ONE, dated=True).solved())["A 1"] == ("M1", start, end)


def test_downtime_and_a_machines_own_hours_come_from_tables(case, times):
    """The night shift gives 2 hours before the service at midnight, and 3 after it."""
    resources = "Machine,Shift start,Shift end| M1,22:00,06:00"
    downtime = "Machine,From,To,Reason| M1,2027-03-02 00:00,2027-03-02 01:30,service"
    plan = case(tasks=ONE, resources=resources, downtime=downtime, dated=True).solved()
    assert times(plan)["A 1"] == ("M1", "01 22:00", "02 04:30")


def test_a_changeover_takes_working_time(case, times):
    """Light before dark costs 1 hour, not 3. A ends with the day, so that hour is on Tuesday."""
    tasks = "Job,Machine,Colour,Hours| A,M1,light,8| B,M1,dark,1"
    changeovers = "From,To,Minutes| light,dark,60| dark,light,180"
    plan = case(tasks=tasks, changeovers=changeovers, dated=True, values={"goal": "changeover"}).solved()
    assert (plan.objective, times(plan)["B 1"][1]) == (60, "02 09:00")


@pytest.mark.parametrize(("goal", "value"), [("lateness", 3 * 60), ("late_jobs", 1)])
def test_lateness_and_late_jobs_pull_apart(case, goal, value):
    """By due date, all three are an hour late. With A last, only A is late."""
    tasks = "Job,Machine,Hours,Due| A,M1,4,03:00| B,M1,2,05:00| C,M1,2,07:00"
    plan = case(tasks=tasks, values={"goal": goal}).solved()
    assert (plan.objective, plan.optimal) == (value, True)


@pytest.mark.parametrize(
    ("link", "hours"), [("A", 7), ("A+2h", 9), ("ASS+2h", 5), ("A FF+1h", 5), ("AFS-1h", 6)]
)
def test_links_have_kinds_and_lags(case, link, hours):
    plan = case(domain="maintenance", tasks=f"ID,Hours,After| A,4,| B,3,{link}").solved()
    assert plan.objective == 60 * hours


@pytest.mark.parametrize(
    ("rules", "hours"),
    [
        ([], 4),
        (['"Fitters" has 6'], 2),
        (['2 of "Fitters" away until 03:00'], 5),
        (['2 of "Fitters" away for 180 min'], 5),
    ],
)
def test_a_crew_is_shared(case, rules, hours):
    """Four fitters do two of the three tasks at once. Two do one at a time, and a second starts at 03:00."""
    tasks = "ID,Hours,Crew| A,2,2 fitters| B,2,Fitter x2| C,2,Fitters[200%]"
    plan = case(*rules, domain="maintenance", tasks=tasks, crews="Crew,Headcount| Fitters,4").solved()
    assert plan.objective == 60 * hours


def test_orders_take_their_products_routing_on_identical_machines(case):
    """Each order is 10 + 2 x its quantity, and there is a lathe for each."""
    plan = case(
        routing="Part,Seq,Machine,Setup (min),Cycle time (min)| Pin,10,Lathe,10,2",
        orders="Order,Part,Qty| W1,Pin,20| W2,Pin,30",
        machines="Machine,Count| Lathe,2",
    ).solved()
    assert plan.objective == 70


def test_what_waited_for_a_skipped_task_still_waits(case):
    tasks = "ID,Hours,After,Status| Z,9,,done| A,1,Z,| B,5,A,| C,2,B,"
    assert case('skip "B"', domain="maintenance", tasks=tasks).solved().objective == 3 * 60


@pytest.mark.parametrize(
    ("rules", "resumed"),
    [([], ("M1", "01 09:00", "01 15:00")), (['"A" cannot pause'], ("M1", "01 14:00", "01 16:00"))],
)
def test_a_breakdown_leaves_what_is_done_and_delays_what_it_cuts_off(case, times, rules, resumed):
    before = case(*rules, tasks=TWO, dated=True).solved()
    values = {"now.time": "10:00"}
    after = case(
        *rules, '"M1" down until 14:00', tasks=TWO, dated=True, values=values, start=before
    ).own_plan()
    assert times(after)["B 1"] == times(before)["B 1"] == ("M1", "01 08:00", "01 09:00")
    assert times(after)["B 2"] == times(before)["B 2"]
    assert times(after)["A 1"] == resumed


def test_a_second_replanning_remembers_the_first_pause(case, times):
    plan = None
    for now in ("07:00", "10:00", "14:30"):
        rules = ['"M1" down from 10:00 until 14:00'] * (now != "07:00")
        plan = case(*rules, tasks=TWO, dated=True, values={"now.time": now}, start=plan).solved()
    assert times(plan)["A 1"] == ("M1", "01 09:00", "01 15:00")


@pytest.mark.parametrize("rule", ['"M1" down until 14:00', '"M1" down for 240 min'])
def test_yesterdays_breakdown_does_not_come_round_again(case, times, rule):
    """Monday gives 2 hours before it and 2 after it, and Tuesday the other 6."""
    long = {"tasks": "Job,Machine,Hours| A,M1,10", "dated": True}
    plan = case(**long).solved()
    for now in ({"now.time": "10:00"}, {"now.time": "15:00"}, {"now.day": "Tuesday", "now.time": "09:00"}):
        plan = case(rule, **long, values=now, start=plan).solved()
        assert times(plan)["A 1"] == ("M1", "01 08:00", "02 14:00")


@pytest.mark.parametrize("rule", ['all done by "Monday" 15:00', '"M2" down', '"A" starts at 07:00'])
def test_what_cannot_be_done_is_proved_so(case, rule):
    assert case(rule, tasks=TWO, dated=True).solved().status == "infeasible"
