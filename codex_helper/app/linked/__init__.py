"""A linked table: the host keeps one list of facts, and each seat's log is its share of them."""
