"""Loads `templates/NAME.txt` and `examples/NAME.yaml`."""

from functools import cache
from importlib.resources import files
from typing import Any

import jinja2
import yaml

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("prompts"), undefined=jinja2.StrictUndefined, trim_blocks=True
)


def render(name: str, /, **values: Any) -> str:
    """An undefined variable is an error."""
    return _TEMPLATES.get_template(f"{name}.txt").render(values).strip()


@cache
def examples(name: str) -> list[dict[str, Any]]:
    return list(yaml.safe_load((files("prompts") / "examples" / f"{name}.yaml").read_bytes()))
