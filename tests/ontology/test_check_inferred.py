"""Headers that match no synonym are read by their cells or by elimination, and always announced."""

import pytest

from ontology.check import check
from ontology.draft import Change, replay
from ontology.edits import AddSheet, Start
from ontology.tables.delimited import read_text
from solvers import registry


def checked(domain, *texts):
    sheets = [AddSheet(sheet=read_text(f"sheet{at}.csv", text)) for at, text in enumerate(texts)]
    draft = replay([Change(edits=[Start(domain=domain), *sheets])])
    return check(draft, registry.domain(domain), lambda review: None)


OPS = "Job,Step,Machine,Time\nJ1,1,Saw,5\nJ2,1,Saw,6\nJ2,2,Drill,7"
READ = [
    ("job-shop", ["Job,Machine,Bench time (h)\nJ1,Saw,2\nJ2,Saw,1"], "tasks.duration", [120, 60]),
    ("job-shop", ["Job,Kit,Time,Notes\nJ1,Saw,2,hot\nJ2,Saw,1,hot"], "tasks.machine", ["Saw", "Saw"]),
    ("job-shop", ["Pack,Step,Machine,Time\nK1,1,Saw,2\nK1,2,Drill,1"], "tasks.job", ["K1", "K1"]),
    ("job-shop", ["Pack,Step,Machine,Time\nPK-1,1,Saw,2\nPK-1,2,Drill,1"], "tasks.job", ["PK-1", "PK-1"]),
    ("job-shop", ["Step,W.O.,Machine,Time\n1,K1,Saw,2\n2,K1,Drill,1"], "tasks.job", ["K1", "K1"]),
    (
        "job-shop",
        ["Job,Kit,Shade no,Bin,Time\nJ1,Saw,1,a,2\nJ2,Drill,1,a,1", "Machine,Count\nSaw,1\nDrill,2"],
        "tasks.machine",
        ["Saw", "Drill"],
    ),
    ("job-shop", [OPS, "Job,They want it\nJ1,2027-05-03\nJ2,2027-05-04"], "jobs.name", ["J1", "J2"]),
    (
        "maintenance",
        ["Task,Key,Hours,After\nDrain,7,1,\nOpen,8,2,7\nShut,9,1,8"],
        "tasks.name",
        ["7", "8", "9"],
    ),
    (
        "robot-fleet",
        ["map y,map marks\n0,.#.", "Robot,x,y\nR1,0,0", "Task,Up x,Up y,Down x,Down y\nT1,1,2,3,4"],
        "tasks.drop.y",
        [4],
    ),
    ("cutting-stock", ["Mark,Saw at (m),Number to cut\nA,2,4\nB,1,3"], "items.count", [4, 3]),
    ("loading", ["Item,Pallets,On the scales (kg)\nA,2,400\nB,1,300"], "items.size.weight", [400, 300]),
    (
        "delivery",
        ['Stop,Spot\nA,"52.2011, 0.1211"\nB,"52.3011, 0.1311"'],
        "stops.lat",
        [52.2011, 52.3011],
    ),
]


@pytest.mark.parametrize(("domain", "texts", "place", "cells"), READ)
def test_an_unknown_header_is_read_and_announced(domain, texts, place, cells):
    review, (table, _, column) = checked(domain, *texts), place.partition(".")
    assert review.instance.tables[table].columns[column] == cells
    assert any("is read as" in line for line in review.assumptions)


@pytest.mark.parametrize(
    ("text", "about", "suggested"),
    [
        ("Job,Machine,Bench (h),Oven (h)\nJ1,Saw,2,3\nJ2,Saw,1,4", "tasks.duration", None),
        ("Job,Step,Machine,Lead time (h)\nJ1,1,Saw,2\nJ2,1,Saw,1", "tasks.duration", None),
        ("Job,Customer,Time\nJ1,Acme,2\nJ2,Acme,1", "tasks.machine", None),
        ("Job,Machine,Figure\nJ1,Saw,2\nJ2,Saw,1", "tasks.duration", "Figure"),
    ],
)
def test_a_header_with_a_rival_or_with_nothing_for_it_is_asked_about(text, about, suggested):
    assert [(gap.about, gap.suggested) for gap in checked("job-shop", text).gaps] == [(about, suggested)]


def test_the_date_of_an_order_is_no_due_date():
    review = checked("job-shop", OPS, "Job,Order date\nJ1,2027-05-03\nJ2,2027-05-04")
    assert "jobs" not in review.instance.tables
    assert "sheet1.csv: none of its columns has a part in this problem" in review.unused


def test_a_sum_that_is_due_is_no_time():
    review = checked("delivery", "Stop,x,y,Amount due\nA,1,2,48.75\nB,2,3,310")
    assert "latest" not in review.instance.tables["stops"].columns
