#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "learning/expectation.hpp"
#include "learning/reestimate.hpp"

namespace hmm {

struct Trainer::Parts {
  Sequences sequences{};
  FitOptions options{};
  double least_variance = 0;
  double positions = 0;
  /// The model whose E step is under way.
  Update next{};
  Smoother::Workspace workspace{};
  std::optional<Expectation> expectation{};
  Iteration latest{};
  std::vector<double> log_likelihoods{};
  bool converged = false;

  void complete_iteration(Counts counts) {
    const std::size_t index = log_likelihoods.size();
    const double objective = counts.log_likelihood + log_prior(next.model, options);
    // The update that normalises tables taken as typed may lower the likelihood; that is no convergence.
    const bool is_comparable = index > 1 || (index == 1 && is_normalised(latest.model));
    converged = is_comparable && options.tolerance > 0 && objective - latest.objective < options.tolerance;
    log_likelihoods.push_back(counts.log_likelihood);
    latest = {std::move(next), index, std::move(counts), objective};
  }
};

Trainer::Trainer(Model start, Sequences sequences, const FitOptions& options)
    : parts_(std::make_unique<Parts>()) {
  check_options(options);
  check_sequences(start, sequences);
  for (const auto& sequence : sequences) {
    parts_->positions += static_cast<double>(sequence->size());
  }
  parts_->least_variance = start.emissions.family == Family::gaussian ? variance_floor(sequences) : 0;
  parts_->sequences = std::move(sequences);
  parts_->options = options;
  parts_->next.model = std::move(start);
}

Trainer::~Trainer() = default;

bool Trainer::advance(double work) {
  if (done()) {
    return false;
  }
  Parts& parts = *parts_;
  if (!parts.expectation) {
    if (!parts.log_likelihoods.empty()) {
      parts.next = reestimate(parts.latest.model, parts.latest.counts, parts.options, parts.least_variance);
    }
    const bool is_last = parts.log_likelihoods.size() == parts.options.iterations;
    parts.expectation.emplace(parts.next.model, parts.sequences, parts.workspace,
                              !is_last || parts.options.count_last);
  }
  Expectation& expectation = *parts.expectation;
  while (!expectation.done()) {
    work -= expectation.step();
    if (!(work > 0) && !expectation.done()) {
      return false;
    }
  }
  Counts counts = expectation.conclude();
  parts.expectation.reset();
  parts.complete_iteration(std::move(counts));
  return true;
}

bool Trainer::done() const {
  return parts_->converged || parts_->log_likelihoods.size() > parts_->options.iterations;
}
bool Trainer::converged() const { return parts_->converged; }
const Iteration& Trainer::latest() const { return parts_->latest; }
const std::vector<double>& Trainer::log_likelihoods() const { return parts_->log_likelihoods; }

double Trainer::progress() const {
  return parts_->expectation ? std::min(parts_->expectation->swept() / (2 * parts_->positions), 1.0) : 0;
}

Fit fit(const Model& start, const Sequences& sequences, const FitOptions& options) {
  FitOptions quick = options;
  quick.count_last = false;
  Trainer trainer(start, sequences, quick);
  while (!trainer.done()) {
    trainer.advance(std::numeric_limits<double>::infinity());
  }
  return {trainer.latest(), trainer.log_likelihoods(), trainer.converged()};
}

}  // namespace hmm
