"""The terminal: pictures, the prompt and its dialogues, and printing for scripts."""
