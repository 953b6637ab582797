"""`optalk domains new` and `check`, and domains and classes from outside, sound and broken."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from solvers import registry

ROOT = Path(__file__).parents[3]
OPTALK = Path(sys.executable).with_name("optalk")
HEAD = "name: {}\nextends: {}\nsummary: a trial\nabout: trials\n"


def domain(folder, text):
    folder.mkdir(parents=True)
    (folder / "ontology.yaml").write_text(text)


def package(site, name, points):
    (info := site / f"{name}-1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    (info / "entry_points.txt").write_text(points)


@pytest.mark.parametrize(
    "kind", ["routing", "general", "scheduling", "assignment", "rostering", "network", "packing"]
)
def test_a_new_domain_passes_its_check(optalk, kind):
    assert optalk("domains", "new", "couriers", "--class", kind).code == 0
    result = optalk("domains", "check", "couriers", "--no-model")
    assert result.code == 0 and f"the domain couriers, of the class {kind}" in result.out, result.out
    assert "couriers" not in registry.domains()
    assert "already exists" in optalk("domains", "new", "couriers", "--class", kind).err


def test_check_plays_the_cases_and_fails_on_a_wrong_one(optalk, model, stops, tmp_path):
    domain(tmp_path / "trial", HEAD.format("trial", "delivery"))
    (cases := tmp_path / "trial/cases/tuned").mkdir(parents=True)
    shutil.copy(stops, cases)
    case = (
        "- id: {}\n  turns: [{{say: 2 trial vans of 800 kg, files: stops.csv}}]\n  expect: {{values: {}}}\n"
    )
    values = "{{vehicles.count: {}, vehicles.capacity.weight: 800 kg}}"
    (cases / "a.yaml").write_text(
        case.format("right", values.format(2)) + case.format("wrong", values.format(3))
    )
    result = optalk("domains", "check", "trial")
    assert result.code == 1 and "ok    case right" in result.out
    assert "FAIL  case wrong: vehicles.count is 2 vans, and should be 3" in result.out


def test_check_names_a_label_that_nothing_has_and_a_repeated_key_in_a_case(optalk, tmp_path):
    phrasing = "phrasings:\n  - parts:\n      hi: greeting or filler\n      3 vans: number of vehicels\n"
    domain(tmp_path / "trial", HEAD.format("trial", "delivery") + phrasing)
    (tmp_path / "trial/cases/tuned").mkdir(parents=True)
    (tmp_path / "trial/cases/tuned/a.yaml").write_text("- id: a\n  id: b\n")
    result = optalk("domains", "check", "trial")
    assert result.code == 1
    assert (
        'line 8: nothing has the label "number of vehicels". Did you mean "number of vehicles"?' in result.out
    )
    assert 'a.yaml, line 2: "id" is already given' in result.out


def test_broken_domains_are_reported_and_the_rest_load(optalk, tmp_path, monkeypatch):
    own = tmp_path / "settings/own"
    domain(own / "a-child", HEAD.format("a-child", "sound"))
    domain(own / "sound", HEAD.format("sound", "delivery"))
    domain(own / "torn", "name: [torn\n")
    domain(own / "twin", HEAD.format("delivery", "general"))
    domain(own / "hen", HEAD.format("hen", "egg"))
    domain(own / "egg", HEAD.format("egg", "hen"))
    (tmp_path / "settings/config.toml").write_text('domains = ["own", "absent"]')
    monkeypatch.setenv("OPTALK_CONFIG", str(tmp_path / "settings/config.toml"))
    result = optalk("domains")
    assert result.code == 0 and "a-child" in result.out and "sound" in result.out
    failed = re.findall(r'"([^"]+)" is not loaded', result.err)
    assert sorted(Path(name).name for name in failed) == ["absent", "egg", "hen", "torn", "twin"]
    assert registry.domain("delivery").problem_class == "routing"
    assert "is not YAML" in optalk("domains", "show", "torn").err


@pytest.mark.usefixtures("model")
def test_work_outlives_its_domain(optalk, ask, stops, tmp_path, monkeypatch):
    domain(tmp_path / "trial", HEAD.format("trial", "delivery"))
    monkeypatch.setenv("OPTALK_DOMAINS", str(tmp_path / "trial"))
    assert ask("2 vans of 800 kg", stops, "--domain", "trial", "--out", "day")["domain"] == "trial"
    monkeypatch.delenv("OPTALK_DOMAINS")
    assert '"trial" is not a domain here. Install its package' in ask("yes")["message"]
    again = optalk("solve", "day/instance.json", "--json", "--out", "again")
    assert again["verified"] and '"trial" is not a domain here' in again["assumptions"][0]
    monkeypatch.setenv("OPTALK_DOMAINS", str(tmp_path / "trial"))
    assert ask("yes")["status"] == "solved"


def test_the_manual_s_class_plugs_in_beside_broken_ones(tmp_path, monkeypatch):
    site = tmp_path / "site"
    classes = "[optalk.classes]\nshelf = shelf:SHELF\nnoisy = noisy:X\nrouting = shelf:SHELF\n"
    package(site, "outside", classes + "[optalk.domains]\nstoreroom = storeroom\nlost = nowhere:FOLDER\n")
    (site / "shelf.py").write_text(
        re.search("```python\n(.*?)```", (ROOT / "docs/classes.md").read_text(), re.S)[1]
    )
    (site / "noisy.py").write_text("print('hello')\nraise SystemExit(3)\n")
    monkeypatch.setenv("PYTHONPATH", str(site))

    def run(*arguments):
        done = subprocess.run([OPTALK, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    run("domains", "new", "site/storeroom", "--class", "shelf")
    assert (
        "example, with no model: 2 boxes go on the shelf."
        in run("domains", "check", "storeroom", "--no-model").stdout
    )
    done = run("solve", ROOT / "tests/fixtures/instance-1.json", "--json")
    assert json.loads(done.stdout)["verified"]
    assert set(re.findall(r'"(\w+)" is not loaded', done.stderr)) == {"noisy", "routing", "lost"}
