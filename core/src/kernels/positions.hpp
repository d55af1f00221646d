#pragma once

// Counting along paths, 64 positions at a time: a set of positions is the bits of a word.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "kernels/lanes.hpp"

namespace hmm {

using Positions = std::uint64_t;
inline constexpr std::size_t stretch_length = 64;

/// The entries of a path from `from` on, but at most 64, and none from `to` on.
template <class Entry>
class Stretch {
 public:
  Stretch(std::span<const Entry> path, std::size_t from, std::size_t to)
      : entries_(&path[from]), all_(~Positions{0} >> (stretch_length - std::min(to - from, stretch_length))) {
    if (path.size() - from < stretch_length) {
      padded_.fill(0);
      std::ranges::copy(path.subspan(from), padded_.begin());
      entries_ = padded_.data();
    }
  }
  Stretch(const Stretch&) = delete;
  Stretch& operator=(const Stretch&) = delete;
  ~Stretch() = default;

  [[nodiscard]] Positions all() const { return all_; }

  [[nodiscard]] XSIMD_INLINE Positions where(Entry value) const {
    using Batch = xsimd::batch<Entry, Lanes::arch_type>;
    Positions found = 0;
    for (std::size_t t = 0; t < stretch_length; t += Batch::size) {
      found |= (Batch::load_unaligned(entries_ + t) == Batch(value)).mask() << t;
    }
    return found & all_;
  }

  /// Calls `visit(value, where)` for each value that occurs `among` those positions.
  template <class Visit>
  XSIMD_INLINE void for_each_value(Positions among, Visit visit) const {
    while (among != 0) {
      const Entry value = entries_[std::countr_zero(among)];
      const Positions found = where(value) & among;
      visit(value, found);
      among &= ~found;
    }
  }

 private:
  const Entry* entries_;
  Positions all_;
  std::array<Entry, stretch_length> padded_;
};

}  // namespace hmm
