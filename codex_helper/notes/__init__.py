"""What one player knows: the possible codes, where the tokens went, and why. No I/O and no sentences."""
