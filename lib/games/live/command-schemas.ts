import { z } from "zod";
import type { TableCommand } from "@/lib/engine/commands";
import { MASCOT_IDS } from "@/lib/engine/mascots";
import type { SentAnswer } from "@/lib/engine/protocol/answers";
import { BATCH_SIZE, type Batch, type Claim } from "@/lib/engine/protocol/batches";
import { INKS, MAX_STROKES, MAX_STROKE_POINTS, TOOLS, type StrokeBatch } from "@/lib/engine/protocol/drawing";
import { RULE_RANGES, SUPPORTS } from "@/lib/engine/rules";
import { OUTCOMES } from "@/lib/engine/state";
import { LIMITS } from "@/lib/limits";
import { id, index } from "../store/settings";

const aboutShowing = { turn: index, showing: index };
const by = z.array(index).max(LIMITS.classStudents).optional();

const command: z.ZodType<TableCommand, TableCommand> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("guess"), ...aboutShowing, by }),
  z.object({ type: z.literal("pass"), ...aboutShowing, isUnknown: z.boolean().optional() }),
  z.object({ type: z.enum(["foul", "giveUp", "signal", "cover"]), ...aboutShowing }),
  z.object({ type: z.literal("hint"), ...aboutShowing, number: index.optional() }),
  z.object({
    type: z.enum([
      "turnCard",
      "roll",
      "drawCondition",
      "start",
      "pause",
      "resume",
      "endTurn",
      "next",
      "giveToApp",
      "reveal",
      "endSteal",
    ]),
    turn: index,
  }),
  z.object({ type: z.literal("timeUp"), turn: index }),
  z.object({
    type: z.literal("addTime"),
    turn: index,
    seconds: z.int().min(1).max(RULE_RANGES.turnSeconds.max),
  }),
  z.object({ type: z.literal("skip"), turn: index, player: index }),
  z.object({ type: z.literal("swap"), turn: index, player: index, asGuesser: z.boolean().optional() }),
  z.object({ type: z.literal("correct"), ...aboutShowing, outcome: z.enum(OUTCOMES), by }),
  z.object({ type: z.literal("steal"), turn: index, by: by.unwrap() }),
  z.object({ type: z.literal("askHands"), turn: index, step: index }),
  z.object({ type: z.literal("tally"), ...aboutShowing, side: index, count: index.nullable() }),
  z.object({
    type: z.literal("countPairs"),
    side: index,
    pairs: z
      .int()
      .min(1)
      .max(LIMITS.classStudents / 2),
  }),
  z.object({ type: z.enum(["endPreview", "finish"]) }),
  z.object({ type: z.literal("playOn") }),
  z.object({ type: z.literal("chooseMascot"), side: index, mascot: z.enum(MASCOT_IDS).nullable() }),
  z.object({ type: z.literal("setSupport"), support: z.enum(SUPPORTS) }),
  z.object({ type: z.literal("stepClock"), from: z.int().min(0) }),
  z.object({ type: z.literal("adjust"), side: index, points: z.int().min(-1000).max(1000) }),
  z.object({ type: z.enum(["join", "leave", "withdraw"]), player: index }),
  z.object({ type: z.literal("undo"), version: z.int() }),
]);

const commands = z.array(z.object({ id, at: z.int(), command })).max(BATCH_SIZE);

export const seatBatchSchema = z.object({ commands, isDelayed: z.boolean().optional() });

export const answerSchema: z.ZodType<SentAnswer, SentAnswer> = z.union([
  z.object({ id, ...aboutShowing, text: z.string().trim().min(1).max(LIMITS.termLength) }),
  z.object({ id, ...aboutShowing, choice: index }),
]);

const indexInQuery = z.coerce.number().pipe(index).catch(0);
export const askedWordSchema = z.object({ turn: indexInQuery, showing: indexInQuery });

export const batchSchema: z.ZodType<Batch, Batch> = z.object({
  hostId: id.nullable(),
  commands,
  isLast: z.boolean().optional(),
  keepsTimes: z.boolean().optional(),
  isDelayed: z.boolean().optional(),
});

export const claimSchema: z.ZodType<Claim, Claim> = z.object({
  hostId: id,
  force: z.boolean(),
  queued: z.array(id).max(20_000),
});

export const strokeBatchSchema: z.ZodType<
  StrokeBatch & { hostId: string | null },
  StrokeBatch & { hostId?: string | null }
> = z.object({
  hostId: id.nullable().default(null),
  ...aboutShowing,
  from: z.int().min(0).max(MAX_STROKES),
  strokes: z
    .array(
      z.object({
        tool: z.enum(TOOLS),
        ink: z.enum(INKS),
        points: z
          .array(z.tuple([z.int(), z.int()]))
          .min(1)
          .max(MAX_STROKE_POINTS),
      }),
    )
    .max(MAX_STROKES),
});
