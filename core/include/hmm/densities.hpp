#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hmm/emissions.hpp"

namespace hmm {

/// Heights over rising positions.
struct Curve {
  std::vector<double> x{};
  std::vector<double> y{};
};

/// One Poisson or Gaussian state's probabilities or density over the range that holds nearly all of it, at up
/// to 81 points; a Poisson's are whole numbers. Empty when its parameters are not valid.
Curve density_curve(const Emissions& emissions, std::size_t state);

/// The values that are not missing, as a density: `x` holds the bins' edges, so it has one entry more than
/// `y`. Whole numbers get bins of whole width, centred on them. Empty when all are missing.
Curve histogram(std::span<const double> values);

}  // namespace hmm
