import type account from "@/locales/en/account.json";
import type classes from "@/locales/en/classes.json";
import type common from "@/locales/en/common.json";
import type cover from "@/locales/en/cover.json";
import type department from "@/locales/en/department.json";
import type fill from "@/locales/en/fill.json";
import type games from "@/locales/en/games.json";
import type guessing from "@/locales/en/guessing.json";
import type home from "@/locales/en/home.json";
import type homework from "@/locales/en/homework.json";
import type howto from "@/locales/en/howto.json";
import type importing from "@/locales/en/import.json";
import type library from "@/locales/en/library.json";
import type lms from "@/locales/en/lms.json";
import type partners from "@/locales/en/partners.json";
import type play from "@/locales/en/play.json";
import type print from "@/locales/en/print.json";
import type problems from "@/locales/en/problems.json";
import type reports from "@/locales/en/reports.json";
import type review from "@/locales/en/review.json";
import type rules from "@/locales/en/rules.json";
import type screen from "@/locales/en/screen.json";
import type sets from "@/locales/en/sets.json";
import type shelf from "@/locales/en/shelf.json";
import type stage from "@/locales/en/stage.json";
import type text from "@/locales/en/text.json";
import type twists from "@/locales/en/twists.json";
import type year from "@/locales/en/year.json";

/** One file for each area, so that a page loads only its own text. English gives the keys their types. */
interface Resources {
  account: typeof account;
  classes: typeof classes;
  common: typeof common;
  cover: typeof cover;
  department: typeof department;
  fill: typeof fill;
  games: typeof games;
  guessing: typeof guessing;
  home: typeof home;
  homework: typeof homework;
  howto: typeof howto;
  import: typeof importing;
  library: typeof library;
  lms: typeof lms;
  partners: typeof partners;
  play: typeof play;
  print: typeof print;
  problems: typeof problems;
  reports: typeof reports;
  review: typeof review;
  rules: typeof rules;
  screen: typeof screen;
  sets: typeof sets;
  shelf: typeof shelf;
  stage: typeof stage;
  text: typeof text;
  twists: typeof twists;
  year: typeof year;
}

export type Namespace = keyof Resources;

declare module "i18next" {
  interface CustomTypeOptions {
    defaultNS: "common";
    resources: Resources;
  }
}
