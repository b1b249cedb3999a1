"""The disk: games, tables, the box and settings."""
