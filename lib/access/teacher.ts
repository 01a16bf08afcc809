/** Whoever is acting. Every function that reads or writes a teacher's data takes this first. */
export interface Teacher {
  id: string;
  name: string;
  isGuest: boolean;
  workspaceId: string;
  /** A teacher who works alone is the admin of their own workspace. */
  isAdmin: boolean;
  isInDepartment: boolean;
  /** The classes that they taught when the request began, if the sign-in's check has read them. Only for `ownsGame`. */
  classIds?: string[];
}

/** Enough of a teacher for a scope. A row of the table of teachers will do. */
export type Member = Pick<Teacher, "id" | "workspaceId">;
