// Sign-in identities and receipts belong to one account, whoever owns the classes and sets that it works with.

interface AccountRow {
  teacherId: string;
}

/** For Prisma's `omit`. */
export const ACCOUNT_COLUMNS = { teacherId: true } as const;

/** Both the `where` that finds an account's rows and the columns of a new one. */
export function ofAccount(accountId: string): AccountRow {
  return { teacherId: accountId };
}

export function accountIdOf(row: AccountRow): string {
  return row.teacherId;
}
