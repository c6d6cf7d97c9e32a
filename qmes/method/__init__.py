"""Which recommender is best."""
