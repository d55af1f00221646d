#include "hmm/answer.hpp"

#include <doctest/doctest.h>

#include <numbers>
#include <string>
#include <utility>

using namespace hmm;

TEST_CASE("decimals, fractions, scientific notation and arithmetic are read") {
  const std::pair<const char*, double> cases[] = {{"0.05", 0.05},
                                                  {"0,05", 0.05},
                                                  {".05", 0.05},
                                                  {"5%", 0.05},
                                                  {"1.", 1},
                                                  {"1/8", 0.125},
                                                  {"0.5*1/6", 1. / 12},
                                                  {" 0.5 x 1 / 6 ", 1. / 12},
                                                  {"2.5e-3", 0.0025},
                                                  {"2.5*10^-3", 0.0025},
                                                  {"2,5 x 10^(-3)", 0.0025},
                                                  {"(0.1*0.9 + 0.2*0.05)(0.5)", 0.05},
                                                  {"1-0.95", 0.05},
                                                  {"-2^2", -4},
                                                  {"-1.5 + -0.5 - 1", -3},
                                                  {"max(0.1,0.3, 0.2)/2", 0.15},
                                                  {"max(-0,3; -0,1)", -0.1},
                                                  {"ln(0.5) + ln 2", 0},
                                                  {"log2(1/8)", -3},
                                                  {"log10(0.01)", -2}};
  for (const auto& [text, value] : cases) {
    CAPTURE(std::string(text));
    CHECK(read_answer(text).to_double() == doctest::Approx(value).epsilon(1e-12));
  }
  CHECK(read_answer("log(8)", std::numbers::ln2).to_double() == doctest::Approx(3));
  CHECK(read_answer("3.1e-2278").size.decimal().exponent == -2278);
}

TEST_CASE("only a single number counts as rounded") {
  CHECK(read_answer("0.0250").rounding == doctest::Approx(0.00005 / 0.025));
  CHECK(read_answer("2.5 * 10^-2").rounding == doctest::Approx(0.05 / 2.5));
  CHECK(read_answer("0.5*0.05").rounding == 0);
}

TEST_CASE("anything else is unreadable") {
  for (const char* text : {"", "x", "1 6", "1/0", "0.5*", "(1", "1)", "1.2.3", "1e", "ln(-1)", "max(1;)",
                           "1-x", "2^x", "0.1,0.2", "=1+1", "<b>"}) {
    CAPTURE(std::string(text));
    CHECK(read_answer(text).size.is_undefined());
  }
  CHECK(read_answer(std::string(100000, '(')).size.is_undefined());
}
