import pg from "pg";

export async function POST() {
  const pool = (globalThis.pool ??= new pg.Pool({ connectionString: process.env.DATABASE_URL }));
  const { rows } = await pool.query("UPDATE bare SET version = version + 1 RETURNING version");
  const frame = new TextEncoder().encode(`event: frame\ndata: ${JSON.stringify({ table: rows[0] })}\n\n`);
  for (const screen of globalThis.screens ?? []) screen.enqueue(frame);
  return Response.json(rows[0]);
}
