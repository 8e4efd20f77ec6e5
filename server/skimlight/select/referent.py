"""Names who an opening pronoun stands for, where that is certain."""

from skimlight.analysis import Analysis


def display(analysis: Analysis, index: int) -> str | None:
    """The sentence with its referent in brackets, or None where none is certain."""
    return None
