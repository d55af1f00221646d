#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hmm/model.hpp"
#include "hmm/term.hpp"

namespace hmm {

/// One path through the trellis, borrowed from `truth` or `decoded`, with some positions changed.
struct ChosenPath {
  std::span<const std::int32_t> truth{};
  std::span<const State> decoded{};
  /// The positions changed, ascending, and the state at each.
  std::span<const std::int32_t> changed_positions{};
  std::span<const std::int32_t> changed_states{};
  /// Optional: what `milestones` gave for this path, model and sequence.
  std::span<const Wide> milestones{};

  /// The state at t, or `unknown_state`.
  [[nodiscard]] int operator[](std::size_t t) const;
};

/// P(X_1..t, O_1..t) along the path for `count` positions from `first`; undefined from its first unknown
/// state on. The position after the last observation adds the end factor, and so gives P(X, O).
std::vector<Wide> running_product(const Model& model, const Observations& observations,
                                  const ChosenPath& path, std::size_t first, std::size_t count);

/// The running product at regular intervals. With these, a product at any position costs one interval's work.
std::vector<Wide> milestones(const Model& model, const Observations& observations, const ChosenPath& path);

/// P(X, O), with the end factor.
Wide joint_probability(const Model& model, const Observations& observations, const ChosenPath& path);

/// P(X_1..t, O_1..t) as the product of its factors. Far along the path, the earlier ones are one operand.
Term explain_joint(const Model& model, const Observations& observations, const ChosenPath& path, int t);

/// The most paths that are ever listed one by one.
inline constexpr std::size_t most_listed_paths = 4096;

/// The most positions, of `length`, whose paths can all be listed.
std::size_t listable_length(std::size_t states, std::size_t length);

/// The path at a place in the list of all paths over `length` positions, in dictionary order.
Path listed_path(std::size_t states, std::size_t length, std::size_t place);

/// Explains `path_product`, `path_sum` and `path_maximum` over the first t + 1 positions. The end factor
/// counts only when these are the whole sequence. Throws `out_of_range` past `listable_length`.
Term explain_listed(const Model& model, const Observations& observations, Quantity quantity);

/// N^T, and the multiplications of trying each path, (2T − 1) N^T, or of the forward algorithm, N + (T −
/// 1)(N² + N).
Term path_count(std::size_t states, std::size_t length);
Term enumeration_cost(std::size_t states, std::size_t length);
Term forward_cost(std::size_t states, std::size_t length);

}  // namespace hmm
