"""What users fit and save."""
