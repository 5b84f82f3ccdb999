// What console.log prints, for the values that answers are made of.

function inspect(value: unknown, depth: number): string {
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || "stack" in value) return String(value);
  if (depth > 2) return "[Object]";
  const isList = Symbol.iterator in value;
  const items = isList
    ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = items.length === 0 ? "" : ` ${items.join(", ")} `;
  return isList ? `[${inside}]` : `{${inside}}`;
}

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0)
    return values.map((value) => inspect(value, 0)).join(" ");
  const filled = first.replace(/%[sdifo%]/g, (mark) => {
    if (mark === "%%" || rest.length === 0) return mark === "%%" ? "%" : mark;
    const value = rest.shift();
    const isNumber = "dif".includes(mark[1]) && typeof value !== "bigint";
    return inspect(
      !isNumber ? value : mark === "%i" ? Math.trunc(Number(value)) : Number(value),
      0,
    );
  });
  return [filled, ...rest.map((value) => inspect(value, 0))].join(" ");
}
