/** Loads pictures into the browser's cache one at a time, which leaves a poor connection free for the game. */
export function fetchPictures(urls: string[]): () => void {
  let isWanted = true;
  void (async () => {
    for (const url of new Set(urls)) if (isWanted) await fetchPicture(url).catch(() => {});
  })();
  return () => {
    isWanted = false;
  };
}

/** As an image, each of a game's hundreds of drawings would be built into a document while the first turn is played. */
function fetchPicture(url: string): Promise<unknown> {
  if (url.endsWith(".svg")) return fetch(url, { priority: "low" }).then((answer) => answer.arrayBuffer());
  return Object.assign(new Image(), { src: url }).decode();
}
