#include "hmm/matching.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hmm {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double alike = 1e-7;

/// From 0 for the same distribution to about 1 for disjoint ones: the total variation of symbols, otherwise
/// the shift in units of the spread.
double emission_distance(const Emissions& a, std::size_t i, const Emissions& b, std::size_t j) {
  double shift = 0;
  switch (a.family) {
    case Family::categorical:
      for (std::size_t k = 0; k < a.symbols; ++k) {
        shift += std::abs(a.probabilities[(i * a.symbols) + k] - b.probabilities[(j * a.symbols) + k]);
      }
      return shift / 2;
    case Family::poisson:
      shift = std::abs(std::sqrt(a.rates[i]) - std::sqrt(b.rates[j]));
      break;
    case Family::gaussian:
      shift = (std::abs(a.means[i] - b.means[j]) + std::abs(a.sds[i] - b.sds[j])) / (a.sds[i] + b.sds[j]);
      break;
  }
  return 1 - (1 / (1 + shift));
}

double mean_emission(const Emissions& emissions, std::size_t state) {
  if (emissions.family != Family::categorical) {
    return (emissions.family == Family::poisson ? emissions.rates : emissions.means)[state];
  }
  double mean = 0;
  for (std::size_t k = 0; k < emissions.symbols; ++k) {
    mean += static_cast<double>(k) * emissions.probabilities[(state * emissions.symbols) + k];
  }
  return mean;
}

/// The row for each column of a square table that makes the total cost least: the Hungarian method, which
/// adds one row at a time along a shortest augmenting path. Column `size` is where each path starts.
StateOrder cheapest_assignment(std::span<const double> costs, std::size_t size) {
  const std::size_t none = size;
  std::vector<double> row_price(size);
  std::vector<double> column_price(size + 1);
  std::vector<std::size_t> row_in(size + 1, none);
  std::vector<std::size_t> came_from(size + 1);
  for (std::size_t added = 0; added < size; ++added) {
    std::vector<double> slack(size + 1, infinity);
    std::vector<std::uint8_t> reached(size + 1);
    std::size_t column = size;
    row_in[column] = added;
    while (row_in[column] != none) {
      reached[column] = 1;
      const std::size_t row = row_in[column];
      std::size_t nearest = size;
      for (std::size_t k = 0; k < size; ++k) {
        const double cost = costs[(row * size) + k] - row_price[row] - column_price[k];
        if (reached[k] == 0 && cost < slack[k]) {
          slack[k] = cost;
          came_from[k] = column;
        }
        nearest = reached[k] == 0 && slack[k] < slack[nearest] ? k : nearest;
      }
      const double step = slack[nearest];
      for (std::size_t k = 0; k <= size; ++k) {
        if (reached[k] != 0) {
          row_price[row_in[k]] += step;
          column_price[k] -= step;
        }
        slack[k] -= step;
      }
      column = nearest;
    }
    for (; column != size; column = came_from[column]) {
      row_in[column] = row_in[came_from[column]];
    }
  }
  return {row_in.begin(), row_in.end() - 1};
}

std::vector<double> reordered_rows(const std::vector<double>& table, std::span<const State> order) {
  const std::size_t width = table.size() / order.size();
  std::vector<double> rows(table.size());
  for (std::size_t k = 0; k < rows.size(); ++k) {
    rows[k] = table[(order[k / width] * width) + (k % width)];
  }
  return rows;
}

bool are_identical(const Model& model, std::size_t i, std::size_t j) {
  for (std::size_t k = 0; k < model.states(); ++k) {
    if (k != i && k != j && std::abs(model.transition(i, k) - model.transition(j, k)) > alike) {
      return false;
    }
  }
  return std::abs(model.end_factor(i) - model.end_factor(j)) <= alike &&
         emission_distance(model.emissions, i, model.emissions, j) <= alike;
}

}  // namespace

StateOrder matched_order(const Model& model, const Model& reference) {
  const std::size_t states = model.states();
  std::vector<double> costs;
  for (std::size_t i = 0; i < states; ++i) {
    for (std::size_t j = 0; j < states; ++j) {
      const double distance = emission_distance(model.emissions, i, reference.emissions, j);
      const double stay = model.transition(i, i) - reference.transition(j, j);
      // Squares keep the order of states that all lie to one side of their counterparts.
      costs.push_back(std::fmin((distance * distance) + (1e-3 * stay * stay), 1e6));
    }
  }
  return cheapest_assignment(costs, states);
}

StateOrder rising_order(const Model& model) {
  std::vector<double> means;
  StateOrder order;
  for (std::size_t i = 0; i < model.states(); ++i) {
    means.push_back(mean_emission(model.emissions, i));
    order.push_back(static_cast<State>(i));
    for (std::size_t k = i; k > 0 && means[order[k]] < means[order[k - 1]]; --k) {
      std::swap(order[k], order[k - 1]);
    }
  }
  return order;
}

Model reordered(const Model& model, std::span<const State> order) {
  Model result = model;
  Emissions& emissions = result.emissions;
  for (std::vector<double>* table : {&result.start, &result.end, &emissions.probabilities, &emissions.rates,
                                     &emissions.means, &emissions.sds}) {
    *table = reordered_rows(*table, order);
  }
  for (std::size_t k = 0; k < result.transitions.size(); ++k) {
    result.transitions[k] = model.transition(order[k / order.size()], order[k % order.size()]);
  }
  return result;
}

std::vector<State> identical_states(const Model& model) {
  for (std::size_t i = 0; i < model.states(); ++i) {
    std::vector<State> group;
    for (std::size_t j = i; j < model.states(); ++j) {
      if (are_identical(model, i, j)) {
        group.push_back(static_cast<State>(j));
      }
    }
    if (group.size() > 1) {
      return group;
    }
  }
  return {};
}

Gap largest_gap(const Model& model, const Model& reference) {
  Gap gap;
  const auto search = [&](Table table, const std::vector<double>& ours, const std::vector<double>& theirs) {
    const std::size_t width = ours.size() / model.states();
    for (std::size_t k = 0; k < ours.size(); ++k) {
      // The margin names the first of two entries that mirror each other, whatever the rounding.
      if (const double size = std::abs(ours[k] - theirs[k]); size > gap.size + 1e-12) {
        gap = {table, k / width, k % width, size};
      }
    }
  };
  search(Table::transitions, model.transitions, reference.transitions);
  search(Table::emissions, model.emissions.probabilities, reference.emissions.probabilities);
  return gap;
}

}  // namespace hmm
