"""How well a kernel fits a table."""
