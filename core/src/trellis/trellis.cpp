#include "trellis/trellis.hpp"

#include <algorithm>

namespace hmm {
namespace {

/// A product of a value of at least 1 and factors this large is still a normal double.
constexpr double least_safe_log2 = -1000;

/// Over a block, rows with this sum add only a few bits to the fast range.
constexpr double largest_safe_row_sum = 1.01;

template <class Number>
Record<Number> record_in(std::vector<Number>& numbers, bool keep, std::size_t count, std::size_t pairs) {
  return {at_least(numbers, (keep ? count : 2) * pairs), keep ? ~std::size_t{0} : 1};
}

}  // namespace

Trellis::Trellis(const Model& model) : model_(model), emitter_(model) {
  const std::size_t states = model.states();
  double least = 1;
  std::size_t possible = 0;
  for (std::size_t i = 0; i < states; ++i) {
    double sum = 0;
    for (const double probability : std::span(model.transitions).subspan(i * states, states)) {
      sum += probability;
      if (probability > 0) {
        least = probability < least ? probability : least;
        ++possible;
      }
    }
    grows_ |= sum > largest_safe_row_sum;
  }
  least_transition_log2_ = Wide(least).exponent();
  // Zeros are skipped only by the tile, and each state has work of its own besides its transitions.
  step_cost_ =
      static_cast<double>(std::min(states * states, 4 * possible)) / 4 + static_cast<double>(2 * states);
}

Checkpoint Trellis::origin(Recurrence recurrence) const {
  Checkpoint origin{std::vector<Wide>(model_.states())};
  for (std::size_t i = 0; i < model_.states(); ++i) {
    origin.cells[i] = recurrence == Recurrence::backward ? model_.end_factor(i) : model_.start[i];
  }
  origin.exponent = recentre(origin.cells);
  return origin;
}

template <class Number>
const Transitions<Number>& Trellis::transitions(Direction direction) {
  Transitions<Number>& tiled = tiled_.of<Number>()[static_cast<std::size_t>(direction)];
  if (tiled.weights.empty()) {
    tiled = tiled_transitions<Number>(model_, direction);
  }
  return tiled;
}

template <class Number>
bool Trellis::try_sweep(Recurrence recurrence, const Block& block, Checkpoint& edge, Columns& columns,
                        Keep keep, Precision precision) {
  const bool backwards = recurrence == Recurrence::backward;
  const bool starts_in_range = std::ranges::all_of(
      edge.cells, [](Wide cell) { return cell.is_zero() || cell.exponent() > -fast_range; });
  // Training drives π towards 0. What the first step loses of it is harmless if the second is in range.
  const bool may_start_low = !backwards && block.first == 0 && block.count > 1;
  if (!is_wide<Number> && !starts_in_range && !may_start_low) {
    return false;
  }

  const EmissionColumns<Number> emissions = emitter_.load<Number>(block);
  const bool exact = starts_in_range && emissions.least_log2 + least_transition_log2_ >= least_safe_log2;
  if (!is_wide<Number> && !exact) {
    // A zero at the edge may hide the very state that made the others' underflow look harmless.
    const bool has_zero = std::ranges::any_of(edge.cells, &Wide::is_zero);
    if (precision == Precision::cells || (has_zero && !may_start_low)) {
      return false;
    }
  }

  const std::size_t pairs = pairs_for(model_.states());
  columns.states = model_.states();
  columns.count = block.count;
  columns.wide = is_wide<Number>;
  columns.backwards = backwards;
  const Sweep<Number> sweep{
      .recurrence = recurrence,
      .states = model_.states(),
      .transitions = &transitions<Number>(backwards ? Direction::backwards : Direction::forwards),
      .emissions = emissions,
      .before = record_in(columns.before.of<Number>(), keep.before, block.count, pairs),
      .after = record_in(columns.after.of<Number>(), keep.after, block.count, pairs),
      .zeros_are_exact = exact};
  return sweep_block(sweep, block.count, edge.cells, edge.exponent, columns.rescalings);
}

void Trellis::sweep(Recurrence recurrence, const Block& block, Checkpoint& edge, Columns& columns, Keep keep,
                    Precision precision) {
  if (precision == Precision::wide || grows_ ||
      !try_sweep<Lanes>(recurrence, block, edge, columns, keep, precision)) {
    try_sweep<WideLanes>(recurrence, block, edge, columns, keep, precision);
  }
}

template const Transitions<Lanes>& Trellis::transitions(Direction);
template const Transitions<WideLanes>& Trellis::transitions(Direction);

}  // namespace hmm
