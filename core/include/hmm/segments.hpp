#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hmm/observations.hpp"

namespace hmm {

/// Consecutive segments of a path. Segment k covers edges[k]..edges[k + 1] − 1 and begins in states[k].
struct Segments {
  std::vector<std::int32_t> edges{};
  std::vector<State> states{};
};

/// Cuts a path where it moves from one group of states to another.
/// The CpG model's A+, C+, G+ and T+ are one group, so that an island is one segment.
class Segmentation {
 public:
  /// `groups` gives each state's group. Both spans must outlive this.
  Segmentation(std::span<const State> path, std::span<const State> groups) : path_(path), groups_(groups) {}

  /// How many segments begin before this position.
  [[nodiscard]] std::size_t count_before(std::size_t position) const;
  /// Skips `skip` segments from `position`, which must begin one, and gives at most the next `most`.
  [[nodiscard]] Segments list(std::size_t position, std::size_t skip, std::size_t most) const;

 private:
  /// Where the segment that holds this position ends.
  [[nodiscard]] std::size_t end_of(std::size_t position) const;

  std::span<const State> path_;
  std::span<const State> groups_;
};

}  // namespace hmm
