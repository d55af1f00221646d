#pragma once

#include <memory>

#include "analysis/overview.hpp"
#include "hmm/analysis.hpp"
#include "trellis/decoder.hpp"
#include "trellis/smoother.hpp"

namespace hmm {

/// The state of an `Analysis`. Its work is three rounds over the blocks: forwards for α and δ; backwards for
/// the Viterbi path, β, γ and the curves; forwards again to compare the paths.
struct Analysis::Parts {
  Parts(Model model, std::shared_ptr<const Observations> observations, std::shared_ptr<const Truth> truth);

  [[nodiscard]] std::size_t total_steps() const { return 3 * blocks.size(); }
  [[nodiscard]] bool done() const { return steps == total_steps(); }
  /// Deals with one block, and returns about how many multiplications that took.
  double step();
  Parts& finished();

  void step_forward(std::size_t index);
  void conclude_forward();
  void look_for_underflow(std::size_t index);
  void compare_paths(std::size_t index);

  Model model;
  std::shared_ptr<const Observations> observations;
  std::shared_ptr<const Truth> truth;
  Blocks blocks;
  Trellis trellis;
  Path viterbi_path;
  Path posterior_path;
  Smoother::Workspace workspace;
  Smoother smoother;
  Decoder decoder;
  Overview overview;
  Tracks tracks;
  Totals totals;
  std::size_t steps = 0;

  /// The block that `Analysis::column` read last.
  struct {
    Block block;
    Layer layer = Layer::alpha;
    Columns columns;
    std::vector<Wide> cells;
  } read;
};

}  // namespace hmm
