import { deviceRoute } from "@/app/api/play/device-route";
import { leaveSeat } from "@/lib/play/room/seats";

export const DELETE = deviceRoute(({ params, device }) => leaveSeat(device, params.id));
