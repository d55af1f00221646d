#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hmm/summary.hpp"
#include "kernels/bins.hpp"
#include "trellis/smoother.hpp"

namespace hmm {

/// The summaries of one analysis: a pyramid of bins, each level four times as coarse as the one below.
/// Bins finer than its lowest level are computed on request.
class Overview {
 public:
  Overview(const Trellis& trellis, Smoother& smoother, const Smoother::Workspace& workspace);

  /// Takes in the block that the smoother has just dealt with.
  void add_curves(std::size_t index);
  /// Takes in a block's observations and paths. Call it for each block in order, after all the curves.
  void add_tracks(std::size_t index, const Tracks& tracks);

  Summary summarise(const Tracks& tracks, std::size_t first, std::size_t last, std::size_t bins,
                    int marked_symbol);

 private:
  /// Takes the part of the workspace's block from `from` to `to` − 1 into a bin. `offset` is the sum of the
  /// emitter's offsets before `from`, and is moved on to `to`.
  void add_part(Bins& bins, std::size_t bin, std::size_t from, std::size_t to, double& offset);
  [[nodiscard]] std::vector<std::int32_t> edges(std::size_t first, std::size_t last, std::size_t bins) const;
  void recompute(Bins& bins, std::span<const std::int32_t> edges, const Tracks& tracks);
  void look_up(Bins& bins, std::span<const std::int32_t> edges) const;
  std::uint32_t marked_before(std::size_t t, int symbol);

  const Trellis& trellis_;
  Smoother& smoother_;
  const Smoother::Workspace& workspace_;
  Blocks blocks_;
  /// The positions in a bin of the lowest level. It depends on the length alone, and so do the edges.
  std::size_t leaf_;
  std::vector<Bins> levels_;
  Probabilities filtered_;
  /// For the symbol marked last: how often it occurs before each leaf.
  int marked_symbol_ = -1;
  std::vector<std::uint32_t> marked_;
};

}  // namespace hmm
