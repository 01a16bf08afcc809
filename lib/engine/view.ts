import { canPlayOn } from "./apply";
import { attemptsOf } from "./attempts";
import { awardsOf } from "./awards";
import { pairCount, targetOf } from "./boards";
import { shuffled } from "./chance";
import { offersMascots } from "./choose-mascot";
import { MINUTE } from "./clock";
import { countOf, isLeftToCount } from "./counts";
import { formatOf, isCounted, isWordOnScreen, lastAnswerMs } from "./format-of";
import { cardsTurned, deckOf } from "./formats/salon";
import { conditionDeck } from "./gambles";
import { allSlips, hat, upcoming } from "./hat";
import { guessingSides, passesLeft, wasWarned } from "./marks";
import { MASCOT_IDS } from "./mascots";
import { isMiss } from "./misses";
import { taskOf } from "./playing";
import { asCounted } from "./points";
import { partnerRules } from "./rules";
import { scoreSheetOf } from "./score-sheet";
import { scorers } from "./scorers";
import { scores, wordsGuessed } from "./scores";
import { presentIn, seatingOf } from "./sides";
import { podiumOf } from "./standings";
import { isLive, type Live, type Showing, type State, type Turn } from "./state";
import { showingToSteal, stealingSides, thievesOf } from "./steals";
import { supportOf } from "./support";
import { timeLeftMs } from "./timing";
import { isFirstOfCircle } from "./turn-order";
import { twistsView } from "./twist-view";
import type { ShowingView, SideView, StealView, TurnRecord, TurnView, View, Viewer } from "./view-types";

const BANK_SIZE = 15;
/** The word bank is renewed after this many words, before its last ones can be found by elimination. */
const WORDS_PER_BANK = 10;
const PLACES_SHOWN = 3;

function maySeeWord({ rules, turn }: Live, viewer: Viewer): boolean {
  switch (viewer.kind) {
    case "referee":
      return true;
    case "screen":
      return isWordOnScreen(rules) && !turn.showings.at(-1)?.cover;
    case "player":
      return turn.lineups.some((it) => it.explainers.includes(viewer.player) || it.reader === viewer.player);
  }
}

/**
 * The slips in a shuffled order. Showing them in list order, or alphabetically, would let the room work out which
 * word each list number stands for.
 */
function inMixedOrder(state: State): number[] {
  return shuffled(allSlips(state), state.seed, "order", 0);
}

/**
 * The words that guessers may choose from. They include the word in play, and stay the same when the next is
 * drawn, because a change would give it away.
 */
function wordBank(state: Live): number[] {
  const { showings, number } = state.turn;
  const first = Math.floor((showings.length - 1) / WORDS_PER_BANK) * WORDS_PER_BANK;
  const drawn = showings.slice(first).map(({ slip }) => slip);
  const padding = shuffled(allSlips(state), state.seed, "bank", number);
  const bank = [...new Set([...drawn, ...upcoming(state), ...padding])].slice(0, BANK_SIZE);
  return inMixedOrder(state).filter((slip) => bank.includes(slip));
}

/**
 * Whether the room has just read this turn's words on the screen. It has not if everyone but the explainer was
 * guessing, and teams that may steal a word have looked away and must not see it yet.
 */
function wasReadByRoom(state: State, turn: Turn): boolean {
  if (!isLive(state) || state.turn.number !== turn.number || turn.phase !== "review") return false;
  const { rules } = state;
  const isForAll = isWordOnScreen(rules) && !isCounted(rules) && formatOf(rules).audience !== "otherSides";
  return isForAll && stealView(state)?.step !== "asking";
}

/** It names a word only if the room has heard or read it, because the others go back into the hat. */
function showingView(
  { rules }: State,
  showing: Showing,
  isVoid: boolean,
  wasRead: boolean,
): ShowingView<number> {
  const { slip, outcome, ms, guesses, endedAs, isRevealed, hands = [] } = showing;
  const isOut = isLeftToCount(showing) || isRevealed || (isCounted(rules) && outcome === "fouled");
  const named = formatOf(rules).hasPrivateAnswers
    ? guesses.slice(0, Number(isLeftToCount(showing)))
    : guesses;
  return {
    outcome,
    ms,
    guessedBy: named.map(({ side }) => side),
    count: isLeftToCount(showing) ? countOf(showing) : null,
    hands,
    stolenBy: thievesOf(showing),
    endedAs,
    isVoid,
    word: isOut || (wasRead && ms > 0 && !showing.cover) ? slip : null,
  };
}

/** The public record of a turn. The points of private answers are left out, as they would tell who was wrong. */
export function turnRecord(state: State, turn: Turn): TurnRecord<number> {
  const wasRead = wasReadByRoom(state, turn);
  return {
    number: turn.number,
    isWarmUp: turn.isWarmUp,
    lineups: turn.lineups,
    pairCounts: turn.lineups.flatMap((lineup) => (lineup.pairs ? pairCount(state, lineup) : [])),
    guessingSides: guessingSides(state, turn).map(({ side }) => side),
    showings: asCounted(turn, state.rules).showings.map((showing, index) =>
      showingView(state, showing, showing.outcome !== turn.showings[index]?.outcome, wasRead),
    ),
    points: (scoreSheetOf(state).lines[turn.number] ?? []).filter(
      ({ reason }) => reason === "explained" || !formatOf(state.rules).hasPrivateAnswers,
    ),
  };
}

function stealView(state: Live): StealView | null {
  const open = showingToSteal(state);
  if (!open) return null;
  const { isRevealed, stolenBy } = open.showing;
  return {
    showing: open.index,
    step: stolenBy ? "settled" : isRevealed ? "revealed" : "asking",
    isOver: state.turn.isStealOver ?? false,
  };
}

