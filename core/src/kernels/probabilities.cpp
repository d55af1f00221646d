#include "kernels/probabilities.hpp"

#include <array>

#include "hmm/limits.hpp"
#include "kernels/choice.hpp"

namespace hmm {
namespace {

/// Divides each column of α, or of α β, by its sum. With β, it also picks each column's likeliest state.
template <bool WithBeta, class Number>
void normalise(const Columns& shape, const Number* first_alpha, const Number* first_beta, double* rows,
               State* decoded) {
  const std::size_t states = shape.states;
  const std::size_t count = shape.count;
  with_pairs<is_wide<Number> ? 1 : register_pairs>(shape.pairs(), [=]<std::size_t Pairs>() {
    const std::size_t pairs = Pairs > 0 ? Pairs : pairs_for(states);
    std::array<Lanes, (Pairs > 0 ? Pairs : pairs_for(limits::states))> column;
    for (std::size_t t = 0; t < count; ++t) {
      const Number* const alpha = first_alpha + t * pairs;
      if constexpr (WithBeta) {
        const Number* const beta = first_beta + t * pairs;
        flatten([=](std::size_t k) { return alpha[k] * beta[k]; }, pairs, column.data());
        decoded[t] = static_cast<State>(choose<Pairs>(column.data(), pairs).state);
      } else {
        flatten([=](std::size_t k) { return alpha[k]; }, pairs, column.data());
      }
      const Lanes total = reduce<Sum>(column.data(), pairs);
      for (std::size_t k = 0; k < pairs; ++k) {
        (column[k] / total).store_unaligned(rows + t * states + 2 * k);
      }
    }
  });
}

}  // namespace

double* Probabilities::prepare(const Columns& columns) {
  states_ = columns.states;
  return at_least(rows_, columns.count * states_ + 2 * register_pairs);
}

void Probabilities::filter(const Columns& alphas) {
  double* const rows = prepare(alphas);
  if (alphas.wide) {
    normalise<false, WideLanes>(alphas, alphas.after.wide.data(), nullptr, rows, nullptr);
  } else {
    normalise<false, Lanes>(alphas, alphas.after.fast.data(), nullptr, rows, nullptr);
  }
}

void Probabilities::smooth(const Columns& alphas, const Columns& betas) {
  double* const rows = prepare(alphas);
  State* const states = at_least(decoded_, alphas.count);
  if (alphas.wide) {
    normalise<true>(alphas, alphas.after.wide.data(), betas.before.wide.data(), rows, states);
  } else {
    normalise<true>(alphas, alphas.after.fast.data(), betas.before.fast.data(), rows, states);
  }
}

}  // namespace hmm
