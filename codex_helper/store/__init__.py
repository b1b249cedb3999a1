"""Games, the box and settings on disk."""
