"""The saved formats, and replies as JSON. Each is a promise."""
