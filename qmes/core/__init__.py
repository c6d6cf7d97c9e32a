"""What any part needs."""
