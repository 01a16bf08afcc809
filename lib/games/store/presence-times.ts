/** How often an instance notes which seats have a stream. */
export const PRESENCE_MS = 5000;
/** A seat is offline after three missed checks, so that a device which is only reconnecting stays online. */
export const OFFLINE_MS = 3 * PRESENCE_MS;
