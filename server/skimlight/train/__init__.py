"""Builds a ranker from pairs of text and summary. Needs the `train` extra."""
