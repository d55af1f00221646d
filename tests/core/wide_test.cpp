#include "hmm/wide.hpp"

#include "support/random_models.hpp"

using namespace hmm;
using namespace hmm::test;

TEST_CASE("within a double's range, wide arithmetic is a double's") {
  Generator generator(1);
  for (int k = 0; k < 2000; ++k) {
    const double a = std::pow(10, 60 * generator.unit() - 30);
    const double b = generator.chance(0.1) ? 0 : std::pow(10, 60 * generator.unit() - 30);
    CHECK((Wide(a) + b).to_double() == a + b);
    CHECK((Wide(a) * b).to_double() == a * b);
    CHECK((Wide(b) / a).to_double() == b / a);
    CHECK((Wide(a) <=> b) == (a <=> b));
    CHECK(Wide(a).log() == near(std::log(a), 1e-15));
    CHECK(Wide(a).decimal().mantissa == near(a / std::pow(10, std::floor(std::log10(a))), 1e-15));
  }
  CHECK(Wide(5e-324).to_double() == 5e-324);
}

TEST_CASE("beyond it, the decimal form keeps its digits") {
  // The Mersenne prime 2^57885161 − 1 has 17,425,170 digits, and begins 581887266232246.
  const Decimal large = Wide(1, 57'885'161).decimal();
  CHECK(large.mantissa == near(5.81887266232246, 1e-13));
  CHECK(large.exponent == 17'425'169);
  const Decimal small = Wide(1, -57'885'161).decimal();
  CHECK(small.mantissa == near(10 / 5.81887266232246, 1e-13));
  CHECK(small.exponent == -17'425'170);
  CHECK(Wide::from_log(-12345.678).log() == near(-12345.678, 1e-15));
  CHECK(Wide(1, -5000).to_double() == 0);
}

TEST_CASE("zero and undefined values") {
  CHECK(Wide().log() == -INFINITY);
  CHECK(Wide::from_log(-INFINITY).is_zero());
  CHECK((Wide() + Wide()).is_zero());
  CHECK(Wide() < Wide(1, -1e200));
  CHECK((Wide(1) / 0).is_undefined());
  CHECK((Wide(1) + Wide::undefined()).is_undefined());
  CHECK(std::isnan(Wide::undefined().decimal().mantissa));
}
