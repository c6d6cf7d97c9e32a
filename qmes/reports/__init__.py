"""What can be said of a table or a model."""
