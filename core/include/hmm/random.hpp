// The random generator and its samplers, specified to the bit in docs/model.md. Saved links
// depend on every draw, so nothing here may change. Only + - * / and sqrt are used, which IEEE 754
// rounds alike everywhere; the standard library's distributions, log and exp differ by platform.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace hmm {

/// SplitMix64 (Steele, Lea and Flood, 2014), started from the mixed seed so that neighbouring
/// seeds give unrelated streams.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  [[gnu::always_inline]] std::uint64_t word() { return mix(state_ += increment); }
  void skip(std::uint64_t words) { state_ += words * increment; }

  /// In [0, 1), from one word.
  [[gnu::always_inline]] double uniform() {
    return static_cast<double>(static_cast<std::int64_t>(word() >> 11U)) * 0x1p-53;
  }

  /// Standard normal, from one word: later draws never shift with the number of rejections.
  double gaussian();

  /// Fills `row` from the symmetric Dirichlet distribution. Concentration 1 is flat; a higher one
  /// stays nearer to even.
  void dirichlet(std::span<double> row, int concentration = 1);

 private:
  static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15U;

  [[gnu::always_inline]] static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31U);
  }

  std::uint64_t state_;
};

/// Draws an index in proportion to its weight, from one word. It inverts the running sum, so a
/// small change of the weights changes few draws. The weights must not all be zero.
class Categorical {
 public:
  explicit Categorical(std::span<const double> weights);

  [[gnu::always_inline]] int operator()(Random& random) const {
    const double target = random.uniform() * running_sums_.back();
    // A binary search without branches: they would be mispredicted at random.
    std::size_t first = 0;
    for (std::size_t count = running_sums_.size(); count > 1; count -= count / 2) {
      first += running_sums_[first + (count / 2) - 1] <= target ? count / 2 : 0;
    }
    return static_cast<int>(first);
  }

 private:
  std::vector<double> running_sums_;
};

/// Draws a count, from one word.
class Poisson {
 public:
  explicit Poisson(double rate);

  double operator()(Random& random) const;

 private:
  double rate_;
  double lowest_count_ = 0;
  Categorical counts_;
};

}  // namespace hmm
