/** The services' own share pages. Nothing reaches either of them until the teacher follows a link. */
export function shareLinks(url: string, title: string): { classroom: string; teams: string } {
  const query = (values: Record<string, string>): string =>
    Object.entries(values)
      .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
      .join("&");
  return {
    classroom: `https://classroom.google.com/share?${query({ url, title })}`,
    teams: `https://teams.microsoft.com/share?${query({ href: url, msgText: title, assignTitle: title, preview: "false" })}`,
  };
}
