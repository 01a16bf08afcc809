/**
 * Four digits that a waiting device and the projector both show, so that the teacher can let a typed name in
 * without showing it to the class. They come from the random end of the seat's id.
 */
export function deviceNumberOf(seatId: string): string {
  return String(1000 + (parseInt(seatId.slice(-6), 16) % 9000));
}
