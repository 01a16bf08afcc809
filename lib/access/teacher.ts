/** Whoever is acting. Every function that reads or writes a teacher's data takes this first. */
export interface Teacher {
  id: string;
  name: string;
  isGuest: boolean;
}
