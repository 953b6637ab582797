"""Problems are often pasted from LaTeX or Markdown, or with their line ends lost."""

import re

_COMMANDS = {"geq": ">=", "ge": ">=", "leq": "<=", "le": "<=", "times": "*", "cdot": "*", "neq": "!="}


def plain(text: str) -> str:
    """The same words, with a line for each bullet."""
    text = re.sub(r"\\n(?!eq|otin|u\b)", "\n", text)
    # $x$ is a name and \$5 is money, but in "$5 and $6" the signs are no pair.
    text = re.sub(
        r"(?<!\\)\$(?! ?\d[\d,.]*(?: [a-z]{2}|[,;.] |$))((?:\\\$|[^$\n]){1,80}?)\$(?! ?\d)", r"\1", text
    )
    text = re.sub(r"\\(?:mathrm|text|textbf|mathbf)\{~?([^{}]*)\}", r"\1", text)
    text = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text)
    text = re.sub(r"\\([a-z]+)\b", lambda command: _COMMANDS.get(command[1], command[0]), text)
    text = re.sub(r"\\[()[\]]|\*\*(?=\w)(?<!\w\*\*)|(?<=[\w:])\*\*(?!\w| \d)", "", text)
    text = re.sub(r"\b([A-Za-z])_\{?(\d+)\}?", r"\1\2", re.sub(r"\\+([$%])", r"\1", text))
    text = re.sub(r"(?:(?<=[.:])|^) *[-•*] +(?=[^\W\d]|\d+ ?[a-z])", "\n", text, flags=re.MULTILINE)
    text = re.sub(r"(?<=\w)- (?=[A-Z]\w*:)", "\n", text)
    text = re.sub(r"(?m)^((?:[A-Z][a-z]+){2,}) ?[=:] ?(?=\d)", lambda name: f"{_spaced(name[1])} is ", text)
    return re.sub(r"(?<=\d) ,(?: ?)", ", ", text)


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f" {capital[0].lower()}", name)
