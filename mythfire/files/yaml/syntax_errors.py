"""Why a text is not YAML, in terms of what a person or a program did to it."""

import re
from pathlib import Path

import yaml

from mythfire.common import limits
from mythfire.files.errors import Fault
from mythfire.files.yaml.text import NOT_UTF8, UNSEEN

TOO_DEEP = f"This is nested deeper than the limit of {limits.NESTING}."
BACKSLASH = "Between double quotes, a backslash starts a code such as \\n. Write a path with /, or in 'single quotes'."

_WRAPPINGS = {
    r"\A\{\\rtf": "This is rich text (RTF). Save it as plain text; in TextEdit, choose Format, then Make Plain Text.",
    r"\A\s*+<(?:!doctype|html|\?xml)": "This is a web page. Copy the text that it shows into a plain text file.",
    r"^>[> ]*+mythfire:": "The lines begin with '>', as in a reply to a mail. Remove those marks, or ask for the file"
    " as an attachment.",
    r"^```": "The backticks around a pasted example are not part of it. Remove those lines.",
}
_MISTYPINGS = {
    r"\t": "There is a tab here, and YAML allows only spaces.",
    r"^-- ?$": "A mail's signature is not part of the file. Remove it.",
    r"^ *+(?:[–—•] |-[a-z])": "An item of a list begins with a plain hyphen and a space, as in '- end'.",
    r"^[ -]*+\w++:[^\s/\\]|[{,] *+\w++:[\[{]": "A key needs a space after its colon, as in 'points: 20'.",
    r"^ *+\w++ *+[=：]": "A key is followed by a plain colon and a space, as in 'points: 20'.",
    r": [“‘„«]": 'Curly quotes do not quote anything in YAML. Use straight ones, as in "Troy: the end".',
    r"\S #\S": "A '#' after a space starts a comment, which hides the rest of the line. Put the text in quotes.",
    r"^[ -]*+(?:title|briefing|name|say|missed|praise): ++[-\[{'\"*&%@`>|?]": "Text that begins with a sign or a quote"
    " must be in quotes as a whole, and each quote that opens must be closed.",
    UNSEEN.pattern: "There is an invisible character on this line, as copying can leave. Type the line again.",
}
_BEGINS_AN_ENTRY = re.compile(r"\s|-|#|\w+:|$")
_MAIL_WIDTHS = range(64, 81)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def wrapping_fault(path: Path, text: str) -> Fault | None:
    """For a text that has already failed to be read: what is around the file, and no part of it."""
    for pattern, cause in _WRAPPINGS.items():
        if found := re.search(pattern, text, re.IGNORECASE | re.MULTILINE):
            return Fault(path, text.count("\n", 0, found.start()) + 1, cause)
    return None


def syntax_fault(path: Path, text: str, error: yaml.YAMLError) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError):
        line = text.count("\n", 0, found.start() if (found := _CONTROL.search(text)) else 0) + 1
        is_wide = "\0" in text[:4]
        return Fault(path, line, NOT_UTF8 if is_wide else "There is a control character here; the file may be damaged.")
    lines = text.rstrip("\n").split("\n")
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    problem, context = error.problem or "", error.context or ""
    # A bracket, a quote or a key that never ends is noticed only further on.
    is_unended = any(what in context for what in ("flow", "quoted", "simple key"))
    start = min(at, error.context_mark.line) if error.context_mark and is_unended else at
    if "nesting" in problem:
        # libyaml reads ahead, and can reach its own limit before it reports what passes ours.
        return Fault(path, at + 1, TOO_DEEP)
    if "escape" in problem or "hex" in problem:
        return Fault(path, at + 1, BACKSLASH)
    if fault := wrapping_fault(path, text):
        return fault
    if start and _is_broken_off(lines[start - 1], lines[start]):
        cause = "This line seems broken in two, as mail does to long lines. Join the next one to it, and so on below,"
        return Fault(path, start, f"{cause} or ask for the file as an attachment.")
    # Without its colon, or cut short by a comment, an entry runs on into the next line.
    runs_on = start and ("mapping values" in problem or "block mapping" in context)
    before = [start - 1] if runs_on and (": " not in lines[start - 1] or " #" in lines[start - 1]) else []
    for suspect in (at, start, *before):
        for pattern, cause in _MISTYPINGS.items():
            if re.search(pattern, lines[suspect]):
                return Fault(path, suspect + 1, cause)
    if is_unended and "simple key" not in context:
        cause = "A bracket or quote that opens here is not closed, or a comma is missing"
        return Fault(path, start + 1, f"{cause} (noticed on line {at + 1}).")
    if "simple key" in context:
        return Fault(path, start + 1, "This line has no key. If it goes on from the one above, indent it further.")
    if lines[at].lower().startswith("mythfire:"):
        return Fault(path, at + 1, "The file begins here. Remove the lines above, or put # before each.")
    hint = "Check the indentation, and put text that holds ': ' in quotes."
    return Fault(path, start + 1, f"This is not valid YAML ({problem}). {hint}")


def _is_broken_off(line: str, rest: str) -> bool:
    """Whether `rest` begins with a word that would not have fitted on `line` in a mail."""
    if _BEGINS_AN_ENTRY.match(rest):
        return False
    return len(line) <= _MAIL_WIDTHS[-1] and len(f"{line} {rest.split()[0]}") > _MAIL_WIDTHS[0]
