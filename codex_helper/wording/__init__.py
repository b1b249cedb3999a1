"""Makes sentences from views, with the messages of a catalogue."""
