#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hmm/model.hpp"

/// The arithmetic behind editing a model. Rows may be unfinished: an entry that is not a positive finite
/// number counts as 0.
namespace hmm {

using Row = std::vector<double>;

/// The row scaled to sum to `total`; spread evenly when it has no positive entry.
Row normalise(std::span<const double> row, double total = 1);

/// The row with `value` at `index`, and the rest sharing what is left in their present proportions, as short
/// decimals that sum to 1. Zeros stay zero unless all the rest are.
Row rebalance(std::span<const double> row, std::size_t index, double value);

/// The row with a new entry `share` before `index`, and the rest scaled to make room.
/// Normalising it without that entry gives the row back.
Row insert_share(std::span<const double> row, std::size_t index, double share);

/// The expected number of steps in each state per visit, 1 / (1 − a_ii): ∞ for one that is never left, and
/// NaN where the row is no distribution.
Row mean_stays(const Model& model);

/// The distribution that the transitions leave unchanged. Empty when there are several, when the model can
/// end, or when a transition row is no distribution.
Row stationary(const Model& model);

/// `emissions` with one more state, which differs from the others as far as its family allows.
Emissions with_added_state(Emissions emissions);

/// Poisson or Gaussian emissions that keep each state's mean, and its spread where the family has one.
/// `symbol_values` gives the number that each symbol of a categorical model stands for.
Emissions match_moments(const Emissions& emissions, std::span<const double> symbol_values, Family family);

}  // namespace hmm
