#include "kernels/lanes.hpp"

#include <algorithm>

namespace hmm {
namespace {

void set_lane(Lanes& pair, std::size_t index, double value) {
  std::memcpy(reinterpret_cast<char*>(&pair) + index * sizeof value, &value, sizeof value);
}

}  // namespace

Wide cell(const Lanes* column, std::size_t state) { return lane(*column, state); }

Wide cell(const WideLanes* column, std::size_t state) {
  return {lane(column[state / 2].mantissa, state % 2), lane(column[state / 2].exponent, state % 2)};
}

void set_cell(Lanes* column, std::size_t state, Wide value) {
  set_lane(*column, state, value.mantissa() * lane(power_of_two(Lanes(value.exponent())), 0));
}

void set_cell(WideLanes* column, std::size_t state, Wide value) {
  set_lane(column[state / 2].mantissa, state % 2, value.mantissa());
  set_lane(column[state / 2].exponent, state % 2, std::max(value.exponent(), zero_exponent));
}

}  // namespace hmm
