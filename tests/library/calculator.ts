// A reader's calculator for a formula line as plain text. It shares no code with the product.

/** mantissa × 10^power, so that it reaches as far as the page does. */
type Big = readonly [mantissa: number, power: number];

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const TOKEN = /\d+(?:,\d{3})*(?:\.\d+)?|[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+|log₂|log₁₀|[a-z]+|\S/g;
const logs = { ln: 1, log2: Math.LN2, log10: Math.LN10 };
const logNames = new Map([
  ["ln", logs.ln],
  ["log₂", logs.log2],
  ["log₁₀", logs.log10],
]);

function big(mantissa: number, power = 0): Big {
  if (mantissa === 0 || !Number.isFinite(mantissa)) return [mantissa, 0];
  const shift = Math.floor(Math.log10(Math.abs(mantissa)));
  return [mantissa / 10 ** shift, power + shift];
}

const real = ([mantissa, power]: Big, unit = 0) => (mantissa === 0 ? 0 : mantissa * 10 ** (power - unit));
const ln = ([mantissa, power]: Big) => Math.log(mantissa) + power * Math.LN10;
const exp = (x: number): Big => {
  const power = Math.floor(x / Math.LN10);
  return x === -Infinity ? big(0) : big(Math.exp(x - power * Math.LN10), power);
};

function add(a: Big, b: Big): Big {
  if (!a[0] || !b[0]) return a[0] ? a : b;
  const unit = Math.max(a[1], b[1]);
  return big(real(a, unit) + real(b, unit), unit);
}

const minus = ([mantissa, power]: Big): Big => [-mantissa, power];
const raise = ([mantissa, power]: Big, n: number): Big =>
  Math.abs(mantissa) === 1 || Math.abs(n) < 100
    ? big(mantissa ** n, power * n)
    : exp(n * ln([mantissa, power]));

function calculate(line: string, base: number): Big {
  const tokens = [...(line.replaceAll(", …", "").match(TOKEN) ?? [])];
  const take = (...wanted: string[]) => (wanted.includes(tokens[0]) ? tokens.shift() : undefined);

  function list(): Big[] {
    tokens.shift();
    const items = [sum()];
    while (take(",")) items.push(sum());
    if (!take(")", "]")) throw new Error(`Unclosed bracket in ${line}`);
    return items;
  }

  function primary(): Big {
    if (tokens[0] === "(") return list()[0];
    const token = tokens.shift() ?? "";
    const unit = logNames.get(token);
    if (unit) return big(ln(list()[0]) / unit);
    if (token === "max") return list().reduce((a, b) => (add(b, minus(a))[0] > 0 ? b : a));
    if (token === "logsumexp") {
      const values = list().map((item) => real(item));
      const top = Math.max(...values);
      const total = values.reduce((all, value) => all + Math.exp((value - top) * base), 0);
      return big(top === -Infinity ? top : top + Math.log(total) / base);
    }
    if (token === "exp") return exp(real(list()[0]));
    if (token === "√") return big(Math.sqrt(real(list()[0])));
    if (token === "π") return big(Math.PI);
    if (token === "∞") return big(Infinity);
    if (!/^\d/.test(token)) throw new Error(`Unexpected ${token} in ${line}`);
    return big(Number(token.replaceAll(",", "")));
  }

  function factor(): Big {
    if (take("−")) return minus(factor());
    const value = primary();
    if (take("!"))
      return big(
        Array.from({ length: Math.round(real(value)) }).reduce((all: number, _, k) => all * (k + 1), 1),
      );
    if (!RAISED.includes(tokens[0]?.[0])) return value;
    const digits = [...(tokens.shift() ?? "")].map((raised) => "0123456789-"[RAISED.indexOf(raised)]);
    return raise(value, Number(digits.join("")));
  }

  function product(): Big {
    let value = factor();
    for (let sign = take("·", "×", "/"); sign; sign = take("·", "×", "/")) {
      const [mantissa, power] = factor();
      value =
        sign === "/"
          ? big(value[0] / mantissa, value[1] - power)
          : big(value[0] * mantissa, value[1] + power);
    }
    return value;
  }

  function sum(): Big {
    let value = product();
    for (let sign = take("+", "−"); sign; sign = take("+", "−"))
      value = add(value, sign === "+" ? product() : minus(product()));
    return value;
  }

  const value = sum();
  if (tokens.length) throw new Error(`Unexpected ${tokens[0]} in ${line}`);
  return value;
}

/** Whether `line`, worked out and rounded to the last digit of `result`, is `result`. */
export function roundsTo(line: string, result: string, log?: keyof typeof logs): boolean {
  const [worked, shown] = [line, result].map((text) => calculate(text, logs[log ?? "ln"]));
  if (!Number.isFinite(shown[0]) || (!log && shown[0] === 0)) return worked[0] === shown[0];
  const decimals = /\.(\d+)/.exec(result)?.[1].length ?? 0;
  const lastDigit = (result.includes("×") ? shown[1] : 0) - decimals;
  // A bare 1 stands for 1.000.
  return Math.abs(real(add(worked, minus(shown)), result === "1" ? -3 : lastDigit)) < 0.5;
}
