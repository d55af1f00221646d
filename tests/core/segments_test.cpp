#include "hmm/segments.hpp"

#include <doctest/doctest.h>

using hmm::Segmentation;
using States = std::vector<hmm::State>;
using Edges = std::vector<std::int32_t>;

TEST_CASE("a path is cut where its state changes") {
  const States path{0, 0, 1, 2, 2, 2, 0};
  const States each_alone{0, 1, 2};
  const Segmentation cut(path, each_alone);

  CHECK(cut.list(0, 0, 9).edges == Edges{0, 2, 3, 6, 7});
  CHECK(cut.list(0, 0, 9).states == States{0, 1, 2, 0});
  CHECK(cut.count_before(3) == 2);
  CHECK(cut.count_before(4) == 3);
  CHECK(cut.count_before(99) == 4);

  SUBCASE("a page at a time") {
    CHECK(cut.list(0, 1, 2).edges == Edges{2, 3, 6});
    CHECK(cut.list(3, 0, 1).edges == Edges{3, 6});
    CHECK(cut.list(0, 5, 2).states.empty());
  }
}

TEST_CASE("states of one group make one segment") {
  const States path{0, 1, 0, 3, 2, 1};
  const States groups{0, 0, 1, 1};
  const auto segments = Segmentation(path, groups).list(0, 0, 9);
  CHECK(segments.edges == Edges{0, 3, 5, 6});
  CHECK(segments.states == States{0, 3, 1});
}

TEST_CASE("an impossible sequence has no segments") {
  const Segmentation cut({}, {});
  CHECK(cut.count_before(5) == 0);
  CHECK(cut.list(0, 0, 9).states.empty());
}
