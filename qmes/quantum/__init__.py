"""Circuits and their gates."""
