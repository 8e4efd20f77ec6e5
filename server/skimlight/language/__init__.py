"""Finds a text's language, and cuts it into sentences, words and stems."""

from skimlight.language.catalogue import named
from skimlight.language.detection import detect
from skimlight.language.language import Language

__all__ = ["Language", "detect", "named"]
