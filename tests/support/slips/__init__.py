"""Plants each kind of slip in a simulated game, and searches the page's own buttons for a way to the true log."""
