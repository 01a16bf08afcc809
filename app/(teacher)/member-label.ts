import type { Member } from "@/lib/departments/members";

/** A colleague's name, with their address if another has the same name. */
export function memberLabel({ id, name, email }: Member, members: Member[]): string {
  return members.some((other) => other.id !== id && other.name === name) ? `${name} (${email})` : name;
}

/** The names of these members, as "A, B and C". */
export function memberNames(ids: string[], members: Member[], locale: string): string {
  const named = members.filter(({ id }) => ids.includes(id));
  return new Intl.ListFormat(locale).format(named.map((member) => memberLabel(member, members)));
}
