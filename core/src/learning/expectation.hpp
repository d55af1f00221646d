#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "hmm/baum_welch.hpp"
#include "kernels/expectations.hpp"
#include "trellis/smoother.hpp"

namespace hmm {

/// Counts of the model's shape, all 0.
Counts empty_counts(const Model& model);

/// Fills in `observed`, and `sums` and `squares` from the moments where the family has them.
void conclude_emissions(Counts& counts, const Model& model, std::span<const Moments> moments);

void check_sequences(const Model& model, const Sequences& sequences);

/// One E step, a block at a time.
class Expectation {
 public:
  /// The arguments must outlive this, and the sequences be checked. Unless `counting`, only the
  /// log-likelihood is found.
  Expectation(const Model& model, const Sequences& sequences, Smoother::Workspace& workspace,
              bool counting = true);

  [[nodiscard]] bool done() const { return sequence_ == sequences_.size(); }
  /// The positions swept so far. Each is swept twice.
  [[nodiscard]] double swept() const { return swept_; }
  /// Deals with one block, and returns about how many multiplications that took. Throws
  /// `impossible_sequence`.
  double step();
  /// Call it once, when done.
  Counts conclude();

 private:
  template <class Number>
  struct Sums {
    std::vector<Lanes> transitions{};
  };

  void count(const Block& block);
  template <class Number>
  void count_transitions();
  template <class Number>
  void conclude_transitions();

  const Sequences& sequences_;
  Smoother::Workspace& workspace_;
  bool counting_;
  Trellis trellis_;
  std::optional<Smoother> smoother_;
  std::size_t sequence_ = 0;
  double swept_ = 0;
  Counts counts_;
  ByArithmetic<Sums> sums_;
  std::vector<Lanes> symbols_;
  std::vector<Moments> moments_;
};

}  // namespace hmm
