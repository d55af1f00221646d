#pragma once

#include <algorithm>
#include <cstddef>

#include "hmm/observations.hpp"

namespace hmm {

/// A run of positions. Its last position is also the next block's first, so every transition lies inside one
/// block.
struct Block {
  const Observations* observations = nullptr;
  std::size_t first = 0;
  std::size_t count = 0;

  /// The positions that belong to no later block.
  [[nodiscard]] std::size_t own() const { return first + count == observations->size() ? count : count - 1; }

  friend bool operator==(const Block&, const Block&) = default;
};

/// A sequence, cut into blocks of `steps` transitions.
struct Blocks {
  const Observations* observations = nullptr;
  std::size_t steps = 512;

  [[nodiscard]] std::size_t size() const {
    return std::max<std::size_t>((observations->size() + steps - 2) / steps, 1);
  }
  /// The block that owns position t.
  [[nodiscard]] std::size_t index_of(std::size_t t) const { return std::min(t / steps, size() - 1); }

  Block operator[](std::size_t index) const {
    return {observations, index * steps, std::min(steps + 1, observations->size() - index * steps)};
  }
};

}  // namespace hmm
