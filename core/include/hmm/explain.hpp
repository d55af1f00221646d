#pragma once

#include "hmm/analysis.hpp"
#include "hmm/paths.hpp"
#include "hmm/term.hpp"

namespace hmm {

/// The last step of arithmetic that gives `quantity`, over operands that can be explained in turn. A model
/// parameter is an operand by itself. With `scaled`, α, β and δ are those of a scaled `Analysis::window`.
/// `path` is the one that `joint` follows. Throws `out_of_range` for a position or state that does not exist.
///
/// Sums and maxima have one term per state, in order, even where that term is zero:
///   α_t(j) = product(sum(product(α_t−1(i), a_ij), …), b_j(O_t)),   α_1(j) = product(π_j, b_j(O_1))
///   β_t(i) = sum(product(a_ij, b_j(O_t+1), β_t+1(j)), …)
/// δ is α with a max, and a scaled value is ratio(that, c). For the rival's quantities see evidence.hpp.
Term explain(const Analysis& analysis, Quantity quantity, bool scaled = false, const ChosenPath& path = {});

/// The model's own numbers, as operands.
Term start_operand(const Model& model, int state);
Term transition_operand(const Model& model, int entered, int from, int to);
Term emission_operand(const Model& model, const Observations& observations, int t, int state);
Term end_operand(const Model& model, int state);

/// P(O_1..t) and c_t, as operands.
Term prefix_operand(const Analysis& analysis, int t);
Term scale_operand(const Analysis& analysis, int t);

}  // namespace hmm
