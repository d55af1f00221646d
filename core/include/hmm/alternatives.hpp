// Paths other than the best one. Neither a ranking nor a sample holds a whole path or a whole trellis.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hmm/analysis.hpp"

namespace hmm {

/// The most positions at which the paths of one ranking may leave Viterbi's, all together.
inline constexpr std::size_t most_ranked_changes = 10'000'000;

struct RankedPath {
  /// P(X, O) / P*.
  Wide ratio = 1;
  /// Where it differs from Viterbi's path, descending, and its state there.
  std::vector<std::int32_t> positions{};
  Path states{};
};

/// The most probable paths, best first; the first is Viterbi's.
///
/// Read from the end, every path follows a better one, turns off once, and then follows the backpointers.
/// So the next-best path is the cheapest turn off a path already found, earlier than that path's own turn.
/// Once a path has met Viterbi's again its turns are Viterbi's, so the whole trellis is read only once.
class Ranking {
 public:
  /// `analysis` must outlive this. Throws `impossible_sequence`.
  Ranking(const Analysis& analysis, std::size_t most);

  /// Reads a bounded number of cells. True once there are `count` paths, `most`, or all that are possible.
  /// Throws `too_many_paths` past `most_ranked_changes`.
  bool advance(std::size_t count);

  [[nodiscard]] const std::vector<RankedPath>& paths() const { return found_; }
  [[nodiscard]] const Analysis& analysis() const { return analysis_; }

 private:
  struct Turn {
    Wide ratio{};
    std::size_t parent = 0;
    std::size_t t = 0;
    std::size_t state = 0;
  };

  void take_cheapest_turn();
  void step_back();
  void enter(std::size_t state);
  bool offer(const Turn& turn);

  const Analysis& analysis_;
  std::span<const State> viterbi_;
  std::size_t most_;
  std::vector<RankedPath> found_;
  /// Both cheapest first: the turns not yet taken, and those off Viterbi's path.
  std::vector<Turn> turns_;
  std::vector<Turn> viterbi_turns_;
  /// The path being traced is known from position `at_` on, where its state is `state_`; N is the end.
  RankedPath tracing_;
  std::size_t at_;
  std::size_t state_;
  std::size_t changes_ = 0;
  std::vector<Wide> weights_;
};

/// Continues `count` independent draws from P(X | O) back from position `end`, where they are in the states
/// `after`, which are ignored at the end of the sequence. Gives a row like `after` for each of
/// first..end − 1. Entry c belongs to draw c mod `count`, so one draw can be tried from several states: its
/// random numbers depend on the seed, its number and the position alone. Throws `impossible_sequence`.
std::vector<State> sample_back(const Analysis& analysis, std::uint64_t seed, std::size_t count,
                               std::size_t first, std::size_t end, std::span<const State> after);

}  // namespace hmm
