import { followAddressBar } from "./element/address-bar.ts";
import { talkToFrameHost } from "./element/frame-host.ts";
import "./element/index.ts";
import { handleShortcut } from "./element/keys.ts";

const element = document.querySelector("hmm-trellis");
if (element) {
  const { store } = element;
  element.isPage = true;
  // Set from here, since a strict content security policy forbids inline styles.
  document.body.style.margin = "0";
  store.subscribe(() => {
    document.documentElement.style.background = store.transient.theme.page;
  });
  followAddressBar(store);
  talkToFrameHost(store, element);
  document.addEventListener("keydown", (event) => handleShortcut(store, event));
  store.start();
}
