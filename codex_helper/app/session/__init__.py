"""The session, through which every request passes, and the commands that it runs."""
