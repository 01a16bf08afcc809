import type { Member, StaffedClass } from "@/lib/departments/members";

/** A department as one of its members may see it. */
export interface Staff {
  members: Member[];
  classes: StaffedClass[];
  /** Whoever is looking. */
  accountId: string;
  isAdmin: boolean;
}
