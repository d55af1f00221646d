// Takes the place of d3-transition in the bundle. d3-zoom imports it for animated zooms, which the page never asks for.
export function interrupt() {}
