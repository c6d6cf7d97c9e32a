"""Pick the quantum encoding for a table without running a circuit, then get the model and the circuit."""

__version__ = "0.2.0"

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
