#include <new>

#include "convert.hpp"

namespace hmm::wasm {
namespace {

/// The keys of `failureText` in web/src/text/errors.ts.
const char* name_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::no_states:
      return "no-states";
    case ErrorCode::no_symbols:
      return "no-symbols";
    case ErrorCode::wrong_size:
      return "wrong-size";
    case ErrorCode::invalid_probability:
      return "invalid-probability";
    case ErrorCode::invalid_parameter:
      return "invalid-parameter";
    case ErrorCode::row_sum:
      return "row-sum";
    case ErrorCode::columns_sum_to_one:
      return "columns-sum-to-one";
    case ErrorCode::not_a_distribution:
      return "not-a-distribution";
    case ErrorCode::too_many_states:
      return "too-many-states";
    case ErrorCode::too_many_symbols:
      return "too-many-symbols";
    case ErrorCode::too_many_emission_entries:
      return "too-many-emission-entries";
    case ErrorCode::too_many_observations:
      return "too-many-observations";
    case ErrorCode::too_many_cells:
      return "too-many-cells";
    case ErrorCode::empty_sequence:
      return "empty-sequence";
    case ErrorCode::wrong_observations:
      return "wrong-observations";
    case ErrorCode::invalid_symbol:
      return "invalid-symbol";
    case ErrorCode::invalid_count:
      return "invalid-count";
    case ErrorCode::invalid_value:
      return "invalid-value";
    case ErrorCode::impossible_sequence:
      return "impossible-sequence";
    case ErrorCode::invalid_state:
      return "invalid-state";
    case ErrorCode::path_length:
      return "path-length";
    case ErrorCode::invalid_pseudocount:
      return "invalid-pseudocount";
    case ErrorCode::invalid_tolerance:
      return "invalid-tolerance";
    case ErrorCode::out_of_range:
      return "out-of-range";
    case ErrorCode::too_many_paths:
      return "too-many-paths";
  }
  return "";
}

val describe(const Error& error) {
  return Record()
      .set("code", name_of(error.code))
      .set("table", error.table)
      .set("row", error.row)
      .set("column", error.column)
      .set("sequence", error.sequence)
      .set("position", error.position)
      .set("value", error.value)
      .set("sum", error.sum)
      .set("limit", error.limit);
}

val current_failure() {
  try {
    throw;
  } catch (const Error& error) {
    return describe(error);
  } catch (const std::bad_alloc&) {
    return Record().set("code", "out-of-memory");
  }
}

}  // namespace

void report_failure() { push(val::module_property("failures"), current_failure()); }

}  // namespace hmm::wasm
