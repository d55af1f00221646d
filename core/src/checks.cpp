#include "hmm/error.hpp"
#include "hmm/limits.hpp"
#include "hmm/model.hpp"
#include "kernels/scans.hpp"

namespace hmm {
namespace {

void check_indices(ErrorCode code, std::span<const std::int32_t> indices, std::size_t limit, int sequence) {
  if (const std::size_t t = first_bad_index(indices, limit); t < indices.size()) {
    throw Error{.code = code,
                .sequence = sequence,
                .position = static_cast<int>(t),
                .value = static_cast<double>(indices[t]),
                .limit = static_cast<double>(limit)};
  }
}

}  // namespace

void limits::check_length(std::size_t state_count, std::size_t length) {
  const auto size = static_cast<double>(length);
  if (length > observations) {
    throw Error{.code = ErrorCode::too_many_observations, .value = size, .limit = observations};
  }
  if (const double cell_count = size * static_cast<double>(state_count); cell_count > cells) {
    throw Error{.code = ErrorCode::too_many_cells, .value = cell_count, .limit = cells};
  }
}

void check_observations(const Model& model, const Observations& observations, int sequence) {
  if (observations.size() == 0) {
    throw Error{.code = ErrorCode::empty_sequence, .sequence = sequence};
  }
  limits::check_length(model.states(), observations.size());
  const Family family = model.emissions.family;
  if (!(family == Family::categorical ? observations.values.empty() : observations.symbols.empty())) {
    throw Error{.code = ErrorCode::wrong_observations, .sequence = sequence};
  }
  check_indices(ErrorCode::invalid_symbol, observations.symbols, model.emissions.symbols, sequence);
  const bool counts = family == Family::poisson;
  if (const std::size_t t = first_bad_value(observations.values, counts); t < observations.values.size()) {
    const double value = observations.values[t];
    throw Error{
        .code = counts && value <= largest_value ? ErrorCode::invalid_count : ErrorCode::invalid_value,
        .sequence = sequence,
        .position = static_cast<int>(t),
        .value = value};
  }
}

void check_truth(const Model& model, std::span<const std::int32_t> truth, std::size_t length, int sequence) {
  if (truth.size() != length) {
    throw Error{.code = ErrorCode::path_length,
                .sequence = sequence,
                .value = static_cast<double>(truth.size()),
                .limit = static_cast<double>(length)};
  }
  check_indices(ErrorCode::invalid_state, truth, model.states(), sequence);
}

}  // namespace hmm