function turnView(state: Live, viewer: Viewer): TurnView<number, number> {
  const { rules, turn } = state;
  const isRunning = turn.phase === "playing" && turn.clock.since !== null;
  const showing = isRunning ? turn.showings.at(-1) : undefined;
  const seen = showing && maySeeWord(state, viewer) ? showing : undefined;
  const { hasBoard } = formatOf(rules);
  const isListed = viewer.kind === "screen" && !isWordOnScreen(rules) && !isCounted(rules);
  const isChoosing = turn.phase === "choose";
  return {
    ...turnRecord(state, turn),
    phase: turn.phase,
    opensCircle: isFirstOfCircle(state) && state.turn.circle > 0,
    mode: taskOf(turn).mode,
    words: turn.task.words,
    clock: turn.clock,
    lastAnswerMs: lastAnswerMs(rules),
    roll: turn.roll ?? null,
    condition: turn.condition ?? null,
    canRoll: isChoosing && rules.hasClock && !turn.roll,
    canDrawCondition: isChoosing && !turn.condition && conditionDeck(state).length > 0,
    passesLeft: passesLeft(state),
    isWarned: wasWarned(state),
    cover: showing?.cover ?? null,
    word: seen && !hasBoard ? seen.slip : null,
    hints: seen?.hints ?? 0,
    listing: showing && isListed ? showing.slip : null,
    wordBank: showing && rules.hasWordBank && !isCounted(rules) ? wordBank(state) : [],
    board: seen && hasBoard ? turn.showings.map(({ slip }) => slip) : [],
    stealingSides: stealingSides(state),
    steal: stealView(state),
    handsStep: turn.handsStep ?? null,
  };
}

function sideViews(state: State, viewer: Viewer): SideView[] {
  const target = targetOf(state);
  // A full table of scores would tell the room whose private answers were wrong.
  const showsTopThree = state.rules.showsTopThree || formatOf(state.rules).hasPrivateAnswers;
  const totals = scores(state);
  const credited = scorers(state);
  const lowest = Math.min(...totals);
  return totals.map((score, side) => {
    const place = 1 + totals.filter((other) => other > score).length;
    // Sides in last place are hidden even if they tie for third, since that tie could include the whole class.
    const isTop = place <= PLACES_SHOWN && (score > lowest || totals.length <= PLACES_SHOWN);
    const isShown = viewer.kind === "referee" || (target === null && (isTop || !showsTopThree));
    return {
      players: presentIn(state, side),
      away: state.sides[side]?.filter((player) => state.away.includes(player)) ?? [],
      scorers: credited[side] ?? [],
      score: isShown ? score : null,
      place: isShown ? place : null,
    };
  });
}

/** Words that no one got come first, then those missed most often. */
export function missedSlips(states: State[]): number[] {
  const attempts = states.flatMap((state) => state.past.flatMap((turn) => attemptsOf(state, turn)));
  const guessed = new Set(attempts.filter(({ outcome }) => outcome === "guessed").map(({ slip }) => slip));
  const misses = new Map<number, number>();
  for (const { slip } of attempts.filter(isMiss)) misses.set(slip, (misses.get(slip) ?? 0) + 1);
  return [...misses]
    .sort(
      ([a, missesOfA], [b, missesOfB]) =>
        Number(guessed.has(a)) - Number(guessed.has(b)) || missesOfB - missesOfA,
    )
    .map(([slip]) => slip);
}

function progress(state: State): View["progress"] {
  const { rules } = state;
  const leftMs = timeLeftMs(state, state.at);
  const countsCards = formatOf(rules).hasTaskCards && rules.ending.kind === "emptyHat";
  return {
    circle: (state.turn ?? state.past.at(-1))?.circle ?? 0,
    circles: rules.ending.kind === "circles" ? rules.ending.circles : null,
    round: formatOf(rules).rounds ? state.filling : null,
    minutesLeft: leftMs === null ? null : Math.max(0, Math.ceil(leftMs / MINUTE)),
    cardsLeft: countsCards ? Math.max(0, deckOf(rules).length - cardsTurned(state)) : null,
  };
}

/** What one viewer may know of a game. Each field is added explicitly, so a new secret in the state cannot leak. */
export function viewFor(state: State, viewer: Viewer): View {
  const { rules } = state;
  const target = targetOf(state);
  return {
    format: rules.format,
    seating: seatingOf(rules),
    support: supportOf(state),
    gameSupport: supportOf(state),
    isTraditional: rules.isTraditional,
    isPictureOnly: rules.isPictureOnly,
    isUnnamed: rules.isUnnamed ?? false,
    partners: formatOf(rules).hasBoard ? partnerRules(rules) : null,
    isWordOnScreen: isWordOnScreen(rules),
    hasCanvas: rules.drawsOnScreen && !formatOf(rules).isSimultaneous,
    sides: sideViews(state, viewer),
    mascots: state.sides.map((_, side) => state.mascots?.[side] ?? null),
    mascotChoices: viewer.kind !== "player" && offersMascots(state) ? MASCOT_IDS : [],
    twists: twistsView(state),
    dealtSides: state.dealtSides ?? state.sides.length,
    goal: target === null ? null : { target, reached: wordsGuessed(state) },
    hatCount: hat(state).length,
    progress: progress(state),
    preview: state.isPreviewing ? inMixedOrder(state) : null,
    turn: isLive(state) ? turnView(state, viewer) : null,
    recap: isLive(state) ? [] : missedSlips([state]),
    podium: isLive(state) ? [] : podiumOf(sideViews(state, { kind: "screen" })),
    awards: isLive(state) ? [] : awardsOf(state),
    canPlayOn: !isLive(state) && canPlayOn(state),
  };
}
