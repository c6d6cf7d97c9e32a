"""Runs qulacs, Lightning, quimb and sQUlearn, which serve only as comparisons, each in its own environment.

They need an older Python or NumPy than qmes does, so `call` has uv start this file under Python 3.13, and sends it
plain data. Nothing here imports qmes. A gate is its name, its qubits, and whether it takes an angle.
"""

import os
import pickle
import platform
import subprocess
import sys
import time
from functools import cache
from importlib.metadata import version  # noqa: F401 (for `call`)
from itertools import combinations
from pathlib import Path

import numpy as np

PYTHON = "3.13"  # the last for which qulacs, which sQUlearn needs too, has a build
PAULIS = np.array([[[0, 1], [1, 0]], [[0, -1j], [1j, 0]], [[1, 0], [0, -1]]])
SQRT_ISWAP = np.array([[2**0.5, 0, 0, 0], [0, 1, 1j, 0], [0, 1j, 1, 0], [0, 0, 0, 2**0.5]]) / 2**0.5


@cache
def _process(package):
    command = ["uv", "run", "--quiet", "--no-project", "--isolated", "--python", PYTHON, "--with", package]
    return subprocess.Popen([*command, "python", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def call(package, function, *arguments):
    "A function of this file, run where `package` is installed."
    process = _process(package)
    pickle.dump((function.__name__, arguments), process.stdin)
    process.stdin.flush()
    return pickle.load(process.stdout)


def _serve():
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    while sys.stdin.buffer.peek():
        name, arguments = pickle.load(sys.stdin.buffer)
        pickle.dump(globals()[name](*arguments), replies)
        replies.flush()


def machine():
    "The processor, the cores, the system and the Python of a run."
    cpuinfo = Path("/proc/cpuinfo")
    processor = platform.processor()
    if cpuinfo.exists():
        processor = cpuinfo.read_text().partition("model name")[2].partition("\n")[0].strip("\t: ")
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"


def timed(function, budget):
    "The best time of up to five calls, and the answer."
    times = []
    while len(times) < 5 and sum(times) < budget:
        start = time.perf_counter()
        answer = function()
        times.append(time.perf_counter() - start)
    return min(times), answer


def with_angles(gates, angles):
    angles = iter(angles)
    return [(name, qubits, [next(angles)] if has_angle else []) for name, qubits, has_angle in gates]


def kernel_of(kind, results):
    "From each row's state, or its expectation values."
    results = np.reshape(results, (len(results), -1))
    products = results.conj() @ results.T
    if kind == "fidelity":
        return np.abs(products) ** 2
    return np.exp(products - (products.diagonal() + products.diagonal()[:, None]) / 2)


def pairwise(states, overlap):
    K = np.eye(len(states))
    for i, j in combinations(range(len(states)), 2):
        K[i, j] = K[j, i] = abs(overlap(states[i], states[j])) ** 2
    return K


def _qulacs_program(q, gates, angles, is_parametric):
    import qulacs

    program = qulacs.ParametricQuantumCircuit(q) if is_parametric else qulacs.QuantumCircuit(q)
    add = "add_parametric" if is_parametric else "add"
    for name, qubits, angle in with_angles(gates, angles):
        if name == "rzz":
            getattr(program, f"{add}_multi_Pauli_rotation_gate")(list(qubits), [3, 3], *angle)
        elif name == "sqrt_iswap":
            program.add_dense_matrix_gate(list(qubits), SQRT_ISWAP)
        else:
            method = f"{add if angle else 'add'}_{name.upper().replace('CX', 'CNOT')}_gate"
            getattr(program, method)(*qubits, *angle)
    return program


def time_qulacs(q, gates, kind, U, table, budget, is_fused=False):
    "The time and the kernel of rows `U`, whose angles are in `table`."
    import qulacs

    is_loaded = gates[0][0] == "amplitudes"
    gates = gates[is_loaded:]
    parametric = _qulacs_program(q, gates, [0] * table.shape[1], True)
    paulis = [qulacs.PauliOperator(f"{axis} {j}", 1) for j in range(q) for axis in "XYZ"]

    def run():
        state = qulacs.QuantumState(q)
        results = np.empty((len(U), 2**q), complex) if kind == "fidelity" else np.empty((len(U), 3 * q))
        for u, angles, result in zip(U, (-table).tolist(), results):  # qulacs turns the other way
            program = _qulacs_program(q, gates, angles, False) if is_fused else parametric
            if is_fused:
                qulacs.circuit.QuantumCircuitOptimizer().optimize_light(program)
            for k, angle in enumerate([] if is_fused else angles):
                program.set_parameter(k, angle)
            state.load(u / np.linalg.norm(u)) if is_loaded else state.set_zero_state()
            program.update_quantum_state(state)
            if kind == "fidelity":
                result[:] = state.get_vector()
            else:
                result[:] = [each.get_expectation_value(state).real for each in paulis]
        return kernel_of(kind, results)

    return timed(run, budget)


def time_lightning(q, gates, kind, U, table, budget, names):
    "The same, given PennyLane's name for each gate."
    import pennylane as qml

    device = qml.device("lightning.qubit", wires=q)
    operations = {ours: getattr(qml, theirs) for ours, theirs in (names | {"rzz": "IsingZZ"}).items()}
    paulis = [qml.expval(axis(j)) for j in range(q) for axis in (qml.X, qml.Y, qml.Z)]
    wanted = [qml.state()] if kind == "fidelity" else paulis

    def steps(u, angles):
        if gates[0][0] == "amplitudes":
            return [qml.StatePrep(u / np.linalg.norm(u), range(q))]
        return [operations[name](*angle, wires=qubits) for name, qubits, angle in with_angles(gates, angles)]

    def run():
        tapes = [qml.tape.QuantumScript(steps(*row), wanted) for row in zip(U, table.tolist())]
        return kernel_of(kind, device.execute(tapes))

    return timed(run, budget)


def time_quimb(q, gates, kind, U, table, budget):
    "The same, from matrix product states."
    import quimb.tensor as qtn

    def state(angles):
        program = qtn.CircuitMPS(q, cutoff=1e-24)
        for name, qubits, angle in with_angles(gates, angles):
            if name == "sqrt_iswap":
                program.apply_gate_raw(SQRT_ISWAP, qubits)
            else:
                program.apply_gate(name, *angle, *qubits)
        return program.psi

    def projections(psi):
        info = {"cur_orthog": "calc"}
        densities = [psi.partial_trace_canonical(j, info=info) for j in range(q)]
        return np.einsum("jst,ats->ja", densities, PAULIS).real

    def run():
        states = [state(angles) for angles in table]
        if kind == "fidelity":
            return pairwise(states, lambda a, b: a.overlap(b))
        return kernel_of(kind, [projections(psi) for psi in states])

    return timed(run, budget)


def quimb_fidelity(q, *circuits):
    "The fidelity of two circuits, each a list of matrices with their qubits."
    import quimb.tensor as qtn

    states = []
    for steps in circuits:
        program = qtn.CircuitMPS(q, cutoff=0.0)
        for matrix, qubits in steps:
            program.apply_gate_raw(matrix.astype(complex), qubits)
        states.append(program.psi)
    return abs(states[0].H @ states[1]) ** 2


def squlearn_state(name, options, u, weights):
    "The state that one of sQUlearn's circuits prepares, with the first qubit as the most significant."
    from qiskit.quantum_info import Statevector
    from squlearn import encoding_circuit

    circuit = getattr(encoding_circuit, name)(len(u), **options)
    return Statevector(circuit.get_circuit(u, weights).qiskit_circuit).reverse_qargs().data


if __name__ == "__main__":
    _serve()
