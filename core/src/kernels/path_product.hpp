#pragma once

#include <cstddef>
#include <vector>

#include "hmm/paths.hpp"
#include "kernels/gaussian.hpp"

namespace hmm {

/// The product along one path, in a double for as long as that is safe. It borrows its arguments.
class PathProduct {
 public:
  /// `so_far` is the product of the positions before `first`.
  PathProduct(const Model& model, const Observations& observations, const ChosenPath& path, std::size_t first,
              Wide so_far);

  /// Goes on to position `last`; the length stands for the end. Undefined from the first unknown state on.
  Wide up_to(std::size_t last);

 private:
  /// Multiplies in positions before `stop`, which have no changed state, until one needs wide arithmetic.
  void multiply_ordinary(std::size_t stop);

  const Model& model_;
  const Observations& observations_;
  const ChosenPath& path_;
  std::size_t next_;
  std::size_t previous_;
  Wide product_;
  std::vector<Bell> bells_;
  /// Poisson probabilities met so far, by count and then state; 0 for the others.
  std::vector<double> poisson_;
};

}  // namespace hmm
