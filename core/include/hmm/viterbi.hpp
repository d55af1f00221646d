#pragma once

#include <span>

#include "hmm/model.hpp"
#include "hmm/observations.hpp"

namespace hmm {

/// Writes the most probable path (T states) and returns ln P*. Throws `impossible_sequence`.
double viterbi(const Model& model, const Observations& observations, std::span<State> path);

}  // namespace hmm
