#pragma once

#include <cstdint>
#include <vector>

#include "hmm/error.hpp"
#include "hmm/model.hpp"

namespace hmm {

/// How near a row's sum is to 1: within 1e-9, within print rounding (0.005), or further off.
enum class RowFit : std::uint8_t { exact, rounded, off };

RowFit row_fit(double sum);

/// A row that should be a distribution. A transition row's sum includes its `end` entry.
struct RowSum {
  Table table = Table::none;
  int row = 0;
  double sum = 0;
};

/// The start row, then each transition row, then each emission row of a categorical model.
/// The tables must have the right sizes; their entries may be anything.
std::vector<RowSum> row_sums(const Model& model);

/// Whether the transitions, or a square emission table, would be accepted once transposed.
bool columns_sum_to_one(const Model& model, Table table);

/// Throws unless the tables have matching sizes within the limits.
void check_sizes(const Model& model);

/// Throws at the first fault. Otherwise rescales the rows that are off by print rounding, and returns those
/// that were more than 1e-9 off. `as_typed` leaves out the sum check and the rescaling.
std::vector<RowSum> validate(Model& model, bool as_typed);

}  // namespace hmm
