import { LIMITS } from "@/lib/limits";
import { Problem } from "@/lib/problem";

/** Enough for half a projector's width. */
const LONGEST_SIDE = 800;
const QUALITY = 0.8;
const SHRINK_STEP = 0.8;

async function encode(picture: ImageBitmap, scale: number, type: string): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext("2d");
  if (!context) return null;
  if (type === "image/jpeg") {
    // JPEG would turn what is transparent black.
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, QUALITY));
  // A browser that cannot write the type answers with a PNG.
  return blob?.type === type ? blob : null;
}

/** Drawing the picture anew also leaves behind what the camera noted, such as where it was taken. */
export async function shrinkPicture(file: File): Promise<Blob> {
  if (file.size > LIMITS.chosenPictureBytes) {
    throw new Problem("sets:problem.pictureTooLarge", { limit: LIMITS.chosenPictureBytes / 1e6 });
  }
  const picture = !file.type.includes("svg") && (await createImageBitmap(file).catch(() => undefined));
  if (!picture) throw new Problem("sets:problem.notAPicture");
  try {
    for (
      let scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
      ;
      scale *= SHRINK_STEP
    ) {
      const blob =
        (await encode(picture, scale, "image/webp")) ?? (await encode(picture, scale, "image/jpeg"));
      if (!blob) throw new Problem("sets:problem.notAPicture");
      if (blob.size <= LIMITS.storedPictureBytes) return blob;
    }
  } finally {
    picture.close();
  }
}
