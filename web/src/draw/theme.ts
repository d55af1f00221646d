const light = {
  page: "#f4f6f8",
  surface: "#ffffff",
  ink: "#1b222c",
  muted: "#586272",
  border: "#7d8796",
  line: "#dde1e7",
  shade: "#eef1f5",
  focus: "#1a62d6",
  lit: "#fff0b3",
  start: "#7337b8",
  transition: "#00705f",
  emission: "#b01a66",
  pointer: "#c62323",
  error: "#b3261e",
  warning: "#fff4dc",
};

export type Role = keyof typeof light;

const dark: Record<Role, string> = {
  page: "#11151b",
  surface: "#1a2028",
  ink: "#e9edf2",
  muted: "#a3adbb",
  border: "#788392",
  line: "#333c48",
  shade: "#262e39",
  focus: "#7db1ff",
  lit: "#4f4312",
  start: "#c7a2ff",
  transition: "#55d4bd",
  emission: "#ff92c6",
  pointer: "#ff7b72",
  error: "#ff9a91",
  warning: "#3a3015",
};

/** Every colour is `#rrggbb`. The page has each role as the custom property `--<role>`. */
export interface Theme extends Record<Role, string> {
  state(index: number): string;
}

/** After Okabe and Ito's colour-blind-safe palette. Past eight states it repeats, and position tells them apart. */
const stateColours = {
  light: ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#6b6b6b", "#b5a800"],
  dark: ["#4aa3df", "#f0b02e", "#2fc294", "#e094be", "#a5dcf7", "#f07f35", "#a0a0a0", "#e6db4c"],
};

const withStates = (roles: Record<Role, string>, states: string[]): Theme => ({
  ...roles,
  state: (index) => states[index % states.length] ?? roles.muted,
});

export const roles = Object.keys(light) as Role[];
export const themes = {
  light: withStates(light, stateColours.light),
  dark: withStates(dark, stateColours.dark),
};

export function channels(colour: string): [number, number, number] {
  const packed = Number.parseInt(colour.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}

/** The opaque colour `share` of the way from `base` to `colour`. */
export function mix(base: string, colour: string, share: number): string {
  const to = channels(colour);
  const mixed = channels(base).map((from, k) => Math.round(from + ((to[k] ?? 0) - from) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** A state's colour as an area. Every other one is paler, so that neighbours differ in lightness as well as hue. */
export const stripColour = (theme: Theme, state: number): string =>
  mix(theme.surface, theme.state(state), state % 2 === 0 ? 0.45 : 1);

export const fontFamily = 'system-ui, -apple-system, "Segoe UI", Roboto, Inter, sans-serif';
