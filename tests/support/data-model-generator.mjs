// A Prisma generator that writes down the data model as Prisma has parsed it. Prisma speaks JSON-RPC to it.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (method === "generate")
    writeFileSync(params.generator.output.value, JSON.stringify(params.dmmf.datamodel));
  const result = method === "getManifest" ? { manifest: {} } : null;
  console.error(JSON.stringify({ jsonrpc: "2.0", id, result }));
}
