#include "kernels/columns.hpp"

#include "kernels/choice.hpp"

namespace hmm {
namespace {

const Rescaling& in_force(const Columns& columns, std::size_t t) {
  const Rescaling* rescaling = &columns.rescalings.back();
  while (columns.backwards ? rescaling->t < t : rescaling->t > t) {
    --rescaling;
  }
  return *rescaling;
}

}  // namespace

Wide Columns::value(std::size_t t, std::size_t state) const {
  const ByArithmetic<Numbers>& recorded = backwards ? before : after;
  return wide ? cell(&recorded.wide[t * pairs()], state) : cell(&recorded.fast[t * pairs()], state);
}

Wide Columns::total(std::size_t t) const {
  if (!wide) {
    return lane(reduce<Sum>(&after.fast[t * pairs()], pairs()), 0);
  }
  Wide sum;
  for (std::size_t i = 0; i < states; ++i) {
    sum += value(t, i);
  }
  return sum;
}

double Columns::exponent(std::size_t t) const { return in_force(*this, t).exponent; }

double Columns::shift(std::size_t t) const {
  const Rescaling& rescaling = in_force(*this, t);
  return rescaling.t == t ? rescaling.shift : 0;
}

}  // namespace hmm
