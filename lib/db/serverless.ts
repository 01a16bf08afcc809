/** Hosts that throw an instance's disk away, by a variable that each of them sets. */
const HOSTS = {
  VERCEL: "Vercel",
  NETLIFY: "Netlify",
  AWS_LAMBDA_FUNCTION_NAME: "AWS Lambda",
  K_SERVICE: "Cloud Run",
  DYNO: "Heroku",
};

/** Why the app must not start: on such a host the embedded database would work, and then lose everything. */
export function missingDatabase(env: Record<string, string | undefined>): string | undefined {
  const [, host] = Object.entries(HOSTS).find(([variable]) => env[variable]) ?? [];
  if (!host || env.DATABASE_URL?.trim()) return undefined;
  return `Set DATABASE_URL: a serverless host has no disk that lasts, so on ${host} the embedded database would lose all data.`;
}
