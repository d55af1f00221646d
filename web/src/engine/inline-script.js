// Plain JavaScript, since the build runs it too.

/**
 * The page with the script at the end of its body, where nothing in the script can end or hide its own tag.
 * @param {string} html
 * @param {string} script
 */
export function withInlineScript(html, script) {
  const end = html.lastIndexOf("</body>");
  const safe = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return `${html.slice(0, end)}<script>${safe}</script>\n${html.slice(end)}`;
}
