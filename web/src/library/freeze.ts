export function deepFreeze<Value>(value: Value): Readonly<Value> {
  if (typeof value === "object" && value) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
