/** Requests with a cookie of their own, as from one browser. */
export function httpClient(origin: string) {
  const cookies = new Map<string, string>();
  return async (method: string, path: string, body?: unknown, headers = {}) => {
    const response = await fetch(origin + path, {
      method,
      body: JSON.stringify(body),
      headers: { cookie: [...cookies.values()].join("; "), ...headers },
      redirect: "manual",
    });
    for (const line of response.headers.getSetCookie()) cookies.set(line.split("=")[0]!, line.split(";")[0]!);
    return response;
  };
}
