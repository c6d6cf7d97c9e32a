"""The public names. `__init__.py` reads this list, and imports each name when it is first used."""

from . import corpus as corpus
from .api.automatic import AutoQuantumClassifier as AutoQuantumClassifier
from .api.automatic import AutoQuantumRegressor as AutoQuantumRegressor
from .api.comparison import Comparison as Comparison
from .api.comparison import compare as compare
from .api.estimators import QuantumKernelClassifier as QuantumKernelClassifier
from .api.estimators import QuantumKernelRegressor as QuantumKernelRegressor
from .api.evaluation import Evaluation as Evaluation
from .api.evaluation import evaluate as evaluate
from .api.hardware import hardware_cost as hardware_cost
from .api.migration import migrate_estimator as migrate_estimator
from .api.planning import Plan as Plan
from .api.plots import plot_kernels as plot_kernels
from .api.plots import plot_profile as plot_profile
from .api.recommendation import Recommendation as Recommendation
from .api.recommendation import recommend as recommend
from .api.saving import load_estimator as load_estimator
from .api.saving import save_estimator as save_estimator
from .core.notes import DataWarning as DataWarning
from .corpus.shipped import load_corpus as load_corpus
from .metafeatures.complexity import meta_features as meta_features
from .method.building import build_meta_dataset as build_meta_dataset
from .method.metadatasets import MetaDataset as MetaDataset
from .method.pairwise import PairwiseRecommender as PairwiseRecommender
from .method.recommenders import Recommender as Recommender
from .method.recommenders import load_recommender as load_recommender
from .method.search import SearchResult as SearchResult
from .method.search import search_models as search_models
from .quantum.circuits import ALL_CIRCUITS as ALL_CIRCUITS
from .quantum.circuits import CIRCUITS as CIRCUITS
from .quantum.circuits import Circuit as Circuit
from .quantum.devices import Device as Device
from .quantum.devices import DeviceError as DeviceError
from .quantum.gates import Gate as Gate
from .quantum.interop import from_qiskit as from_qiskit
from .quantum.interop import to_pennylane as to_pennylane
from .quantum.interop import to_qasm as to_qasm
from .quantum.interop import to_qiskit as to_qiskit
from .quantum.kernels import Kernel as Kernel
from .quantum.kernels import fidelity_kernel as fidelity_kernel
from .quantum.ledger import OverBudget as OverBudget
from .tables.schema import read_table as read_table

__version__: str
