#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "hmm/accuracy.hpp"
#include "hmm/model.hpp"
#include "hmm/observations.hpp"
#include "hmm/summary.hpp"
#include "hmm/wide.hpp"

namespace hmm {

/// What holds for the whole sequence. Positions are −1 where there is none.
struct Totals {
  std::size_t length = 0;
  /// P(O), P* and P* / P(O). For an impossible sequence: 0, 0 and undefined.
  Wide likelihood{};
  Wide best{};
  Wide best_share{};
  /// The first position that no path reaches; the length when only the end fails.
  int impossible_at = -1;
  /// The first position where every α, unscaled, rounds to 0 as a double although the sequence is possible so
  /// far.
  int underflow_at = -1;
  /// Whether the tie rule chose anywhere along the Viterbi path.
  bool viterbi_tied = false;
  Accuracy viterbi_accuracy{};
  Accuracy posterior_accuracy{};
  /// Positions where the two decodings differ.
  std::size_t disagreements = 0;
  /// Transitions of probability 0 in the posterior decoding, and the position that the first one enters.
  std::size_t forbidden_steps = 0;
  int first_forbidden = -1;
};

enum class Layer : std::uint8_t { alpha, beta, delta, gamma };

/// Columns first..first + count − 1 of one layer of the trellis. Tables are count × N, row-major.
/// For an impossible sequence α and δ are 0 from the failure on, β is right, and ratios by 0 are undefined.
struct Window {
  std::size_t first = 0;
  std::size_t count = 0;
  std::vector<Wide> cells{};
  /// Each cell over its column's sum.
  std::vector<double> shares{};
  /// For δ alone: ψ, −1 at position 0 and where no path arrives; and whether the tie rule chose it.
  std::vector<std::int32_t> pointers{};
  std::vector<std::uint8_t> tied{};
  /// c_t = P(O_t | O_1..t−1) and P(O_1..t), without any end factor.
  std::vector<Wide> scale{};
  std::vector<Wide> prefix{};
};

/// All inference for one model and one sequence. It keeps checkpoints, block summaries and the two decoded
/// paths, and recomputes any window from the nearest checkpoints, at a cost independent of its position.
class Analysis {
 public:
  /// `truth` may be null or empty. Throws as `check_observations` and `check_truth` do.
  Analysis(Model model, std::shared_ptr<const Observations> observations,
           std::shared_ptr<const Truth> truth = nullptr);
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;
  ~Analysis();

  /// Does about `work` multiplications, and at least one block; 10,000,000 take some 10 ms. True when done.
  bool advance(double work);
  /// From 0 to 1.
  [[nodiscard]] double progress() const;

  [[nodiscard]] const Model& model() const;
  [[nodiscard]] const Observations& observations() const;
  /// Empty without a truth.
  [[nodiscard]] std::span<const std::int32_t> truth() const;
  [[nodiscard]] std::size_t length() const { return observations().size(); }

  // Each call below first finishes whatever work `advance` has left.

  [[nodiscard]] const Totals& totals() const;
  /// Both are empty for an impossible sequence.
  [[nodiscard]] std::span<const State> viterbi_path() const;
  [[nodiscard]] std::span<const State> posterior_path() const;

  /// The range is cut to the sequence. Scaled, α_t and δ_t are divided by c_1..c_t, and β_t by c_t+1..c_T.
  [[nodiscard]] Window window(std::size_t first, std::size_t count, Layer layer, bool scaled = false) const;
  /// α_t or δ_t up to a factor, valid until the next call. Cheap from one position to its neighbour.
  [[nodiscard]] std::span<const Wide> column(std::size_t t, Layer layer) const;
  /// ξ_t(i, j) = P(X_t = i, X_t+1 = j | O), count × N × N. The range is cut to t < T − 1.
  [[nodiscard]] std::vector<double> xi(std::size_t first, std::size_t count) const;
  /// Positions first..last − 1 in at most `bins` bins. Zoomed far out, edges snap to summary blocks.
  /// `marked_symbol` is the symbol whose share `marked` gives, or −1.
  [[nodiscard]] Summary summary(std::size_t first, std::size_t last, std::size_t bins,
                                int marked_symbol = -1) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hmm
