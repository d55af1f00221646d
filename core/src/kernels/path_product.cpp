#include "kernels/path_product.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hmm {
namespace {

constexpr std::size_t most_remembered = 16'384;
/// Bounds the sum of the fractions of Gaussian logs, and so its rounding.
constexpr std::size_t longest_run = 512;

bool is_safe(double value) { return value > 0x1p-900 && value < 0x1p100; }

}  // namespace

PathProduct::PathProduct(const Model& model, const Observations& observations, const ChosenPath& path,
                         std::size_t first, Wide so_far)
    : model_(model),
      observations_(observations),
      path_(path),
      next_(first),
      previous_(first > 0 ? path[first - 1] : 0),
      product_(so_far),
      poisson_(model.emissions.family == Family::poisson ? most_remembered : 0) {
  for (std::size_t i = 0; model.emissions.family == Family::gaussian && i < model.states(); ++i) {
    bells_.emplace_back(model.emissions, i);
  }
}

void PathProduct::multiply_ordinary(std::size_t stop) {
  const Emissions& emissions = model_.emissions;
  const std::size_t states = model_.states();
  double recent = 1;
  double whole_log2 = 0;
  double fraction_log2 = 0;
  std::size_t previous = previous_;
  std::size_t t = next_;
  for (; t < stop; ++t) {
    const std::size_t state = path_.decoded.empty() ? path_.truth[t] : path_.decoded[t];
    if (state >= states) {
      break;
    }
    double emitted = 1;
    double log2 = 0;
    if (emissions.family == Family::categorical) {
      if (const std::int32_t symbol = observations_.symbols[t]; symbol != missing_symbol) {
        emitted = emissions.probabilities[(state * emissions.symbols) + symbol];
      }
    } else if (emissions.family == Family::gaussian) {
      log2 = bells_[state].log2_density(observations_.values[t]);
    } else {
      const double place =
          (observations_.values[t] * static_cast<double>(states)) + static_cast<double>(state);
      if (!(place < most_remembered)) {
        break;
      }
      double& remembered = poisson_[static_cast<std::size_t>(place)];
      if (remembered == 0) {
        remembered = emission(emissions, state, observations_.values[t]).to_double();
      }
      emitted = remembered;
    }
    const double factor = model_.transitions[(previous * states) + state] * emitted;
    if (!is_safe(emitted) || !is_safe(recent * factor) || !(log2 > -1e9)) {
      break;
    }
    recent *= factor;
    whole_log2 += std::nearbyint(log2);
    fraction_log2 += log2 - std::nearbyint(log2);
    previous = state;
  }
  product_ *= Wide(recent, whole_log2) * std::exp(fraction_log2 * std::numbers::ln2);
  previous_ = previous;
  next_ = t;
}

Wide PathProduct::up_to(std::size_t last) {
  const std::size_t length = observations_.size();
  const std::size_t ordinary =
      std::min(last, path_.decoded.empty() ? path_.truth.size() : path_.decoded.size());
  while (next_ <= last && previous_ < model_.states()) {
    if (next_ == length) {
      product_ *= model_.end_factor(previous_);
    } else {
      const std::size_t state = path_[next_];
      if (state < model_.states()) {
        product_ *= emission(model_.emissions, state, observations_[next_]) *
                    (next_ == 0 ? model_.start[state] : model_.transition(previous_, state));
      }
      previous_ = state;
    }
    if (++next_ < ordinary && previous_ < model_.states()) {
      const auto change = std::ranges::lower_bound(path_.changed_positions, static_cast<std::int32_t>(next_));
      const std::size_t stop = std::min(ordinary, next_ + longest_run);
      multiply_ordinary(change == path_.changed_positions.end() ? stop
                                                                : std::min<std::size_t>(stop, *change));
    }
  }
  return previous_ < model_.states() && !product_.is_undefined() ? product_ : Wide::undefined();
}

}  // namespace hmm
