"""What a circuit's kernel is."""
