"""What is saved on this computer."""
