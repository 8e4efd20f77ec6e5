"""Dates as documents state them."""

import re
from datetime import date

_DATE = re.compile(r"(\d{4})[-/]?(\d\d)[-/]?(\d\d)", re.A)


def iso_date(text: str) -> str:
    """The day of a year-first date or time, or "" if it is none."""
    found = _DATE.match(text.strip())
    try:
        return date(*map(int, found.groups())).isoformat() if found else ""
    except ValueError:
        return ""
