"""Pick the quantum encoding for a table without running a circuit, then get the model and the circuit."""

__version__ = "0.1.0"

from .automatic import AutoQuantumClassifier, AutoQuantumRegressor
from .building import build_meta_dataset
from .circuits import CIRCUITS, Circuit
from .complexity import meta_features
from .estimators import QuantumKernelClassifier, QuantumKernelRegressor
from .evaluation import Evaluation, evaluate
from .files import read_table
from .gates import Gate
from .hardware import hardware_cost
from .interop import from_qiskit, to_pennylane, to_qasm, to_qiskit
from .kernels import fidelity_kernel
from .metadatasets import MetaDataset
from .output import load_estimator, save_estimator
from .pairwise import PairwiseRecommender
from .plots import plot_kernels, plot_profile
from .recommendation import Recommendation, recommend
from .recommenders import Recommender, load_recommender
from .search import SearchResult, search_models
from .shipped import load_corpus

__all__ = [
    "CIRCUITS",
    "AutoQuantumClassifier",
    "AutoQuantumRegressor",
    "Circuit",
    "Evaluation",
    "Gate",
    "MetaDataset",
    "PairwiseRecommender",
    "QuantumKernelClassifier",
    "QuantumKernelRegressor",
    "Recommendation",
    "Recommender",
    "SearchResult",
    "build_meta_dataset",
    "evaluate",
    "fidelity_kernel",
    "from_qiskit",
    "hardware_cost",
    "load_corpus",
    "load_estimator",
    "load_recommender",
    "meta_features",
    "plot_kernels",
    "plot_profile",
    "read_table",
    "recommend",
    "save_estimator",
    "search_models",
    "to_pennylane",
    "to_qasm",
    "to_qiskit",
]
