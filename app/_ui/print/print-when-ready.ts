/** Waits for the page's fonts and pictures, since on slow Wi-Fi a picture that is still on its way would print as a gap. */
export async function printWhenReady(): Promise<void> {
  await Promise.allSettled([document.fonts.ready, ...Array.from(document.images, (image) => image.decode())]);
  window.print();
}
