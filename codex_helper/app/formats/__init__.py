"""The formats of the saved files and of the JSON replies. Each must stay compatible with what was released."""
