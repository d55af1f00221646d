#include "kernels/sweep.hpp"

#include <algorithm>
#include <optional>

namespace hmm {
namespace {

/// An underflow loses at most 2^(440 − 1022) from a term, which is far below the last bit of a sum this
/// large.
constexpr double least_accurate = 0x1p-500;

/// A wide mantissa grows at most 2^10-fold in a step.
constexpr std::ptrdiff_t steps_between_normalising = 32;

/// Lifts the largest value to the top of the fast range, and returns the change of units; or nothing, if a
/// value may have lost bits or stays below the range.
std::optional<double> rescale(Lanes* x, std::size_t pairs, bool zeros_are_exact) {
  Lanes largest = x[0];
  for (std::size_t k = 1; k < pairs; ++k) {
    largest = xsimd::max(largest, x[k]);
  }
  const double shift = Wide(lane(across<Max>(largest), 0)).exponent() + 1 - fast_range;
  const Lanes ignored(zeros_are_exact ? 0.0 : -1.0);
  for (std::size_t k = 0; k < pairs; ++k) {
    if (xsimd::any((x[k] < least_accurate) & (x[k] > ignored))) {
      return std::nullopt;
    }
  }
  const Lanes factor = power_of_two(Lanes(-shift));
  for (std::size_t k = 0; k < pairs; ++k) {
    x[k] *= factor;
    if (xsimd::any((x[k] < 1) & (x[k] > 0))) {
      return std::nullopt;
    }
  }
  return shift;
}

/// Brings each mantissa back to [1, 2) and the largest exponent to 0, and returns the change of units.
double normalise(WideLanes* x, std::size_t pairs) {
  Lanes largest(zero_exponent);
  for (std::size_t k = 0; k < pairs; ++k) {
    // The bits of 2^52 + n hold n in their low end.
    const auto biased = xsimd::bitwise_cast<std::uint64_t>(x[k].mantissa) >> 52;
    const Lanes excess = (xsimd::bitwise_cast<double>(biased) | Lanes(0x1p52)) - (0x1p52 + 1023);
    x[k].exponent = xsimd::select(x[k].mantissa > 0, x[k].exponent + excess, Lanes(zero_exponent));
    x[k].mantissa *= power_of_two(-excess);
    largest = xsimd::max(largest, x[k].exponent);
  }
  const double top = lane(across<Max>(largest), 0);
  const double shift = top == zero_exponent ? 0 : top;
  for (std::size_t k = 0; k < pairs; ++k) {
    x[k].exponent -= shift;
  }
  return shift;
}

/// Advances as far as is safe and rescales x there. Returns the change of units; nothing if fast arithmetic
/// fails.
std::optional<double> advance_and_rescale(Sweep<Lanes>& sweep, std::ptrdiff_t last) {
  const std::size_t pairs = pairs_for(sweep.states);
  return advance(sweep, last) ? 0 : rescale(sweep.before.at(sweep.t, pairs), pairs, sweep.zeros_are_exact);
}

std::optional<double> advance_and_rescale(Sweep<WideLanes>& sweep, std::ptrdiff_t last) {
  const std::size_t pairs = pairs_for(sweep.states);
  advance(sweep, std::clamp(last, sweep.t - steps_between_normalising, sweep.t + steps_between_normalising));
  return normalise(sweep.before.at(sweep.t, pairs), pairs);
}

/// Brings y in line with an x that has been set or rescaled.
template <class Number>
void emit(const Sweep<Number>& sweep, std::size_t pairs) {
  const Number* const x = sweep.before.at(sweep.t, pairs);
  const Number* const b = sweep.emissions.at(sweep.t, pairs);
  Number* const y = sweep.after.at(sweep.t, pairs);
  for (std::size_t k = 0; k < pairs; ++k) {
    y[k] = x[k] * b[k];
  }
}

}  // namespace

double recentre(std::span<Wide> column) {
  const Wide largest = *std::ranges::max_element(column);
  if (largest.is_zero()) {
    return 0;
  }
  for (Wide& value : column) {
    value = value.shifted(-largest.exponent());
  }
  return largest.exponent();
}

template <class Number>
bool sweep_block(Sweep<Number> sweep, std::size_t count, std::span<Wide> column, double& exponent,
                 std::vector<Rescaling>& rescalings) {
  const std::size_t pairs = pairs_for(sweep.states);
  const auto steps = static_cast<std::ptrdiff_t>(count) - 1;
  sweep.t = sweep.recurrence == Recurrence::backward ? steps : 0;
  const std::ptrdiff_t last = steps - sweep.t;

  const double lift = is_wide<Number> ? 0 : fast_range - 1;
  for (std::size_t i = 0; i < 2 * pairs; ++i) {
    set_cell(sweep.before.at(sweep.t, pairs), i, column[std::min(i, sweep.states - 1)].shifted(lift));
  }
  emit(sweep, pairs);
  double units = exponent - lift;
  rescalings.assign(1, {static_cast<std::size_t>(sweep.t), units, 0});
  while (sweep.t != last) {
    const std::optional<double> shift = advance_and_rescale(sweep, last);
    if (!shift) {
      return false;
    }
    emit(sweep, pairs);
    units += *shift;
    rescalings.push_back({static_cast<std::size_t>(sweep.t), units, *shift});
  }

  for (std::size_t i = 0; i < sweep.states; ++i) {
    column[i] = cell(sweep.before.at(last, pairs), i);
  }
  exponent = units + recentre(column);
  return true;
}

template bool sweep_block(Sweep<Lanes>, std::size_t, std::span<Wide>, double&, std::vector<Rescaling>&);
template bool sweep_block(Sweep<WideLanes>, std::size_t, std::span<Wide>, double&, std::vector<Rescaling>&);

}  // namespace hmm
