#pragma once

#include <cstdint>

namespace hmm {

/// What went wrong. Each comment names the fields of `Error` that the code fills in.
enum class ErrorCode : std::uint8_t {
  no_states,
  no_symbols,
  wrong_size,           ///< table, value (entries found), limit (entries expected)
  invalid_probability,  ///< table, row, column, value
  invalid_parameter,    ///< table (rates, means or sds), row, value
  row_sum,              ///< table, row, sum
  columns_sum_to_one,   ///< table, row, sum: as row_sum, but the transposed table would do
  not_a_distribution,   ///< table, row, sum: a model taken as typed cannot be simulated

  too_many_states,  ///< this and the next four: value, limit
  too_many_symbols,
  too_many_emission_entries,
  too_many_observations,
  too_many_cells,

  empty_sequence,       ///< sequence
  wrong_observations,   ///< sequence: symbols for a model of values, or the reverse
  invalid_symbol,       ///< sequence, position, value, limit (the number of symbols)
  invalid_count,        ///< sequence, position, value: not a whole number from 0 up
  invalid_value,        ///< sequence, position, value: infinite, or too large to square
  impossible_sequence,  ///< sequence, position (the length, when only the end fails)
  invalid_state,        ///< sequence, position, value, limit (the number of states)
  path_length,          ///< sequence, value (the path's length), limit (the sequence's)

  invalid_pseudocount,  ///< value
  invalid_tolerance,    ///< value
  out_of_range,         ///< value, limit: a position, state or count that the caller asked about

  too_many_paths,  ///< value, limit
};

enum class Table : std::uint8_t { none, start, transitions, emissions, end, rates, means, sds };

/// The one exception that the core throws: a code and a place, never a sentence.
/// Places count from 0, and are −1 where they do not apply.
struct Error {
  ErrorCode code{};
  Table table = Table::none;
  int row = -1;
  int column = -1;
  int sequence = -1;
  int position = -1;
  double value = 0;
  double sum = 0;
  double limit = 0;
};

}  // namespace hmm
