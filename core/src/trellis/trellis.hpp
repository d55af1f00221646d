#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hmm/model.hpp"
#include "kernels/columns.hpp"
#include "trellis/blocks.hpp"
#include "trellis/emitter.hpp"

namespace hmm {

/// A recurrence's x at the edge of a block: `cells` × 2^exponent, the emitter's offsets left out.
struct Checkpoint {
  std::vector<Wide> cells{};
  double exponent = 0;
};

/// Which columns of a sweep to record, as seen from each step's emission.
struct Keep {
  bool before = false;
  bool after = false;
};

enum class Precision : std::uint8_t {
  /// A recorded value may have underflowed, where that changes no total, path or probability.
  results,
  /// Every recorded value is right to its last digits.
  cells,
  /// As `cells`, and in wide arithmetic.
  wide,
};

/// A model, prepared for the kernels. It sweeps blocks in fast arithmetic where that is safe, and in wide
/// otherwise.
class Trellis {
 public:
  /// `model` must outlive this.
  explicit Trellis(const Model& model);

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const Emitter& emitter() const { return emitter_; }
  /// About the work in one step of a sweep, in the units of `Analysis::advance`.
  [[nodiscard]] double step_cost(bool wide) const { return wide ? 6 * step_cost_ : step_cost_; }

  /// Where a recurrence starts: π, or for the backward one the end factors.
  [[nodiscard]] Checkpoint origin(Recurrence recurrence) const;

  /// Carries `edge` from one end of the block to the other.
  void sweep(Recurrence recurrence, const Block& block, Checkpoint& edge, Columns& columns, Keep keep,
             Precision precision = Precision::results);

  /// The layout that sweeps in that direction use.
  template <class Number>
  const Transitions<Number>& transitions(Direction direction);

 private:
  template <class Number>
  using BothWays = std::array<Transitions<Number>, 2>;

  template <class Number>
  bool try_sweep(Recurrence recurrence, const Block& block, Checkpoint& edge, Columns& columns, Keep keep,
                 Precision precision);

  const Model& model_;
  Emitter emitter_;
  ByArithmetic<BothWays> tiled_;
  double least_transition_log2_ = 0;
  /// Whether a row of A, taken as typed, sums to so much that fast values could overflow.
  bool grows_ = false;
  double step_cost_ = 0;
};

}  // namespace hmm
