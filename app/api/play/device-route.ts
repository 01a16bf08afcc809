import { readBody } from "@/app/api/read-body";
import { respond } from "@/app/api/respond";
import type { RouteMaker } from "@/app/api/route-types";
import type { Device } from "@/lib/access/device";
import { currentDevice } from "@/lib/games/seats/device-session";
import { notFound } from "@/lib/problem";

/** For a student's device. Whether it has a seat is for `lib` to say. */
export const deviceRoute: RouteMaker<{ device: Device }> = (takes, handler) =>
  respond(async (call) => {
    const device = await currentDevice(call.request);
    if (!device) throw notFound();
    return handler({ ...call, device, body: await readBody(call.request, takes) });
  });
