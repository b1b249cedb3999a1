"""The host's server, the phone page, and the client behind `join`."""
