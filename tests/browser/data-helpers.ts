/** The demo that the page's element holds, in the keys of a link. */
export const demoOf = (page) => page.locator("hmm-trellis").evaluate((element) => element.demo);

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Drops a file on the element. Its content is made in the page, as `head` and then `body` many times. */
export function drop(page, name, head, body = "", times = 0) {
  return page.locator("hmm-trellis").evaluate(
    (element, [name, head, body, times]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([head, body.repeat(times)], name));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, head, body, times],
  );
}

export function paste(locator, text) {
  return locator.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true, cancelable: true }),
    );
  }, text);
}
