"""What the shipped recommenders were trained on."""

from .problems import load_table as load_table
from .problems import manifest as manifest
