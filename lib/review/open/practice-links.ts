// A practice link is separate from a set's share link, which lets its holder copy the set and shows it in order.
import type { Teacher } from "@/lib/access/teacher";
import { linkToken } from "@/lib/auth/codes";
import { db } from "@/lib/db/client";
import type { Picture } from "@/lib/media/pictures";
import { notFound } from "@/lib/problem";
import { findSet } from "@/lib/sets/sets";
import type { WordList } from "./word-list";

/** Null while the set has no link. */
export async function practiceToken(teacher: Teacher, setId: string): Promise<string | null> {
  await findSet(db(), teacher, setId);
  return (await db().practiceLink.findUnique({ where: { setId } }))?.token ?? null;
}

/** A set that already has a link keeps it. */
export async function makePracticeLink(teacher: Teacher, setId: string): Promise<string> {
  await findSet(db(), teacher, setId);
  await db().practiceLink.createMany({ data: { setId, token: linkToken() }, skipDuplicates: true });
  return (await db().practiceLink.findUniqueOrThrow({ where: { setId } })).token;
}

export async function withdrawPracticeLink(teacher: Teacher, setId: string): Promise<void> {
  await findSet(db(), teacher, setId);
  await db().practiceLink.deleteMany({ where: { setId } });
}

/** Anyone with the token may have the words. The result says nothing about the set's owner. */
export async function linkedWordList(token: string): Promise<WordList | null> {
  const link = await db().practiceLink.findUnique({
    where: { token },
    select: { set: { select: { id: true, title: true } } },
  });
  if (!link) return null;
  const entries = await db().entry.findMany({
    where: { setId: link.set.id },
    // In the set's order, a student could count down the list to the number that a game shows.
    orderBy: { wordId: "asc" },
    distinct: "wordId",
    omit: { id: true, setId: true, position: true, drawable: true, showable: true },
    include: {
      word: { select: { language: true, term: true, translationLanguage: true, translation: true } },
    },
  });
  return {
    title: link.set.title,
    words: entries.map(({ wordId, word, ...fields }) => ({ ...fields, ...word, id: wordId, own: "" })),
    spare: [],
    picturePath: `/api/review/open/${token}/pictures`,
  };
}

export async function linkedPicture(token: string, id: string): Promise<Picture> {
  const picture = await db().picture.findFirst({
    where: { id, entries: { some: { set: { practiceLink: { token } } } } },
  });
  if (!picture) throw notFound();
  return picture;
}
