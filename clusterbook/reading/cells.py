"""What the text of one cell can be: a number, a date, a missing value, or words."""

import re
from functools import cache
from typing import Any

# These count as missing among numbers and dates only: in a column of text, NA is Namibia.
MISSING = frozenset(
    {"", "-", "--", "–", "—", "?", ".", "..", "NA", "N/A", "n/a", "n.a.", "NaN", "nan", "NaT"}
    | {"null", "NULL", "None", "#N/A", "#DIV/0!", "#VALUE!", "#NUM!", "#REF!", "#NAME?", "#NULL!"}
)
GAPS = " \u00a0\u202f\u2009'’"  # between thousands, these can mean nothing else


class Stored(str):
    """A number that a workbook holds as a number: its point is a decimal point for certain."""


def _number(mark: str, other: str) -> re.Pattern[str]:
    whole = rf"(\d+|[1-9]\d{{0,2}}([{other}{GAPS}]\d{{3}})+)"
    return re.compile(
        rf"[-+−]?(({whole}([{mark}]\d*)?|[{mark}]\d+)(e[-+−]?\d+)?|(?a:inf(inity)?))", re.I
    )


NUMBER = {".": _number(".", ","), ",": _number(",", ".")}  # by decimal mark

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?a:{'|'.join(MONTHS)})[a-z]{{0,6}}\.?"
_DAYS = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?\.?",  # 2021-01-13
    r"\d\d?\. ?\d\d?\. ?\d{4}\.?|\d\d\.\d\d\.\d\d\.?",  # 13. 1. 2021., but not version 1.2.10
    r"\d\d?[-/]\d\d?[-/]\d\d(?:\d\d)?",  # 13/01/2021 or 1/13/21
    rf"\d\d?\.?[- ]{_MONTH}[- ]\d\d(?:\d\d)?|{_MONTH} \d\d?,? \d{{4}}",  # 13 Jan 2021
)
DATE = re.compile(
    rf"(?P<day>{'|'.join(_DAYS)})"
    r"(?:(?:T|,? +)(?P<hour>\d\d?)(?P<rest>:\d\d(?::\d\d(?:[.,]\d+)?)?)\s?(?P<half>[AP]M)?"
    r" ?(?P<zone>Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?)?",
    re.I,
)
ISO = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[-+]\d\d:\d\d)?)?")
# Those who write dots put the day first. With slashes and dashes, both orders are in use.
EITHER_ORDER = re.compile(r"\d\d?[-/]\d")


def is_number(cell: str) -> bool:
    """Whether the cell is a number, with either decimal mark."""
    return any(pattern.fullmatch(cell) for pattern in NUMBER.values())


def is_value(cell: str) -> bool:
    """Whether the cell is a number or has the form of a date."""
    return is_number(cell) or bool(DATE.fullmatch(cell))


def is_word(cell: str) -> bool:
    """Whether the cell is text: neither a value nor missing."""
    return cell not in MISSING and not is_value(cell)


def iso_dates(cells: list[str], dayfirst: bool | None) -> list[str]:
    """Cells that match DATE, spelled as ISO 8601. Whether such a day exists is not checked."""

    @cache
    def day(text: str) -> str:
        a, b, c = re.findall(r"\d+|[a-z]+", text.lower())
        if len(a) == 4 and a.isdigit():
            y, m, d = a, b, c
        elif a.isalpha() or (dayfirst is False and b.isdigit()):
            m, d, y = a, b, c
        else:
            d, m, y = a, b, c
        year = int(y) if len(y) == 4 else 1969 + (int(y) - 69) % 100
        month = MONTHS.index(m[:3]) + 1 if m.isalpha() else int(m)
        return f"{year:04}-{month:02}-{int(d):02}"

    def respelled(parts: Any) -> str:
        if not parts["hour"]:
            return day(parts["day"])
        hour, zone = int(parts["hour"]), parts["zone"] or ""
        if parts["half"]:
            hour = hour % 12 + 12 * (parts["half"].upper() == "PM")
        time = f"{hour:02}{parts['rest'].replace(',', '.')}{'Z' if zone.isalpha() else zone}"
        return f"{day(parts['day'])}T{time}"

    return [cell if ISO.fullmatch(cell) else respelled(DATE.fullmatch(cell)) for cell in cells]
