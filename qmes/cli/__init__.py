"""What users call from a shell."""

from .program import main as main
