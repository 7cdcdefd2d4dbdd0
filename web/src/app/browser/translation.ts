/**
 * Keeps the page working under a browser's own translation. That replaces each text node with a
 * `font` element, and Preact would go on changing the detached nodes. So the originals are put back
 * while it renders.
 */

const replacements = new Map<Text, Element>();
const taken = new WeakSet<Node>();

const isFreeFont = (node: Node | null | undefined): node is Element =>
  node?.nodeName === "FONT" && !taken.has(node);

function notice(records: MutationRecord[]): void {
  for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    for (const text of removedNodes) {
      const font = [...addedNodes, previousSibling, nextSibling].find(isFreeFont);
      if (!(text instanceof Text) || text.isConnected || !font) continue;
      replacements.set(text, font);
      taken.add(font);
    }
  }
}

const observer = new MutationObserver(notice);
observer.observe(document.body, { childList: true, subtree: true });

export function untranslated(render: () => void): void {
  notice(observer.takeRecords());
  const swapped = [...replacements].filter(([, font]) => font.isConnected);
  const words = swapped.map(([text]) => text.data);
  replacements.clear();
  for (const [text, font] of swapped) font.replaceWith(text);
  render();
  // What has changed is left for the browser to translate afresh.
  swapped.forEach(([text, font], index) => {
    if (!text.isConnected || text.data !== words[index]) return;
    text.replaceWith(font);
    replacements.set(text, font);
  });
  observer.takeRecords();
}
