#include "learning/reestimate.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "hmm/error.hpp"
#include "kernels/expectations.hpp"

namespace hmm {
namespace {

/// Below this, an expected count may consist of underflows.
constexpr double negligible_count = 1e-150;

/// The floor's share of the data's variance: a thousandth of their standard deviation.
constexpr double floor_share = 1e-6;

template <class Table>
auto row_of(Table& table, std::size_t row, std::size_t width) {
  return std::span(table).subspan(row * width, width);
}

double sum_of(std::span<const double> numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0.0);
}

/// Shares `mass` out over a row in proportion to its counts. A row without counts stays as it is.
void set_row(std::span<double> row, std::span<const double> counts, double pseudocount, double mass = 1) {
  const auto count = [&](std::size_t k) { return counts[k] + (row[k] > 0 ? pseudocount : 0); };
  double total = 0;
  for (std::size_t k = 0; k < row.size(); ++k) {
    total += count(k);
  }
  for (std::size_t k = 0; k < row.size() && total > negligible_count; ++k) {
    row[k] = count(k) / total * mass;
  }
}

bool learns_end(const Model& model, const FixedTables& fixed) {
  return model.has_end() && !fixed.end && !fixed.transitions;
}

void update_transitions(Model& model, std::size_t state, const Counts& counts, const FitOptions& options) {
  const std::span<double> row = row_of(model.transitions, state, model.states());
  const std::span<const double> leaving = row_of(counts.transitions, state, model.states());
  if (!learns_end(model, options.fixed)) {
    set_row(row, leaving, options.pseudocount, model.has_end() ? std::max(1 - model.end[state], 0.0) : 1);
    return;
  }
  std::vector<double> with_end(row.begin(), row.end());
  std::vector<double> with_end_count(leaving.begin(), leaving.end());
  with_end.push_back(model.end[state]);
  with_end_count.push_back(counts.end[state]);
  set_row(with_end, with_end_count, options.pseudocount);
  std::copy_n(with_end.begin(), row.size(), row.begin());
  model.end[state] = with_end.back();
}

/// Returns whether the variance was held up.
bool update_emissions(Emissions& emissions, std::size_t state, const Counts& counts, double pseudocount,
                      double least_variance) {
  if (emissions.family == Family::categorical) {
    set_row(row_of(emissions.probabilities, state, emissions.symbols),
            row_of(counts.symbols, state, emissions.symbols), pseudocount);
    return false;
  }
  const double weight = counts.observed[state];
  if (weight <= negligible_count) {
    return false;
  }
  if (emissions.family == Family::poisson) {
    emissions.rates[state] = counts.sums[state] / weight;
    return false;
  }
  emissions.means[state] = counts.sums[state] / weight;
  // A state that starts below the floor is not pushed up to it: that could lower the likelihood.
  const double least = least_variance > 0 ? std::min(std::sqrt(least_variance), emissions.sds[state]) : 0;
  const double sd = std::sqrt(counts.squares[state] / weight);
  if (sd > 0 || least > 0) {
    emissions.sds[state] = std::max(sd, least);
  }
  return sd <= least;
}

double sum_of_logs(std::span<const double> probabilities) {
  double sum = 0;
  for (const double probability : probabilities) {
    sum += probability > 0 ? std::log(probability) : 0;
  }
  return sum;
}

}  // namespace

void check_options(const FitOptions& options) {
  if (!(options.pseudocount >= 0 && options.pseudocount <= 1e100)) {
    throw Error{.code = ErrorCode::invalid_pseudocount, .value = options.pseudocount};
  }
  if (!(options.tolerance >= 0)) {
    throw Error{.code = ErrorCode::invalid_tolerance, .value = options.tolerance};
  }
}

double variance_floor(const Sequences& sequences) {
  Moments all;
  for (const auto& sequence : sequences) {
    all.add(moments_of(sequence->values));
  }
  // Data that never vary have no scale but their size. A spread at the level of rounding is no spread.
  const double variance = all.squares / all.weight;
  const double square = all.mean * all.mean;
  if (variance > 1e-24 * square) {
    return floor_share * variance;
  }
  return floor_share * (square > 0 ? square : 1);
}

Update reestimate(const Model& model, const Counts& counts, const FitOptions& options,
                  double least_variance) {
  check_options(options);
  Update update{.model = model};
  if (!options.fixed.start) {
    set_row(update.model.start, counts.start, options.pseudocount);
  }
  for (std::size_t i = 0; i < model.states(); ++i) {
    if (sum_of(row_of(counts.transitions, i, model.states())) + counts.end[i] + counts.observed[i] <=
        negligible_count) {
      update.unused_states.push_back(static_cast<State>(i));
    }
    if (!options.fixed.transitions) {
      update_transitions(update.model, i, counts, options);
    }
    if (!options.fixed.emissions) {
      update.variance_floored |=
          update_emissions(update.model.emissions, i, counts, options.pseudocount, least_variance);
    }
  }
  return update;
}

double log_prior(const Model& model, const FitOptions& options) {
  if (options.pseudocount == 0) {
    return 0;
  }
  const FixedTables& fixed = options.fixed;
  return options.pseudocount * ((fixed.start ? 0 : sum_of_logs(model.start)) +
                                (fixed.transitions ? 0 : sum_of_logs(model.transitions)) +
                                (fixed.emissions ? 0 : sum_of_logs(model.emissions.probabilities)) +
                                (learns_end(model, fixed) ? sum_of_logs(model.end) : 0));
}

bool is_normalised(const Model& model) {
  const auto is_one = [](double sum) { return std::abs(sum - 1) <= 1e-9; };
  const Emissions& emissions = model.emissions;
  bool normalised = is_one(sum_of(model.start));
  for (std::size_t i = 0; i < model.states(); ++i) {
    normalised &=
        is_one(sum_of(row_of(model.transitions, i, model.states())) + (model.has_end() ? model.end[i] : 0));
    normalised &= emissions.family != Family::categorical ||
                  is_one(sum_of(row_of(emissions.probabilities, i, emissions.symbols)));
  }
  return normalised;
}

}  // namespace hmm
