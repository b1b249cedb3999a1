"""What a player can do and see: use cases and their views. No I/O, no sentences, no third-party import."""
