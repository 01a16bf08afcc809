import pg from "pg";

export async function POST(request) {
  const pool = (globalThis.pool ??= new pg.Pool({ connectionString: process.env.DATABASE_URL }));
  const { id } = await request.json();
  const { rows } = await pool.query("INSERT INTO bare_rows VALUES ($1) RETURNING id", [id]);
  return Response.json(rows[0]);
}
