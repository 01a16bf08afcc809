/** The teacher's screen runs a table itself only while it is the game's one table and one device. */
export function isServerRun(tableCount: number, seats: { status: string }[]): boolean {
  return tableCount !== 1 || seats.some(({ status }) => status === "seated");
}
