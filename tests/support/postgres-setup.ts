import { migrate, readMigrations } from "../../lib/db/migrate";
import { connectTo, scratchDatabase } from "./scratch-database";

export default async function setup({ provide }) {
  const { url, drop } = await scratchDatabase();
  const connection = await connectTo(url);
  await migrate(connection, readMigrations("prisma/migrations")).finally(connection.close);
  provide("databaseUrl", url);
  return drop;
}
