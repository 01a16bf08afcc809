/** File systems allow 255 bytes, and a browser adds its own " (1)" and ".crdownload". */
const LONGEST_BYTES = 180;
const FALLBACK = "words";
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(?=\.|$)/i;

function shortened(text: string): string {
  let kept = "";
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (new TextEncoder().encode(kept + segment).length > LONGEST_BYTES) break;
    kept += segment;
  }
  return kept;
}

/** Makes a file name from a title, leaving out what Windows, macOS or Linux would refuse, hide or show reversed. */
export function fileNameOf(title: string, extension: string): string {
  const allowed = title.replace(/[<>:"/\\|?*\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ").replace(/^[ .]+/, "");
  const stem = shortened(allowed).replace(/[ .]+$/, "");
  return `${stem.replace(WINDOWS_DEVICE, "$1_") || FALLBACK}.${extension}`;
}

/** A `Content-Disposition` header. Headers are ASCII, so the real name travels encoded (RFC 6266). */
export function attachment(fileName: string): string {
  const plain = fileName.replace(/[^\w .()-]/gu, "_");
  const encoded = encodeURIComponent(fileName).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}
