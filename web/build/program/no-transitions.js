// Takes the place of d3-transition and d3-interpolate in the bundle.
// d3-zoom imports them for animated zooms, which the page never asks for.
export function interrupt() {}
export function interpolateZoom() {}
