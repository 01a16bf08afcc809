import { deviceRoute } from "@/app/api/play/device-route";
import { askedWordSchema } from "@/lib/games/live/command-schemas";
import { readVerdict } from "@/lib/games/live/take-answer";

export const GET = deviceRoute({ params: ["id"] }, ({ request, params, device }) => {
  const query = Object.fromEntries(new URL(request.url).searchParams);
  return readVerdict(device, params.id, askedWordSchema.parse(query));
});
