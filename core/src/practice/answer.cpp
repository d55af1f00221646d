#include "hmm/answer.hpp"

#include <cmath>
#include <limits>
#include <numbers>

namespace hmm {
namespace {

/// Brackets nest no deeper than the text is long, so this also bounds the stack.
constexpr std::size_t longest_answer = 300;

Answer exactly(double value) { return {std::abs(value), value < 0}; }

Answer no_number() { return {Wide::undefined()}; }

Answer add(const Answer& a, const Answer& b) {
  return a.negative == b.negative ? Answer{a.size + b.size, a.negative}
                                  : exactly(a.to_double() + b.to_double());
}

/// Recursive descent. A fault makes the value undefined, and that spreads to the result.
class AnswerParser {
 public:
  AnswerParser(std::string_view text, double log_unit)
      : rest_(text), log_unit_(log_unit), point_(text.find('.') == std::string_view::npos ? ',' : '.') {}

  Answer all() {
    const Answer answer = sum();
    skip_spaces();
    return rest_.empty() ? answer : no_number();
  }

 private:
  void skip_spaces() {
    while (rest_.starts_with(' ')) {
      rest_.remove_prefix(1);
    }
  }

  bool take(std::string_view token) {
    skip_spaces();
    const bool found = rest_.starts_with(token);
    rest_.remove_prefix(found ? token.size() : 0);
    return found;
  }

  [[nodiscard]] bool digit_at(std::size_t place) const {
    return place < rest_.size() && rest_[place] >= '0' && rest_[place] <= '9';
  }

  Answer sum() {
    Answer total = product();
    for (skip_spaces(); rest_.starts_with('+') || rest_.starts_with('-'); skip_spaces()) {
      total = add(total, product());
    }
    return total;
  }

  Answer product() {
    Answer total = power();
    for (;;) {
      const bool divides = take("/");
      if (!divides && !take("*") && !take("x") && !rest_.starts_with('(')) {
        return total;
      }
      // 2.1 * 10^-3 is one rounded number, like 2.1e-3.
      skip_spaces();
      const double rounding = rest_.starts_with("10^") ? total.rounding : 0;
      const Answer next = power();
      total = {divides ? total.size / next.size : total.size * next.size, total.negative != next.negative,
               rounding};
    }
  }

  Answer power() {
    if (take("-")) {
      Answer answer = power();
      answer.negative = !answer.negative;
      return answer;
    }
    if (take("+")) {
      return power();
    }
    const Answer base = atom();
    if (!take("^")) {
      return base;
    }
    const double log = base.size.log() * power().to_double();
    return base.negative || std::isnan(log) ? no_number() : Answer{Wide::from_log(log)};
  }

  Answer atom() {
    if (take("(")) {
      const Answer inner = sum();
      return take(")") ? inner : no_number();
    }
    if (take("max(")) {
      Answer top = sum();
      while (take(";") || take(",")) {
        const Answer next = sum();
        top = next.size.is_undefined() || next.to_double() > top.to_double() ? next : top;
      }
      return take(")") ? Answer{top.size, top.negative} : no_number();
    }
    if (take("inf")) {
      take("inity");
      return exactly(std::numeric_limits<double>::infinity());
    }
    const double unit = take("ln")      ? 1
                        : take("log10") ? std::numbers::ln10
                        : take("log2")  ? std::numbers::ln2
                        : take("log")   ? log_unit_
                                        : 0;
    if (unit == 0) {
      return decimal();
    }
    const Answer argument = atom();
    return argument.negative ? no_number() : exactly(argument.size.log() / unit);
  }

  /// Appends the digits that follow to `whole`, and returns how many there were.
  int digits(double& whole) {
    int count = 0;
    for (; digit_at(0); rest_.remove_prefix(1), ++count) {
      whole = (10 * whole) + (rest_[0] - '0');
    }
    return count;
  }

  Answer decimal() {
    double whole = 0;
    const int before = digits(whole);
    const bool has_decimals = rest_.starts_with(point_) && digit_at(1);
    rest_.remove_prefix(has_decimals || rest_.starts_with('.') ? 1 : 0);
    const int after = digits(whole);
    double exponent = 0;
    if (take("e")) {
      const bool is_negative = !take("+") && take("-");
      if (digits(exponent) == 0) {
        return no_number();
      }
      exponent = is_negative ? -exponent : exponent;
    }
    exponent -= after + (take("%") ? 2 : 0);
    if (before + after == 0) {
      return no_number();
    }
    return {whole * Wide::from_log(exponent * std::numbers::ln10), false, whole > 0 ? 0.5 / whole : 0};
  }

  std::string_view rest_;
  double log_unit_;
  /// A comma separates the arguments of `max` in an answer that has decimal points.
  char point_;
};

}  // namespace

Answer read_answer(std::string_view text, double log_unit) {
  return text.size() > longest_answer ? no_number() : AnswerParser(text, log_unit).all();
}

}  // namespace hmm
