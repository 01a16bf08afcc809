import type { Device } from "@/lib/access/device";
import { gamesRunBy, type Referee } from "@/lib/access/referee";
import { db } from "@/lib/db/client";
import type { Picture } from "@/lib/media/pictures";
import { notFound } from "@/lib/problem";

/** Any seated device may fetch a game's picture, since its id is random and is sent only to those who may see it. */
export async function gamePicture(
  { referee, device }: { referee: Referee | null; device: Device | null },
  gameId: string,
  pictureId: string,
): Promise<Picture> {
  const seated = { seats: { some: { device: device?.key ?? "", status: "seated" as const } } };
  const game = referee ? { OR: [seated, gamesRunBy(referee)] } : seated;
  const picture = await db().picture.findFirst({
    where: { id: pictureId, gameWords: { some: { gameId, game } } },
  });
  if (!picture) throw notFound();
  return picture;
}
