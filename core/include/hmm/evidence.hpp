#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hmm/analysis.hpp"
#include "hmm/term.hpp"

namespace hmm {

/// The scale of Kass and Raftery (1995), "Bayes factors", JASA 90(430), with its two extremes.
enum class Strength : std::uint8_t {
  undefined,  ///< neither model can produce the data
  none,       ///< K = 1
  bare_mention,
  positive,     ///< from 3
  strong,       ///< from 20
  very_strong,  ///< from 150
  conclusive,   ///< only one model can produce the data
};

/// How the data weigh between a model and its rival.
struct Evidence {
  /// K = P(O | model) / P(O | rival); undefined where the rival cannot produce the data.
  Wide factor{};
  /// log₁₀ K: ±∞ when one model cannot produce the data, NaN when neither can.
  double log10_factor = 0;
  /// For the model when the log is above 0, and for the rival when below.
  Strength strength{};
  /// Posterior odds of the favoured side to the other: at least 1, or undefined.
  Wide leading_odds{};
  /// P(model | O), if one of the two is true.
  double probability = 0;
};

/// `prior_odds`, of the model to the rival, are above 0.
Evidence weigh_evidence(Wide likelihood, Wide rival_likelihood, double prior_odds = 1);

/// log₁₀ K of the observations up to each of at most `points` positions, without end factors.
struct RunningEvidence {
  std::vector<std::int32_t> positions{};
  std::vector<double> log10_factors{};
};

/// Both analyses are of the same observations. The positions spread over first..last − 1.
RunningEvidence running_evidence(const Analysis& analysis, const Analysis& rival, std::size_t first,
                                 std::size_t last, std::size_t points);

/// Explains the Bayes factor, the odds and the rival's quantities. Model parameters in the tree are the
/// rival's.
Term explain_evidence(const Analysis& analysis, const Analysis& rival, Quantity quantity, double prior_odds);

}  // namespace hmm
