"""Measures of summaries, and the comparison of methods over a corpus."""
