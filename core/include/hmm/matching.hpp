// The likelihood does not change when states swap names, so two fits are matched before they are compared.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hmm/error.hpp"
#include "hmm/model.hpp"

namespace hmm {

/// Entry k is the state that goes in place k.
using StateOrder = std::vector<State>;

/// The order that brings `model` closest to `reference`, which has the same states, family and symbols.
/// Emissions decide; where they are alike, the chances of staying do.
StateOrder matched_order(const Model& model, const Model& reference);

/// By rising mean emission, for a model with nothing to match. A symbol counts as its index.
StateOrder rising_order(const Model& model);

Model reordered(const Model& model, std::span<const State> order);

/// The first group of states that no data could tell apart: they emit alike, and lead alike to the others.
/// Empty if there is none.
std::vector<State> identical_states(const Model& model);

/// Where two matched models differ most, among their transition and symbol probabilities.
struct Gap {
  Table table = Table::transitions;
  std::size_t row = 0;
  std::size_t column = 0;
  double size = 0;
};

Gap largest_gap(const Model& model, const Model& reference);

}  // namespace hmm
