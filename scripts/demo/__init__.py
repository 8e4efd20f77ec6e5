"""What `scripts/run` shows."""
