"""Pick the quantum encoding for a table without running a circuit, then get the model and the circuit."""

__version__ = "0.2.0"

lazy from . import corpus
lazy from .estimators.automatic import AutoQuantumClassifier, AutoQuantumRegressor
lazy from .reports.comparison import Comparison, compare
lazy from .estimators.manual import QuantumKernelClassifier, QuantumKernelRegressor
lazy from .selection.evaluation import Evaluation, evaluate
lazy from .reports.hardware import hardware_cost
lazy from .estimators.planning import Plan
lazy from .reports.plots import plot_kernels, plot_profile
lazy from .reports.recommendation import Recommendation, recommend
lazy from .estimators.saving import load_estimator, migrate_estimator, save_estimator
lazy from .core.notes import DataWarning
lazy from .corpus.shipped import load_corpus
lazy from .metafeatures.complexity import meta_features
lazy from .method.building import build_meta_dataset
lazy from .method.metadatasets import MetaDataset
lazy from .method.pairwise import PairwiseRecommender
lazy from .method.recommenders import Recommender, load_recommender
lazy from .method.search import SearchResult, search_models
lazy from .quantum.circuits import Circuit
lazy from .execution.devices import Device, DeviceError
lazy from .quantum.encodings import ALL_CIRCUITS, CIRCUITS, get_circuit
lazy from .quantum.exports import qasm_inputs, to_pennylane, to_qasm, to_qiskit
lazy from .quantum.gates import Gate
lazy from .quantum.imports import from_pennylane, from_qiskit
lazy from .learning.kernels import Kernel, fidelity_kernel
lazy from .execution.ledger import OverBudget
lazy from .tables.schema import read_table

__all__ = [name for name in dir() if not name.startswith("_")]
