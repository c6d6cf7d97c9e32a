"""How a kernel becomes a model."""
