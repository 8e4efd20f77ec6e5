"""Connects browsers to the server: the extension's folder, the launcher, and their checks."""
