"""What a table is like."""
