/** The hosts that discard an instance's disk, keyed by an environment variable that each of them sets. */
const HOSTS = {
  VERCEL: "Vercel",
  NETLIFY: "Netlify",
  AWS_LAMBDA_FUNCTION_NAME: "AWS Lambda",
  K_SERVICE: "Cloud Run",
  DYNO: "Heroku",
};

/**
 * Returns a refusal to start on a serverless host with no `DATABASE_URL`, where the embedded database would be
 * lost.
 */
export function missingDatabase(env: Record<string, string | undefined>): string | undefined {
  const [, host] = Object.entries(HOSTS).find(([variable]) => env[variable]) ?? [];
  if (!host || env.DATABASE_URL?.trim()) return undefined;
  return `Set DATABASE_URL: a serverless host has no disk that lasts, so on ${host} the embedded database would lose all data.`;
}
