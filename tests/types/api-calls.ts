// Never run: the type check is the test. It fails if a line marked as an error compiles, or any other does not.
import { expectTypeOf } from "vitest";
import { api } from "@/lib/client/api";
import { callServer, type Failure, type TableAddress } from "@/lib/client/table-api";

declare const id: string;
declare const table: TableAddress;

// Paths and methods
await api("GET", `/api/sets/${id}?have=${id}`);
// @ts-expect-error No route has this path.
await api("POST", "/api/clases", { name: "7b" });
// @ts-expect-error An id stands for one part of a path, and not for all the rest.
await api("DELETE", `/api/sets/${id}/nothing`);
// @ts-expect-error A fixed word is no id.
await api("DELETE", "/api/sets/merge");
// @ts-expect-error Any text might be no path at all.
await api("DELETE", id);
// @ts-expect-error The route has no such method.
await api("PUT", "/api/classes", { name: "7b" });
// @ts-expect-error Only a referee's table has a host.
await callServer("POST", `${table.path}/host`, { hostId: id, force: false, queued: [] });

// Bodies
await api("POST", "/api/classes", { name: "A field with a default may be left out" });
// @ts-expect-error The body is missing.
await api("POST", "/api/classes");
// @ts-expect-error A field is missing.
await api("POST", "/api/classes", { students: [] });
// @ts-expect-error A field has the wrong type.
await api("POST", "/api/classes", { name: 7 });
// @ts-expect-error The route does not know this field.
await api("POST", "/api/classes", { name: "7b", pupils: [] });
// @ts-expect-error The route takes no body.
await api("POST", "/api/demo", { name: "7b" });
await callServer("POST", `${table.path}/commands`, {
  hostId: id,
  // @ts-expect-error There is no such command.
  commands: [{ id, at: 0, command: { type: "win" } }],
});
// @ts-expect-error This suits the route of a student's device, but not the referee's.
await callServer("POST", `${table.path}/commands`, { commands: [] });

// Answers
const link = await api("POST", `/api/games/${id}/host-link`);
expectTypeOf(link).toEqualTypeOf<{ token: string; expiresAt: string }>();
// @ts-expect-error The answer has no such field.
void link.url;
// @ts-expect-error The route answers with nothing.
void (await api("DELETE", `/api/games/${id}`)).id;
const claim = await callServer("POST", `/api/tables/${id}/host`, { hostId: id, force: false, queued: [] });
// @ts-expect-error The call may have failed.
void claim.now;
if (typeof claim === "string") expectTypeOf(claim).toEqualTypeOf<Failure>();
else expectTypeOf(claim.now).toEqualTypeOf<number>();
