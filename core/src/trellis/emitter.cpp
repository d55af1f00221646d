#include "trellis/emitter.hpp"

#include <algorithm>

#include "hmm/limits.hpp"
#include "kernels/scans.hpp"

namespace hmm {

Emitter::Emitter(const Model& model)
    : model_(model), pairs_(pairs_for(model.states())), likelihoods_(model.states()) {
  if (model.emissions.family == Family::gaussian) {
    gaussian_.emplace(model.emissions, pairs_);
  }
}

template <class Number>
void Emitter::append(Table<Number>& table, double observation) {
  Wide largest;
  for (std::size_t i = 0; i < likelihoods_.size(); ++i) {
    likelihoods_[i] = emission(model_.emissions, i, observation);
    largest = std::max(largest, likelihoods_[i]);
  }
  const bool in_range = largest.is_zero() || (largest.exponent() >= least_top_log2 && largest <= 1);
  const double offset = in_range ? 0 : largest.exponent() + 1;
  const std::size_t start = table.offsets.size() * pairs_;
  table.offsets.push_back(offset);
  table.has_offsets |= !in_range;

  Number* const column = at_least(table.columns, start + pairs_) + start;
  for (std::size_t i = 0; i < 2 * pairs_; ++i) {
    const Wide likelihood = i < likelihoods_.size() ? likelihoods_[i] : Wide();
    set_cell(column, i, likelihood.shifted(-offset));
    if (!likelihood.is_zero()) {
      table.least_log2 = std::min(table.least_log2, likelihood.exponent() - offset);
    }
  }
}

template <class Number>
void Emitter::fill(Table<Number>& table, const Block& block) {
  if (gaussian_) {
    table.least_log2 = gaussian_->fill({&block.observations->values[block.first], block.count},
                                       at_least(table.columns, block.count * pairs_), table.offsets);
    table.has_offsets = !table.offsets.empty();
    return;
  }
  table.offsets.clear();
  table.least_log2 = 0;
  for (std::size_t t = block.first; t < block.first + block.count; ++t) {
    append(table, (*block.observations)[t]);
  }
}

const std::int32_t* Emitter::as_indices(const Block& block, std::size_t& columns) {
  if (gaussian_) {
    return nullptr;
  }
  // A table pays once it has no more columns than there have been steps.
  const std::size_t most = std::min(steps_loaded_ + block.count, limits::emission_entries / model_.states());
  steps_loaded_ = most;
  if (model_.emissions.family == Family::categorical) {
    columns = model_.emissions.symbols;
    return columns <= most ? &block.observations->symbols[block.first] : nullptr;
  }
  std::int32_t* const indices = at_least(counts_, block.count);
  columns =
      1 + static_cast<std::size_t>(counts_to_indices({&block.observations->values[block.first], block.count},
                                                     static_cast<std::int32_t>(most), indices));
  return columns <= most ? indices : nullptr;
}

template <class Number>
EmissionColumns<Number> Emitter::use(const Table<Number>& table, std::size_t origin,
                                     const std::int32_t* index) {
  offsets_ = table.has_offsets ? &table.offsets[origin] : nullptr;
  index_ = index;
  return {&table.columns[origin * pairs_], index, table.least_log2};
}

template <class Number>
EmissionColumns<Number> Emitter::load(const Block& block) {
  Tables<Number>& tables = tables_.of<Number>();
  if (tables.block != block) {
    std::size_t columns = 0;
    if (const std::int32_t* const indices = as_indices(block, columns)) {
      Table<Number>& table = tables.by_observation;
      while (table.offsets.size() <= columns) {
        append(table, table.offsets.empty() ? missing_value : static_cast<double>(table.offsets.size() - 1));
      }
      return use(table, 1, indices);
    }
    fill(tables.by_step, block);
    tables.block = block;
  }
  while (steps_.size() < block.count) {
    steps_.push_back(static_cast<std::int32_t>(steps_.size()));
  }
  return use(tables.by_step, 0, steps_.data());
}

double Emitter::offset(std::size_t from, std::size_t to) const {
  if (offsets_ != nullptr) {
    return sum_at(offsets_, {index_ + from, to - from});
  }
  return gaussian_ ? gaussian_->usual_offset() * static_cast<double>(to - from) : 0;
}

template EmissionColumns<Lanes> Emitter::load(const Block&);
template EmissionColumns<WideLanes> Emitter::load(const Block&);

}  // namespace hmm
