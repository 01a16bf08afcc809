/** `npm run test:full` repeats faults more often, seats a whole class and installs from git. */
export const IS_FULL_RUN = Boolean(process.env.FULL_TESTS);
