"""Carries out lines and holds the dialogues: where the game, the disk and the screen meet."""
