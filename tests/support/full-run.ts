/** `npm test` makes each check once. `npm run test:full` repeats it on both databases, in more languages and more often. */
export const IS_FULL_RUN = Boolean(process.env.FULL_TESTS);
