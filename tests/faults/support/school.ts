import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { launch } from "../../support/app-server";
import { PASSWORD } from "../../support/browser";
import { Caller } from "./caller";

type Settings = Record<string, string>;

export function command(settings: Settings, ...args: string[]) {
  return launch(settings, { args }).exited;
}

export async function succeeds(settings: Settings, ...args: string[]) {
  const { code, output } = await command(settings, ...args);
  expect(code, output).toBe(0);
  return output;
}

export async function signedUp(origin: string) {
  const [teacher, email] = [new Caller(origin), `${randomUUID()}@school.example`];
  await teacher.post("/api/account", { name: "Ms Weber", email, password: PASSWORD });
  return { teacher, email };
}

export const addClass = (teacher: Caller, name: string) =>
  teacher.post("/api/classes", { name, students: ["Ana"] });

/** The names, which must begin with "Class-", that the teacher's list of classes shows. */
export async function classesOf(teacher: Caller) {
  return [...new Set((await teacher.text("GET", "/classes")).match(/Class-\w+/g))].sort();
}
