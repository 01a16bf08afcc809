import { publicRoute } from "@/app/api/respond";
import type { Device } from "@/lib/access/device";
import { currentDevice } from "@/lib/games/seats/device-session";
import { notFound } from "@/lib/problem";

interface Params {
  id: string;
}

/** For a student's device. Whether it has a seat is for `lib` to say. */
export function deviceRoute(
  handler: (call: { request: Request; params: Params; device: Device }) => Promise<unknown>,
): ReturnType<typeof publicRoute<Params>> {
  return publicRoute<Params>(async (call) => {
    const device = await currentDevice();
    if (!device) throw notFound();
    return handler({ ...call, device });
  });
}
