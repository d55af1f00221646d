import type { Part } from "../demo/demo.ts";
import { formatCount } from "../formula/format.ts";

export const shareText = {
  export: "Export",
  embed: "Embed",
  copyLink: "Copy link",
  copy: "Copy",
  copied: "Copied.",
  notCopied: "This page may not use the clipboard. The text is selected: copy it yourself.",
  download: "Download",
  downloadFile: "Download the demo file",
  downloadPage: "Download one HTML file",
  excerpt: "Only the beginning is shown here. Copy and Download take all of it.",
};

export const linkText = {
  heading: "Link to this demo",
  link: "Link",
  restores: "It opens this model, these data and this view, as you see them now.",
  qr: "QR code of the link",
  enlarge: "Enlarge to project",
  shrink: "Back to the link",
  noQr: "This link is too long for a QR code.",
  long: (length: number) =>
    `This link has ${formatCount(length)} characters, and mail programs and course platforms may cut or refuse one that long. Send a file instead.`,
  tooLarge: "This demo is too large for a link. Send a file instead.",
  reach: {
    local:
      "This page is on your own computer, so its links will not work for others. Publish it on a web server, such as GitHub Pages, or send one HTML file.",
    guessed:
      "This link assumes that index.html is published beside hmm-trellis.js. If it is not, give the element a “page” attribute with the full page’s address, or send one HTML file.",
    unknown:
      "This demo does not know where the full page is published, so its links will not work for others. Give the element a “page” attribute with that address, or send one HTML file.",
  },
};

const partTitles: Record<Part, string> = {
  header: "Header",
  tabs: "Tabs",
  text: "Text",
  model: "Model",
  sequence: "Sequence",
  overview: "Overview",
  trellis: "Trellis",
  formula: "Formula",
  table: "Table",
  chart: "Chart",
  truth: "True states",
};

export const embedText = {
  heading: "Embed this demo",
  startFrom: "Start from",
  layouts: {
    current: "This page",
    trellis: "Trellis, formula",
    curve: "Curve and slider",
    learning: "Learning curve",
  },
  panels: "Panels",
  partTitles,
  opensOn: "Opens on",
  views: "Tabs on offer",
  sliders: "Sliders",
  addSlider: "Add a slider…",
  removeSlider: (title: string) => `Remove the slider “${title}”`,
  ownHeading: "Heading",
  note: "Note",
  preview: "Preview",
  previewHelp: "What you select here is what the embed opens with.",
  form: "How to embed it",
  forms: { iframe: "Iframe", element: "Element" },
  code: "Embed code",
  help: {
    iframe: "For Canvas, Moodle and slides.",
    element: "For pages that may load a script. Load it once for all demos.",
  },
  resizer: "With a resizing script (Canvas needs none)",
  frameTitle: (title: string) => `HMM Trellis: ${title}`,
};

export const exportText = {
  heading: "Export",
  what: "What to export",
  groups: { pictures: "Pictures", latex: "LaTeX", data: "Data and code" },
  csv: "Every position (CSV)",
  json: "The demo (JSON)",
  python: "Python for hmmlearn",
  help: {
    picture: "As it is on screen. SVG stays sharp at any size; its source is below.",
    latex: "Paste it into a document.",
    csv: "One row for each position, with both decodings and the filtered and posterior probabilities.",
    json: "Model, data and settings. Drop the file on HMM Trellis to open it again.",
    python: "It prints the log-likelihood and the Viterbi path of the sequence on screen.",
  },
  notLearned: "This uses the model in the tables. To export the learned one, press “Adopt this model” first.",
  png: "Download PNG",
  svg: "Download SVG",
  preparing: "Preparing…",
  noResults: "There are no current results to export. Correct the model or the data first.",
  concealed: "The results are not exported from Practice, where they are the answers.",
};
