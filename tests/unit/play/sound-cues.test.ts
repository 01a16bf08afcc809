import { describe, expect, it } from "vitest";
import { cuesOf, hear } from "@/app/_play/projector/sound/cues";
import { pieceFor, roomPieceFor } from "@/app/_play/projector/sound/piece-for";
import { momentAt } from "@/app/_play/shared/use-moment";
import { game } from "../../support/scenario";

const momentOf = (table) => (table.turn?.phase === "playing" ? momentAt(table.view().turn, table.now) : null);
const music = (table) => pieceFor(table.view(), momentOf(table));
const hotSeat = (options = {}) => game("hotSeat", { hasPreview: false, turnSeconds: 60, ...options });

/** Each call of the result says what has sounded since the last, with a "+" for each step that it rose. */
function listen(table) {
  let last = hear(table.view(), momentOf(table), 0);
  return (_after: unknown, answers = 0) => {
    const before = last;
    last = hear(table.view(), momentOf(table), answers, before);
    return cuesOf(before, last)
      .map(({ sound, rise = 0 }) => sound + "+".repeat(rise))
      .join(" ");
  };
}

describe("effects", () => {
  it("count down, start, tick through the last ten seconds, and buzz once", () => {
    const table = hotSeat({ turnSeconds: 20 });
    const heard = listen(table);
    const sounds = [heard(table.do("start"))];
    while (momentOf(table).phase !== "over") sounds.push(heard(table.wait(0.5)));
    sounds.push(heard(table.timeUp()), heard(table.next()));
    expect(sounds.filter(Boolean).join(" ")).toBe(
      "countdown countdown countdown start tick tick tick tick tick " +
        "lastTick lastTick+ lastTick++ lastTick+++ lastTick++++ buzzer deal",
    );
  });

  it("rise with a streak, which a pass or a foul ends", () => {
    const table = hotSeat().start();
    const heard = listen(table);
    const moves = ["guess", "guess", "guess", "pass", "guess", "guess", "foul", "guess"];
    expect(moves.map((move) => heard(table[move]())).join(" ")).toBe(
      "guess guess+ guess++ pass guess guess+ foul guess",
    );
  });

  it("mark an overtake, but neither the first lead nor a tie", () => {
    const table = hotSeat().start();
    const heard = listen(table);
    expect(heard(table.guess())).toBe("guess");
    heard(table.timeUp().next().start());
    expect([heard(table.guess()), heard(table.guess()), heard(table.guess())]).toEqual([
      "guess",
      "guess+ overtake",
      "guess++",
    ]);
  });

  it("are silent for an undo, a pause, added time and a turn that the teacher ends", () => {
    const table = hotSeat().start().guess().pass().wait(50);
    const heard = listen(table);
    const commands = [["addTime", { seconds: 10 }], ["pause"], ["endTurn"], ["undo"], ["undo"], ["undo"]];
    expect(commands.map((command) => heard(table.do(...command))).join("")).toBe("");
  });

  it("announce a twist once, and not its undoing", () => {
    const table = hotSeat({ hasTwists: true, words: 200, ending: { kind: "circles", circles: 4 } })
      .start()
      .timeUp();
    const heard = listen(table);
    expect(table.next().view().twists.drawn).not.toBeNull();
    expect([heard(table), heard(table), heard(table.do("undo"))]).toEqual(["twist", "", ""]);
  });

  it("turn Salon's cards and roll its die", () => {
    const table = game("salon", { sides: ["A", "B", "C"] });
    const heard = listen(table);
    expect(["turnCard", "roll", "drawCondition"].map((it) => heard(table.do(it)))).toEqual([
      "flip",
      "roll",
      "flip",
    ]);
  });

  it("turn over a word to steal, and mark the steal", () => {
    const table = hotSeat({ preset: "quick" }).start().guess(2).timeUp();
    const heard = listen(table);
    expect([heard(table.do("reveal")), heard(table.do("steal", { by: [1] }))]).toEqual(["flip", "steal"]);
  });

  it("climb as a board's hands are counted, however many went up", () => {
    const table = game("partners", { sides: ["ABCDEF"], hasPreview: false })
      .start()
      .timeUp();
    const heard = listen(table);
    expect([3, 0].map((count, showing) => heard(table.do("tally", { showing, side: 0, count })))).toEqual([
      "hands",
      "hands+",
    ]);
  });

  it("make one sound for answers that arrive together", () => {
    const table = game("everyone", { sides: [..."ABCDE"], hasPreview: false }).start();
    const heard = listen(table);
    expect([1, 1, 4].map((answers) => heard(table, answers))).toEqual(["answer", "", "answer+"]);
  });
});

describe("music", () => {
  it("is soft between turns, stops for the countdown and tightens toward the buzzer", () => {
    const table = hotSeat();
    expect(music(table)).toEqual({ name: "lobby", isBetweenTurns: true });
    expect(music(table.do("start"))).toBeNull();
    expect(music(table.wait(3))).toEqual({ name: "play", isPressing: false });
    expect(music(table.wait(30))).toEqual({ name: "play", isPressing: true });
    expect(music(table.wait(20))).toEqual({ name: "hurry", secondsLeft: 10 });
    expect(music(table.wait(10))).toBeNull();
  });

  it("stops for a pause, and eases when time is added", () => {
    const table = hotSeat().start().wait(54);
    expect(music(table.do("pause"))).toBeNull();
    expect(music(table.wait(100).do("resume"))).toEqual({ name: "hurry", secondsLeft: 6 });
    expect(music(table.do("addTime", { seconds: 10 })).name).toBe("play");
  });

  it("leaves the preview to the teacher's voice", () => {
    expect(music(hotSeat({ hasPreview: true }))).toBeNull();
  });

  it("rolls the drum only for the places that have points", () => {
    const table = hotSeat({ sides: ["AB", "CD", "EF"] })
      .playTurn(2)
      .playTurn(1);
    expect(music(table.do("finish"))).toEqual({ name: "podium", steps: 2 });
  });

  it("follows a room from its lobby to its last table", () => {
    const room = (tableCount, turns, isPaused = false) =>
      roomPieceFor({ tableCount, isPaused }, { preview: null, tables: turns.map((turn) => ({ turn })) })
        ?.name;
    expect([room(0, []), room(2, [{}, null]), room(2, [{}, {}], true), room(2, [null, null])]).toEqual([
      "lobby",
      "play",
      undefined,
      "podium",
    ]);
  });
});
