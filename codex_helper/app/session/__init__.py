"""The one way in for every request."""
