import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { REFUSALS } from "@/lib/engine/commands";
import { isCounted } from "@/lib/engine/format-of";
import { isDone } from "@/lib/engine/hat";
import { FORMATS } from "@/lib/engine/rules";
import { allTurns } from "@/lib/engine/state";
import { IS_FULL_RUN } from "../../support/full-run";
import { playRandomly, randomMoves, randomSetup } from "../../support/random-games";
import { Scenario } from "../../support/scenario";

const stored = (value) => JSON.parse(JSON.stringify(value));

describe.each(FORMATS)("any game of %s", (format) => {
  const always = (property) =>
    fc.assert(fc.property(randomSetup(format), randomMoves, property), {
      seed: 2026,
      numRuns: IS_FULL_RUN ? 25 : 5,
      endOnFailure: true,
    });
  const afterEachMove = (check) => always((setup, moves) => void playRandomly(format, setup, moves, check));

  it("loses no word and doubles none", () => {
    // A correction may rightly credit a word that a later turn also guessed, so these games have none.
    always((setup, moves) => {
      playRandomly(
        format,
        setup,
        moves.filter(({ type }) => !["correct", "tally"].includes(type)),
        ({ table }) => {
          const showings = allTurns(table.state).flatMap((turn) => (turn.isWarmUp ? [] : turn.showings));
          const out = showings.filter(
            (it) => it.outcome === "removed" || (isDone(it) && it.filling === table.state.filling),
          );
          const everywhere = [...table.hat(), ...out.map(({ slip }) => slip)].sort((a, b) => a - b);
          expect(everywhere).toEqual(setup.words.map((_, slip) => slip));
        },
      );
    });
  });

  it("always has a word in play while playing, drawn from the hat and new to the turn", () => {
    afterEachMove(({ table, before, type }) => {
      if (table.turn?.phase !== "playing") return;
      const slips = table.turn.showings.map(({ slip }) => slip);
      const firstOpen = table.turn.showings.findIndex(({ outcome }) => outcome === null);
      expect(firstOpen).toBe(format === "partners" ? 0 : slips.length - 1);
      expect(new Set(slips).size).toBe(slips.length);
      if (type !== "undo" && slips.length > before.state.turn.showings.length)
        expect(table.hat()).toContain(table.slip);
    });
  });

  it("gives a waiting turn an explainer and a guesser who are there", () => {
    afterEachMove(({ table }) => {
      if (table.turn?.phase !== "ready") return;
      const present = table.view().sides.flatMap(({ players }) => players);
      for (const { explainers, guessers } of table.turn.lineups) {
        const both = [...explainers, ...guessers];
        const isApps = format === "everyone" && guessers.length === present.length;
        expect(Math.min(isApps ? 1 : explainers.length, guessers.length)).toBeGreaterThan(0);
        expect(new Set(both.filter((player) => present.includes(player))).size).toBe(both.length);
      }
    });
  });

  it("is the same for the same commands, even when stored and read back between them", () => {
    always((setup, moves) => {
      const reloaded = playRandomly(
        format,
        setup,
        moves,
        ({ table }) => (table.timeline = stored(table.timeline)),
      );
      expect(stored(reloaded.state)).toEqual(stored(playRandomly(format, setup, moves).state));
    });
  });

  it("says why it refuses a command, and never changes a state that it was given", () => {
    always((setup, moves) => {
      let copy;
      playRandomly(format, setup, moves, ({ table, before, refusal }) => {
        if (copy) expect(JSON.stringify(before)).toBe(copy);
        if (refusal) expect([REFUSALS.includes(refusal), table.timeline]).toEqual([true, before]);
        copy = JSON.stringify(table.timeline);
      });
    });
  });

  it("gets its hat and scores back from an undo", () => {
    afterEachMove(({ table, before, type }) => {
      if (type === "undo" || table.timeline.snapshots === before.snapshots) return;
      const [expected, undone] = [before, table.timeline].map((timeline) =>
        Object.assign(new Scenario(), { timeline, now: table.now }),
      );
      // The move may also have closed a turn that was overdue, which is not undone.
      expected.attempt("timeUp");
      undone.do("undo");
      expect([undone.hat(), undone.scores(), undone.attempts()]).toEqual([
        expected.hat(),
        expected.scores(),
        expected.attempts(),
      ]);
    });
  });

  it("puts no word in a view whose viewer may not see it", () => {
    afterEachMove(({ table }) => {
      const { turn, rules } = table.state;
      // Where the whole class tries a word, it is revealed after its turn.
      if (!turn || (isCounted(rules) && turn.phase === "review")) return;
      const inOn = turn.lineups.flatMap(({ explainers, reader }) => [...explainers, reader]);
      const others = table.state.sides.flat().filter((player) => !inOn.includes(player));
      const isOnScreen =
        ["hotSeat", "race", "partners"].includes(format) ||
        (rules.secrecy === "faceAway" && format !== "everyone");
      // What the whole room has read is named in the review, unless it may still be stolen.
      const wasRead = isOnScreen && format !== "salon" && table.view().turn.steal?.step !== "asking";
      if (wasRead && turn.phase === "review") return;
      const viewers = [
        ...others.map((player) => ({ kind: "player", player })),
        ...(isOnScreen && turn.phase === "playing" ? [] : [{ kind: "screen" }]),
      ];
      // If a view is the same whichever unguessed words were drawn, it holds none of them.
      const showings = turn.showings.map((it) =>
        it.outcome === "guessed" || it.isRevealed ? it : { ...it, slip: -1 },
      );
      const blinded = new Scenario({ ...table.state, turn: { ...turn, showings } });
      const seen = (scenario, viewer) => {
        const { hatCount, turn, ...rest } = scenario.view(viewer);
        return { ...rest, ...turn, listing: null, wordBank: null };
      };
      for (const viewer of viewers) expect(seen(table, viewer)).toEqual(seen(blinded, viewer));
      expect(JSON.stringify(table.view())).not.toContain('"seed"');
    });
  });

  it("can be played to its end", () => {
    always((setup, moves) => {
      const table = playRandomly(format, setup, moves);
      for (let step = 0; table.turn && step < 3000; step++) {
        const by = table
          .view()
          .turn.guessingSides.filter(
            (side) => !table.turn.showings.at(-1)?.guesses.some((it) => it.side === side),
          );
        table.wait(4);
        ["endPreview", "turnCard", "start", "resume", "guess", "next", "endTurn"].some(
          (type) => !table.attempt(type, { by }),
        );
      }
      expect(table.turn).toBeNull();
    });
  });
});
