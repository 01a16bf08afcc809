import { deviceRoute } from "@/app/api/play/device-route";
import { leaveSeat } from "@/lib/games/seats/seats";

export const DELETE = deviceRoute({ params: ["id"] }, ({ params, device }) => leaveSeat(device, params.id));
