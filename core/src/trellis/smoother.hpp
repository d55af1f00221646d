#pragma once

#include <cstddef>

#include "kernels/probabilities.hpp"
#include "trellis/pass.hpp"

namespace hmm {

/// The forward-backward algorithm over one sequence. The forward pass keeps only checkpoints; the backward
/// pass then sweeps each block's α again, beside its β.
class Smoother {
 public:
  /// What is known of one block. It can serve one sequence after another.
  struct Workspace {
    Columns alphas{};
    Columns betas{};
    Probabilities gamma{};
  };

  /// With `keep_predictions`, `alphas` also holds each column before its emission.
  Smoother(Trellis& trellis, Blocks blocks, Workspace& workspace, bool keep_predictions = false);

  [[nodiscard]] Pass& forward() { return forward_; }
  [[nodiscard]] Pass& backward() { return backward_; }

  /// With `record`, the block's α are left in the workspace.
  void step_forward(bool record = false);
  /// Once the forward pass is done: fills the workspace for the next block from the end, and returns that
  /// block.
  Block step_backward();
  /// Once both are done: fills the workspace for any block.
  void revisit(std::size_t index);

 private:
  void combine(std::size_t index);

  Pass forward_;
  Pass backward_;
  Workspace& workspace_;
  Keep keep_;
};

}  // namespace hmm
