#include "hmm/segments.hpp"

#include <algorithm>

namespace hmm {

std::size_t Segmentation::end_of(std::size_t position) const {
  const State group = groups_[path_[position]];
  while (position < path_.size() && groups_[path_[position]] == group) ++position;
  return position;
}

std::size_t Segmentation::count_before(std::size_t position) const {
  std::size_t count = 0;
  for (std::size_t t = 0; t < std::min(position, path_.size()); t = end_of(t)) ++count;
  return count;
}

Segments Segmentation::list(std::size_t position, std::size_t skip, std::size_t most) const {
  for (; skip > 0 && position < path_.size(); --skip) position = end_of(position);
  Segments segments;
  segments.edges.push_back(static_cast<std::int32_t>(position));
  while (segments.states.size() < most && position < path_.size()) {
    segments.states.push_back(path_[position]);
    position = end_of(position);
    segments.edges.push_back(static_cast<std::int32_t>(position));
  }
  return segments;
}

}  // namespace hmm
