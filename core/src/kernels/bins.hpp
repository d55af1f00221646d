#pragma once

#include <cstddef>
#include <cstdint>

#include <span>
#include <vector>

#include "hmm/model.hpp"
#include "hmm/wide.hpp"
#include "kernels/probabilities.hpp"
#include "kernels/scans.hpp"

namespace hmm {

/// The sequence, with its paths. Those that it lacks are empty.
struct Tracks {
  const Model* model = nullptr;
  const Observations* observations = nullptr;
  std::span<const std::int32_t> truth{};
  std::span<const State> viterbi{};
  std::span<const State> decoded{};
  /// Whether any transition has probability 0.
  bool may_be_forbidden = false;
};

/// What is known of each of several runs of positions, in a form that lets neighbouring runs merge.
class Bins {
 public:
  /// A number for each state.
  enum PerState : std::uint8_t {
    // These merge by their maximum. A minimum m is stored as −m.
    filtered_min,
    filtered_max,
    posterior_min,
    posterior_max,
    // These merge by their sum.
    filtered_sum,
    posterior_sum,
    truth,
    viterbi,
    decoded,
    per_state_fields
  };

  /// A count of positions.
  enum Count : std::uint8_t { viterbi_errors, decoded_errors, forbidden, missing, count_fields };

  struct Extent {
    Range values{};
    /// P(O_1..t) at the last position.
    Wide prefix{};
  };

  Bins(std::size_t states, std::size_t size);

  [[nodiscard]] std::size_t size() const { return extents_.size(); }
  /// The distance from a field of one bin to the same field of the next.
  [[nodiscard]] std::size_t stride() const { return stride_; }

  float* of(std::size_t bin, PerState field) { return &numbers_[bin * stride_ + field * states_]; }
  float& of(std::size_t bin, Count field) { return of(bin, per_state_fields)[field]; }
  Extent& extent(std::size_t bin) { return extents_[bin]; }

  /// Takes rows `from` to `to` − 1 into a bin's filtered or posterior curves.
  void add_curves(std::size_t bin, bool posterior, const Probabilities& probabilities, std::size_t from,
                  std::size_t to);
  /// Takes positions `from` to `to` − 1, at most 64, into a bin's counts and its range of values.
  void add_tracks(std::size_t bin, const Tracks& tracks, std::size_t from, std::size_t to);
  /// Extends a bin by one of `others` that follows it.
  void merge(std::size_t bin, const Bins& others, std::size_t other);

 private:
  void add_paths(std::size_t bin, const Tracks& tracks, std::size_t from, std::size_t to);
  void add_truth(std::size_t bin, const Tracks& tracks, std::size_t from, std::size_t to);

  std::size_t states_;
  std::size_t stride_;
  std::vector<float> numbers_;
  std::vector<Extent> extents_;
};

std::uint32_t count_symbol(std::span<const std::int32_t> symbols, std::int32_t symbol);
std::size_t count_differences(std::span<const State> a, std::span<const State> b);

}  // namespace hmm
