#include "hmm/validate.hpp"

#include <cmath>
#include <limits>
#include <numeric>
#include <span>

#include "hmm/limits.hpp"

namespace hmm {
namespace {

constexpr double exact_tolerance = 1e-9;
constexpr double rounding_tolerance = 0.005 + exact_tolerance;
/// Adding 0.7 + 0.2 + 0.1 misses 1 by a last bit; dividing by that would only spoil the typed digits.
constexpr double addition_error = 1e-15;
constexpr double largest = std::numeric_limits<double>::max();

void check_limit(ErrorCode code, std::size_t amount, std::size_t limit) {
  if (amount > limit) {
    throw Error{.code = code, .value = static_cast<double>(amount), .limit = static_cast<double>(limit)};
  }
}

void check_size(Table table, const std::vector<double>& entries, std::size_t expected) {
  if (entries.size() != expected) {
    throw Error{.code = ErrorCode::wrong_size,
                .table = table,
                .value = static_cast<double>(entries.size()),
                .limit = static_cast<double>(expected)};
  }
}

void check_probabilities(Table table, const std::vector<double>& entries, std::size_t columns) {
  for (std::size_t k = 0; k < entries.size(); ++k) {
    if (!(entries[k] >= 0 && entries[k] <= 1 + rounding_tolerance)) {
      throw Error{.code = ErrorCode::invalid_probability,
                  .table = table,
                  .row = static_cast<int>(k / columns),
                  .column = static_cast<int>(k % columns),
                  .value = entries[k]};
    }
  }
}

void check_parameters(Table table, const std::vector<double>& entries, double lowest) {
  for (std::size_t k = 0; k < entries.size(); ++k) {
    if (!(entries[k] >= lowest && entries[k] <= largest)) {
      throw Error{.code = ErrorCode::invalid_parameter,
                  .table = table,
                  .row = static_cast<int>(k),
                  .value = entries[k]};
    }
  }
}

void check_entries(const Model& model) {
  const Emissions& emissions = model.emissions;
  check_probabilities(Table::start, model.start, model.states());
  check_probabilities(Table::transitions, model.transitions, model.states());
  check_probabilities(Table::end, model.end, 1);
  check_probabilities(Table::emissions, emissions.probabilities, emissions.symbols);
  check_parameters(Table::rates, emissions.rates, 0);
  check_parameters(Table::means, emissions.means, -largest);
  check_parameters(Table::sds, emissions.sds, std::numeric_limits<double>::min());
}

/// Works on a constant or a changeable model.
auto cells_of(auto& model, Table table, std::size_t row) {
  if (table == Table::emissions) {
    const std::size_t symbols = model.emissions.symbols;
    return std::span(model.emissions.probabilities).subspan(row * symbols, symbols);
  }
  auto& cells = table == Table::start ? model.start : model.transitions;
  return std::span(cells).subspan(row * model.states(), model.states());
}

bool includes_end(const Model& model, Table table) { return table == Table::transitions && model.has_end(); }

std::size_t row_count(const Model& model, Table table) {
  if (table == Table::emissions && model.emissions.family != Family::categorical) return 0;
  return table == Table::start ? 1 : model.states();
}

void rescale(Model& model, const RowSum& row) {
  for (double& cell : cells_of(model, row.table, row.row)) cell /= row.sum;
  if (includes_end(model, row.table)) model.end[row.row] /= row.sum;
}

}  // namespace

RowFit row_fit(double sum) {
  const double distance = std::abs(sum - 1);
  if (distance <= exact_tolerance) return RowFit::exact;
  return distance <= rounding_tolerance ? RowFit::rounded : RowFit::off;
}

std::vector<RowSum> row_sums(const Model& model) {
  std::vector<RowSum> sums;
  for (const Table table : {Table::start, Table::transitions, Table::emissions}) {
    for (std::size_t row = 0; row < row_count(model, table); ++row) {
      const auto cells = cells_of(model, table, row);
      const double end = includes_end(model, table) ? model.end[row] : 0;
      sums.push_back({table, static_cast<int>(row), std::accumulate(cells.begin(), cells.end(), 0.0) + end});
    }
  }
  return sums;
}

bool columns_sum_to_one(const Model& model, Table table) {
  const std::size_t n = model.states();
  if (row_count(model, table) != n || cells_of(model, table, 0).size() != n) return false;
  for (std::size_t column = 0; column < n; ++column) {
    double sum = includes_end(model, table) ? model.end[column] : 0;
    for (std::size_t row = 0; row < n; ++row) sum += cells_of(model, table, row)[column];
    if (row_fit(sum) == RowFit::off) return false;
  }
  return true;
}

void check_sizes(const Model& model) {
  const std::size_t n = model.states();
  const Emissions& emissions = model.emissions;
  if (n == 0) throw Error{.code = ErrorCode::no_states};
  check_limit(ErrorCode::too_many_states, n, limits::states);
  check_size(Table::transitions, model.transitions, n * n);
  if (model.has_end()) check_size(Table::end, model.end, n);
  switch (emissions.family) {
    case Family::categorical:
      if (emissions.symbols == 0) throw Error{.code = ErrorCode::no_symbols};
      check_limit(ErrorCode::too_many_symbols, emissions.symbols, limits::symbols);
      check_limit(ErrorCode::too_many_emission_entries, n * emissions.symbols, limits::emission_entries);
      check_size(Table::emissions, emissions.probabilities, n * emissions.symbols);
      break;
    case Family::poisson:
      check_size(Table::rates, emissions.rates, n);
      break;
    case Family::gaussian:
      check_size(Table::means, emissions.means, n);
      check_size(Table::sds, emissions.sds, n);
      break;
  }
}

std::vector<RowSum> validate(Model& model, bool as_typed) {
  check_sizes(model);
  check_entries(model);
  if (as_typed) return {};

  const std::vector<RowSum> sums = row_sums(model);
  for (const auto& [table, row, sum] : sums) {
    if (row_fit(sum) != RowFit::off) continue;
    const ErrorCode code =
        columns_sum_to_one(model, table) ? ErrorCode::columns_sum_to_one : ErrorCode::row_sum;
    throw Error{.code = code, .table = table, .row = row, .sum = sum};
  }
  std::vector<RowSum> notices;
  for (const RowSum& row : sums) {
    if (std::abs(row.sum - 1) > addition_error) rescale(model, row);
    if (row_fit(row.sum) == RowFit::rounded) notices.push_back(row);
  }
  return notices;
}

}  // namespace hmm
