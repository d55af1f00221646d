#include "hmm/paths.hpp"

#include <algorithm>
#include <utility>

#include "hmm/error.hpp"
#include "hmm/explain.hpp"
#include "kernels/path_product.hpp"

namespace hmm {
namespace {

using Kind = QuantityKind;
using enum Operation;

/// Up to here a path's product is written out in full.
constexpr int positions_written_out = 4;

constexpr std::size_t milestone_interval = 4096;

/// The factors of positions first..last, where the one after the sequence stands for the end.
void add_factors(Term& factors, const Model& model, const Observations& observations, const ChosenPath& path,
                 int first, int last) {
  for (int t = first; t <= last; ++t) {
    if (static_cast<std::size_t>(t) < observations.size()) {
      factors.add(t == 0 ? start_operand(model, path[0])
                         : transition_operand(model, t, path[t - 1], path[t]));
      factors.add(emission_operand(model, observations, t, path[t]));
    } else if (model.has_end()) {
      factors.add(end_operand(model, path[t - 1]));
    }
  }
}

Term listed_product(const Model& model, const Observations& observations, std::size_t length,
                    std::size_t place) {
  const Path path = listed_path(model.states(), length, place);
  Term factors = begin(product);
  add_factors(factors, model, observations, {.decoded = path}, 0,
              static_cast<int>(length == observations.size() ? length : length - 1));
  return factors;
}

Term count(Kind kind, std::size_t value) { return operand({kind}, static_cast<double>(value)); }

}  // namespace

int ChosenPath::operator[](std::size_t t) const {
  const auto change = std::ranges::lower_bound(changed_positions, static_cast<std::int32_t>(t));
  if (change != changed_positions.end() && static_cast<std::size_t>(*change) == t) {
    return changed_states[change - changed_positions.begin()];
  }
  if (t < decoded.size()) {
    return decoded[t];
  }
  return t < truth.size() ? truth[t] : unknown_state;
}

std::vector<Wide> running_product(const Model& model, const Observations& observations,
                                  const ChosenPath& path, std::size_t first, std::size_t count) {
  const std::size_t passed = std::min(first / milestone_interval, path.milestones.size());
  PathProduct product(model, observations, path, passed * milestone_interval,
                      passed > 0 ? path.milestones[passed - 1] : 1);
  std::vector<Wide> products(count);
  for (std::size_t k = 0; k < count; ++k) {
    products[k] = product.up_to(first + k);
  }
  return products;
}

std::vector<Wide> milestones(const Model& model, const Observations& observations, const ChosenPath& path) {
  PathProduct product(model, observations, path, 0, 1);
  std::vector<Wide> products(observations.size() / milestone_interval);
  for (std::size_t k = 0; k < products.size(); ++k) {
    products[k] = product.up_to(((k + 1) * milestone_interval) - 1);
  }
  return products;
}

Wide joint_probability(const Model& model, const Observations& observations, const ChosenPath& path) {
  return running_product(model, observations, path, observations.size(), 1)[0];
}

Term explain_joint(const Model& model, const Observations& observations, const ChosenPath& path, int t) {
  const int last = static_cast<int>(observations.size()) - 1;
  const int newest = model.has_end() ? t : std::min(t, last);
  const int first = std::min(t, last) < positions_written_out ? 0 : newest;
  const Wide value = running_product(model, observations, path, std::max(first - 1, 0), 1)[0];
  bool known = !value.is_undefined();
  for (int position = first; position <= std::min(t, last); ++position) {
    known = known && path[position] != unknown_state;
  }
  if (!known) {
    return operand({Kind::joint, t}, Wide::undefined());
  }
  Term factors = begin(product);
  if (first > 0) {
    factors.add(operand({Kind::joint, first - 1}, value));
  }
  add_factors(factors, model, observations, path, first, newest);
  return factors;
}

std::size_t listable_length(std::size_t states, std::size_t length) {
  // One state has a single path however long it is, but its factors are listed too.
  const std::size_t branches = std::max<std::size_t>(states, 2);
  std::size_t positions = 1;
  for (std::size_t paths = branches * branches; paths <= most_listed_paths; paths *= branches) {
    ++positions;
  }
  return std::min(positions, length);
}

Path listed_path(std::size_t states, std::size_t length, std::size_t place) {
  Path path(length);
  for (std::size_t t = length; t-- > 0; place /= states) {
    path[t] = static_cast<State>(place % states);
  }
  return path;
}

Term explain_listed(const Model& model, const Observations& observations, Quantity quantity) {
  const std::size_t length = static_cast<std::size_t>(quantity.t) + 1;
  const std::size_t most = listable_length(model.states(), observations.size());
  if (length == 0 || length > most) {
    throw Error{.code = ErrorCode::out_of_range,
                .value = static_cast<double>(quantity.t),
                .limit = static_cast<double>(most)};
  }
  if (quantity.kind == Kind::path_product) {
    return listed_product(model, observations, length, quantity.i);
  }
  const auto paths = static_cast<int>(path_count(model.states(), length).value.to_double());
  Term all = begin(quantity.kind == Kind::path_sum ? sum : max);
  for (int place = 0; place < paths; ++place) {
    all.add(operand({Kind::path_product, quantity.t, place},
                    listed_product(model, observations, length, place).value));
  }
  return all;
}

Term path_count(std::size_t states, std::size_t length) {
  return combine(power, count(Kind::state_count, states), count(Kind::length, length));
}

Term enumeration_cost(std::size_t states, std::size_t length) {
  Term factors = combine(product, constant(2), count(Kind::length, length));
  return combine(product, combine(difference, std::move(factors), constant(1)), path_count(states, length));
}

Term forward_cost(std::size_t states, std::size_t length) {
  const Term n = count(Kind::state_count, states);
  Term steps = combine(difference, count(Kind::length, length), constant(1));
  Term each_step = combine(sum, combine(power, n, constant(2)), n);
  return combine(sum, n, combine(product, std::move(steps), std::move(each_step)));
}

}  // namespace hmm
