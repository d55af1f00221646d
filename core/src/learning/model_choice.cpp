#include "hmm/model_choice.hpp"

#include <algorithm>
#include <cmath>

namespace hmm {
namespace {

/// From this sd up, a Gaussian's densities at the whole numbers sum to 1 within 0.2%.
constexpr double least_whole_sd = 0.6;

std::size_t free_parameters(const Model& model) {
  const std::size_t states = model.states();
  const Emissions& emissions = model.emissions;
  const std::size_t emitted = emissions.family == Family::categorical
                                  ? states * (emissions.symbols - 1)
                                  : emissions.rates.size() + emissions.means.size() + emissions.sds.size();
  return (states - 1) + (states * (states - 1)) + model.end.size() + emitted;
}

}  // namespace

std::vector<std::int32_t> group_optima(std::span<const double> log_likelihoods) {
  const std::size_t count = log_likelihoods.size();
  std::vector<std::int32_t> groups(count, -1);
  for (std::int32_t group = 0; std::ranges::count(groups, -1) > 0; ++group) {
    double best = -HUGE_VAL;
    for (std::size_t k = 0; k < count; ++k) {
      best = groups[k] < 0 ? std::fmax(best, log_likelihoods[k]) : best;
    }
    for (std::size_t k = 0; k < count; ++k) {
      if (groups[k] < 0 && !(log_likelihoods[k] < best - 0.05 - (1e-6 * std::abs(best)))) {
        groups[k] = group;
      }
    }
  }
  return groups;
}

Criteria criteria(const Model& model, const Sequences& sequences, double log_likelihood) {
  Criteria result{.parameters = free_parameters(model)};
  bool is_whole = true;
  for (const auto& sequence : sequences) {
    for (std::size_t t = 0; t < sequence->size(); ++t) {
      if (const double value = (*sequence)[t]; !std::isnan(value)) {
        ++result.observations;
        is_whole &= value == std::floor(value);
      }
    }
  }
  const auto parameters = static_cast<double>(result.parameters);
  result.aic = (2 * parameters) - (2 * log_likelihood);
  result.bic =
      (parameters * std::log(std::fmax(static_cast<double>(result.observations), 1))) - (2 * log_likelihood);
  if (model.emissions.family == Family::gaussian) {
    const double least = std::max(std::sqrt(variance_floor(sequences)), is_whole ? least_whole_sd : 0);
    result.collapsed = std::ranges::min(model.emissions.sds) <= least;
  }
  return result;
}

}  // namespace hmm
