/** Long enough for the browser to have begun reading it. */
const keepMilliseconds = 60_000;

export function download(content: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keepMilliseconds);
}

/** False where the clipboard is blocked, as in many frames and on plain http. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Words joined by hyphens, with nothing that a file system minds. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["demo"];
  return `${words.join("-").slice(0, 60)}.${extension}`;
}
