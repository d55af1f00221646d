"""Times hmmlearn and JAX for the benchmark: one request a line in, one JSON answer a line out."""

import importlib
import json
import logging
import sys
import time
from types import SimpleNamespace

import numpy as np

FAMILIES = ["categorical", "poisson", "gaussian"]
CLOCKS = {"wall": time.perf_counter, "cpu": time.process_time}


def read_problem(path):
    numbers = np.fromfile(path)
    family, n, m, length = numbers[:4].astype(int)
    start, transitions, emissions = np.split(numbers[4:-length], [n, n + n * n])
    return SimpleNamespace(
        family=FAMILIES[family],
        start=start,
        transitions=transitions.reshape(n, n),
        emissions=emissions.reshape([(n, m), (n,), (2, n)][family]),
        observations=numbers[-length:].astype(float if FAMILIES[family] == "gaussian" else int),
    )


def main():
    logging.disable(logging.WARNING)
    clock = CLOCKS[sys.argv[1]]
    for line in sys.stdin:
        command, rest = line.rstrip("\n").split(" ", 1)
        if command == "load":
            problem, reply = read_problem(rest), {}
        else:
            peer, call, length, repeats = rest.split()
            module = importlib.import_module("with_jax" if peer == "jax" else "with_hmmlearn")
            runs = [module.prepare(problem, peer, call, int(length)) for _ in range(int(repeats))]
            began = clock()
            for run in runs:
                answer = run()
            reply = {"seconds": (clock() - began) / len(runs), "answer": [float(x) for x in answer]}
        print(json.dumps(reply), flush=True)


main()
