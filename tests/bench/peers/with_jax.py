"""The recurrences as compiled `lax.scan`s in 64 bits. The data are on the device before the clock starts."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax, random
from jax.scipy import stats

jax.config.update("jax_enable_x64", True)
compiled = partial(jax.jit, static_argnums=0)


def log_densities(family, emissions, observations):
    if family == "categorical":
        return jnp.log(emissions).T[observations]
    if family == "poisson":
        return stats.poisson.logpmf(observations[:, None], emissions)
    return stats.norm.logpdf(observations[:, None], *emissions)


def densities(family, emissions, observations):
    if family == "categorical":
        return emissions.T[observations]
    return jnp.exp(log_densities(family, emissions, observations))


def forward(start, transitions, columns):
    def step(predicted, column):
        alpha = predicted * column
        scale = alpha.sum()
        return alpha / scale @ transitions, (alpha / scale, scale)

    return lax.scan(step, start, columns)[1]


def forward_backward(start, transitions, columns):
    alpha, scales = forward(start, transitions, columns)
    scaled = columns / scales[:, None]
    beta = lax.scan(lambda b, column: (transitions @ (column * b), b), jnp.ones_like(start), scaled, reverse=True)[1]
    return jnp.log(scales).sum(), alpha, beta, scaled


@compiled
def log_likelihood(family, start, transitions, emissions, observations):
    return (jnp.log(forward(start, transitions, densities(family, emissions, observations))[1]).sum(),)


@compiled
def posterior(family, start, transitions, emissions, observations):
    score, alpha, beta, _ = forward_backward(start, transitions, densities(family, emissions, observations))
    return score, alpha * beta


@compiled
def viterbi(family, start, transitions, emissions, observations):
    columns = log_densities(family, emissions, observations)
    log_transitions = jnp.log(transitions)

    def step(delta, column):
        candidates = delta[:, None] + log_transitions
        return candidates.max(0) + column, candidates.argmax(0)

    delta, pointers = lax.scan(step, jnp.log(start) + columns[0], columns[1:])
    return delta.max(), lax.scan(lambda state, back: (back[state], state), delta.argmax(), pointers, reverse=True)


@compiled
def fit(family, start, transitions, emissions, observations):
    score, alpha, beta, scaled = forward_backward(start, transitions, densities(family, emissions, observations))
    gamma = alpha * beta
    steps = transitions * (alpha[:-1].T @ (scaled * beta)[1:])
    if family == "categorical":
        sums = jax.ops.segment_sum(gamma, observations, emissions.shape[1])
    else:
        sums = jnp.stack([observations, observations**2]) @ gamma
    return score, steps / steps.sum(1, keepdims=True), gamma[0], sums / gamma.sum(0)


@compiled
def simulate(family, start, transitions, emissions, observations):
    def pick(cumulative, u):
        return (cumulative[..., :-1] < u).sum(-1)

    state_key, key = random.split(random.key(1))
    draws = random.uniform(state_key, observations.shape)
    rows = transitions.cumsum(1)
    states = lax.scan(lambda state, u: (pick(rows[state], u), state), pick(start.cumsum(), draws[-1]), draws)[1]
    if family == "categorical":
        return len(states), states, pick(emissions.cumsum(1)[states], random.uniform(key, (len(states), 1)))
    if family == "poisson":
        return len(states), states, random.poisson(key, emissions[states])
    return len(states), states, emissions[0][states] + emissions[1][states] * random.normal(key, states.shape)


CALLS = {"logLikelihood": log_likelihood, "viterbi": viterbi, "posterior": posterior, "fit": fit, "simulate": simulate}


def prepare(problem, _, call, length):
    if getattr(problem, "device_length", None) != length:
        arrays = problem.start, problem.transitions, problem.emissions, problem.observations[:length]
        problem.device, problem.device_length = jax.block_until_ready(jax.device_put(arrays)), length
    row = {"posterior": length // 2, "fit": 0}.get(call)

    def run():
        result = jax.block_until_ready(CALLS[call](problem.family, *problem.device))
        return [result[0]] if row is None else [result[0], *np.asarray(result[1])[row]]

    return run
