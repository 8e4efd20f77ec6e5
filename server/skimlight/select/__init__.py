"""From scores to a summary that reads well."""
