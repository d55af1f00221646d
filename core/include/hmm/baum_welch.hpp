#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "hmm/model.hpp"
#include "hmm/observations.hpp"

namespace hmm {

/// Separate sequences, shared so that analyses and many restarts hold them once.
using Sequences = std::vector<std::shared_ptr<const Observations>>;

/// Counts of starts, transitions, ends and emissions, expected or observed, summed over sequences.
struct Counts {
  /// N: Σ γ_1(i).
  std::vector<double> start{};
  /// N × N: Σ_t ξ_t(i, j).
  std::vector<double> transitions{};
  /// N: Σ γ_T(i). It enters the update only for a model with an end state.
  std::vector<double> end{};
  /// N: Σ_t γ_t(i) over the positions that are not missing.
  std::vector<double> observed{};
  /// Categorical, N × M: Σ γ_t(i) over the positions showing each symbol.
  std::vector<double> symbols{};
  /// Poisson and Gaussian, N: Σ_t γ_t(i) O_t.
  std::vector<double> sums{};
  /// Gaussian, N: Σ_t γ_t(i) (O_t − m_i)², around the new mean m_i = sums[i] / observed[i].
  std::vector<double> squares{};
  /// ln P(O | λ) under the model that gave the expectations; 0 for observed counts.
  double log_likelihood = 0;
};

struct FixedTables {
  bool start = false;
  /// An end column shares its rows with the transitions: fixing either leaves the other the rest of the row.
  bool transitions = false;
  bool emissions = false;
  bool end = false;
};

struct FitOptions {
  /// The most updates to make.
  std::size_t iterations = 100;
  /// Stop once an update gains less than this in log-likelihood plus log prior; 0 runs every iteration.
  double tolerance = 1e-6;
  /// Added to the count of every probability that is not 0 in the model: a zero stays a zero.
  double pseudocount = 0;
  FixedTables fixed{};
  /// Whether the model of the last update allowed gets expected counts too, and not just its log-likelihood.
  bool count_last = true;
};

/// The result of an M step.
struct Update {
  Model model{};
  /// States that the counts never visit. Without pseudocounts, they keep their rows.
  std::vector<State> unused_states{};
  /// Whether a Gaussian state's variance was held up at the floor.
  bool variance_floored = false;
};

/// The E step. Throws `impossible_sequence` with its sequence and position.
Counts expected_counts(const Model& model, const Sequences& sequences);

/// Counts along known paths, one for each sequence, leaving out what touches an `unknown_state`.
/// Only the shape of `model` matters.
Counts observed_counts(const Model& model, const Sequences& sequences, std::span<const Truth> truths);

/// The least variance that training gives a Gaussian state: a fixed small share of the data's own.
double variance_floor(const Sequences& sequences);

/// The M step: each parameter becomes a ratio of counts. A row with no counts stays as it is in `model`.
Update reestimate(const Model& model, const Counts& counts, const FitOptions& options = {},
                  double least_variance = 0);

/// The model after `index` updates, and what it makes of the data.
struct Iteration : Update {
  std::size_t index = 0;
  /// Expected under `model`, with its log-likelihood: the next model's parameters are ratios of these.
  Counts counts{};
  /// The log-likelihood plus the pseudocounts' log prior. It never falls, once the model is normalised.
  double objective = 0;
};

/// Baum-Welch, in slices of bounded work.
class Trainer {
 public:
  /// Throws for bad options or observations.
  Trainer(Model start, Sequences sequences, const FitOptions& options = {});
  Trainer(const Trainer&) = delete;
  Trainer& operator=(const Trainer&) = delete;
  ~Trainer();

  /// Does about `work` multiplications (as `Analysis::advance`), but stops early, and returns true, when an
  /// iteration is complete. Throws `impossible_sequence`.
  bool advance(double work);
  /// Whether the last iteration is complete.
  [[nodiscard]] bool done() const;
  [[nodiscard]] bool converged() const;
  /// How much of the iteration under way is done, from 0 to 1.
  [[nodiscard]] double progress() const;
  /// The last complete iteration; the first has index 0 and the starting model.
  [[nodiscard]] const Iteration& latest() const;
  /// Entry k is ln P(O | λ) after k updates.
  [[nodiscard]] const std::vector<double>& log_likelihoods() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// The last update of a run.
struct Fit : Update {
  /// Entry k is ln P(O | λ) after k updates; the last belongs to `model`.
  std::vector<double> log_likelihoods{};
  bool converged = false;
};

/// Baum-Welch to the end. Throws as `Trainer` does.
Fit fit(const Model& start, const Sequences& sequences, const FitOptions& options = {});

}  // namespace hmm
