"""One open game, and the logs that it can be handed."""
