#include "hmm/model_tools.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "hmm/validate.hpp"

namespace hmm {
namespace {

/// A double counts exactly in units of 1e-15; a share under `negligible` would round to too few of them.
constexpr double finest_units = 1e15;
constexpr double negligible = 1e-14;

double weight(double entry) { return std::isfinite(entry) && entry > 0 ? entry : 0; }

/// The power of ten that writes `value` exactly and gives every share three digits.
double units_for(const Row& shares, double value) {
  double smallest = 1;
  for (const double share : shares) smallest = share < negligible ? smallest : std::min(smallest, share);
  double units = 1;
  while (units < finest_units && (smallest * units < 99.5 || std::round(value * units) / units != value)) {
    units *= 10;
  }
  return units;
}

/// Whether each state's transitions, with its end, are a distribution.
std::vector<char> sound_transitions(const Model& model) {
  std::vector<char> sound;
  for (const RowSum& row : row_sums(model)) {
    if (row.table == Table::transitions) sound.push_back(row_fit(row.sum) != RowFit::off ? 1 : 0);
  }
  return sound;
}

struct MeanAndVariance {
  double mean = 0;
  double variance = 0;
};

MeanAndVariance moments_of(const Emissions& emissions, std::span<const double> symbol_values,
                           std::size_t state) {
  if (emissions.family == Family::poisson) return {emissions.rates[state], emissions.rates[state]};
  if (emissions.family == Family::gaussian) {
    return {emissions.means[state], emissions.sds[state] * emissions.sds[state]};
  }
  const Row row =
      normalise(std::span(emissions.probabilities).subspan(state * emissions.symbols, emissions.symbols));
  MeanAndVariance moments{.mean = std::inner_product(row.begin(), row.end(), symbol_values.begin(), 0.0)};
  for (std::size_t k = 0; k < row.size(); ++k) {
    moments.variance += row[k] * (symbol_values[k] - moments.mean) * (symbol_values[k] - moments.mean);
  }
  return moments;
}

std::size_t state_count(const Emissions& emissions) {
  if (emissions.family == Family::categorical) return emissions.probabilities.size() / emissions.symbols;
  return emissions.family == Family::poisson ? emissions.rates.size() : emissions.means.size();
}

}  // namespace

Row normalise(std::span<const double> row, double total) {
  double sum = 0;
  for (const double entry : row) sum += weight(entry);
  Row scaled(row.size());
  for (std::size_t k = 0; k < row.size(); ++k) {
    scaled[k] = sum > 0 ? weight(row[k]) / sum * total : total / static_cast<double>(row.size());
  }
  return scaled;
}

Row insert_share(std::span<const double> row, std::size_t index, double share) {
  if (row.empty()) return {1};
  Row result = normalise(row, 1 - share);
  result.insert(result.begin() + static_cast<std::ptrdiff_t>(index), share);
  return result;
}

Row rebalance(std::span<const double> row, std::size_t index, double value) {
  value = std::min(weight(value), 1.0);
  Row rest(row.begin(), row.end());
  rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
  Row result = insert_share(rest, index, value);

  // Rounding the running sum keeps each entry within one unit and the whole exact.
  const double units = units_for(result, value);
  const double left = units - std::round(value * units);
  double running = 0;
  double dealt = 0;
  for (std::size_t k = 0; k < result.size(); ++k) {
    if (k == index || result[k] < negligible) continue;
    running += result[k] * units;
    const double part = std::min(std::round(running), left) - dealt;
    dealt += part;
    result[k] = part / units;
  }
  return result;
}

Row mean_stays(const Model& model) {
  const std::vector<char> sound = sound_transitions(model);
  Row stays(model.states(), std::numeric_limits<double>::quiet_NaN());
  for (std::size_t i = 0; i < model.states(); ++i) {
    // Adding the ways out keeps the digits that 1 − a_ii would cancel.
    double leave = model.has_end() ? weight(model.end[i]) : 0;
    for (std::size_t j = 0; j < model.states(); ++j) leave += j == i ? 0 : weight(model.transition(i, j));
    if (sound[i] != 0) stays[i] = 1 + weight(model.transition(i, i)) / leave;
  }
  return stays;
}

// State reduction (Grassmann, Taksar and Heyman, 1985), which never subtracts. Each state in turn is taken
// out of the chain, and what entered it is passed on. One that leads nowhere is the last of a closed class.
Row stationary(const Model& model) {
  const std::size_t n = model.states();
  if (std::ranges::count(sound_transitions(model), 0) > 0) return {};
  if (std::ranges::any_of(model.end, [](double end) { return end > 0; })) return {};

  Row flow;
  for (std::size_t i = 0; i < n; ++i) {
    for (const double entry : normalise(std::span(model.transitions).subspan(i * n, n)))
      flow.push_back(entry);
  }
  std::size_t root = n;
  const auto outlasts = [&](std::size_t i, std::size_t k) { return i > k || i == root; };
  for (std::size_t k = 0; k < n; ++k) {
    double leave = 0;
    for (std::size_t j = 0; j < n; ++j) leave += outlasts(j, k) ? flow[k * n + j] : 0;
    if (leave == 0) {
      if (root < n) return {};
      root = k;
      continue;
    }
    for (std::size_t i = 0; i < n; ++i) {
      if (!outlasts(i, k)) continue;
      const double visits = flow[i * n + k] /= leave;
      for (std::size_t j = k + 1; j < n; ++j) flow[i * n + j] += visits * flow[k * n + j];
      if (root < k) flow[i * n + root] += visits * flow[k * n + root];
    }
  }

  Row shares(n);
  shares[root] = 1;
  for (std::size_t k = n; k-- > 0;) {
    if (k == root) continue;
    for (std::size_t i = 0; i < n; ++i) {
      if (outlasts(i, k)) shares[k] += shares[i] * flow[i * n + k];
    }
  }
  return normalise(shares);
}

Emissions with_added_state(Emissions emissions) {
  switch (emissions.family) {
    case Family::categorical:
      emissions.probabilities.resize(emissions.probabilities.size() + emissions.symbols,
                                     1 / static_cast<double>(emissions.symbols));
      break;
    case Family::poisson: {
      const double highest = weight(std::ranges::max(emissions.rates));
      emissions.rates.push_back(std::ceil(highest + 3 * std::sqrt(highest) + 1));
      break;
    }
    case Family::gaussian: {
      const auto highest = std::ranges::max_element(emissions.means);
      const double sd = emissions.sds[highest - emissions.means.begin()];
      emissions.means.push_back(*highest + 3 * sd);
      emissions.sds.push_back(sd);
      break;
    }
  }
  return emissions;
}

Emissions match_moments(const Emissions& emissions, std::span<const double> symbol_values, Family family) {
  Emissions matched{.family = family};
  for (std::size_t state = 0; state < state_count(emissions); ++state) {
    const auto [mean, variance] = moments_of(emissions, symbol_values, state);
    if (family == Family::poisson) {
      // A rate of 0 would make every count but 0 impossible.
      matched.rates.push_back(mean > 0 ? mean : 0.1);
    } else {
      matched.means.push_back(mean);
      matched.sds.push_back(variance > 0 ? std::sqrt(variance) : 1);
    }
  }
  return matched;
}

}  // namespace hmm
