import { deviceRoute } from "@/app/api/play/device-route";
import { replayFromRemote } from "@/lib/games/setup/remote-replay";
import { hardWordIds } from "@/lib/reports/difficulty";

export const POST = deviceRoute({ params: ["id"] }, ({ params, device }) =>
  replayFromRemote(device, params.id, hardWordIds),
);
