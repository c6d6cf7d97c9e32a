"""The states that circuits make, and their overlaps and expectation values."""
