import type { ReactNode } from "react";

const SKINS = ["#f6c9a0", "#8d5a3b", "#ffdfc4", "#c98b5e"];
const HAIRS = [
  { fill: "#5b3420", path: "M22 46C14 8 86 8 78 46C70 42 62 36 58 29C50 38 34 42 22 46z" },
  {
    fill: "#241437",
    path: "M23 44a13 13 0 1 1 10-22q17-11 34 0a13 13 0 1 1 10 22C66 38 58 34 50 30C42 34 34 38 23 44z",
  },
  { fill: "#e8902a", path: "M22 46q-4-16 6-24l-2-9 12 3 6-9 8 8 11-5 2 10q17 6 13 26L68 32q-20 8-37 1z" },
  { fill: "#33264d", path: "M16 72C6 0 94 0 84 72l-9 2q5-24-4-38H29q-9 14-4 38z" },
];

const MOUTHS = {
  smile: <path d="M42 60q8 8 16 0" fill="none" />,
  open: <ellipse cx={50} cy={63} rx={5.5} ry={5} className="figure-ink" />,
  shut: <path d="M44 63h12" />,
  laugh: <path d="M40 58q10 3 20 0c-1 15-19 15-20 0z" className="figure-ink" />,
};

/** Each arm's angle is in degrees: 0 hangs down, 90 points outward, and a negative one crosses the body. */
const POSES = {
  rest: { arms: [14, 14], mouth: "smile" },
  talk: { arms: [20, 105], mouth: "open" },
  think: { arms: [14, -128], mouth: "shut" },
  draw: { arms: [14, 144], mouth: "shut" },
  type: { arms: [-8, -8], mouth: "smile" },
  handUp: { arms: [14, 146], mouth: "laugh" },
  cheer: { arms: [140, 140], mouth: "laugh" },
  spread: { arms: [98, 98], mouth: "shut" },
  shiver: { arms: [-62, -62], mouth: "shut" },
  fly: { arms: [34, 34], mouth: "shut" },
  stomp: { arms: [135, 115], mouth: "shut" },
} as const;
export type Pose = keyof typeof POSES;

const BODY = "M27 130V98q0-22 23-22t23 22v32z";
const LEGS = "M40 130v28h-7M60 130v28h7";
const CHAIR = "M20 160V84q0-8 8-8h44q8 0 8 8v76M20 134h60";

interface Props {
  pose: Pose;
  /** Chooses the skin and the hair. */
  number: number;
  /** A figure that is seated faces the front. Any other faces right, unless it is turned. */
  isSeated: boolean;
  isTurned: boolean;
}

/** A child, in the colours of the nearest `data-team`. */
export function Figure({ pose, number, isSeated, isTurned }: Props): ReactNode {
  const { arms, mouth } = POSES[pose];
  const [skin, hair] = [SKINS[number % SKINS.length], HAIRS[number % HAIRS.length]];
  const eachArm = (arm: ReactNode): ReactNode =>
    arms.map((angle, side) => (
      <g key={side} transform={side === 0 ? "translate(30 92)" : "matrix(-1 0 0 1 70 92)"}>
        <g className="figure-arm" style={{ rotate: `${angle}deg` }}>
          {arm}
        </g>
      </g>
    ));
  return (
    <svg viewBox="0 0 100 168" data-pose={pose} className={`figure ${isTurned ? "-scale-x-100" : ""}`}>
      {/* The same white edge as the hat's sets the figure off from any colour. */}
      <g stroke="#fff" strokeWidth={12} fill="#fff">
        {isSeated && <path d={CHAIR} fill="none" strokeWidth={16} />}
        <path d={LEGS} fill="none" strokeWidth={19} />
        <path d={BODY} />
        <circle cx={50} cy={48} r={28} />
        <path d={hair?.path} />
        {eachArm(<path d="M0 0v38" strokeWidth={25} />)}
      </g>
      {isSeated && <path d={CHAIR} fill="none" stroke="#c9852b" strokeWidth={7} />}
      {pose === "fly" && <path d="M32 166q2 14 8 20l4-9 6 20 6-20 4 9q6-6 8-20z" fill="#ffc53d" />}
      {pose === "shiver" && (
        <path d="m4 76-6 9 7 9-6 9m97-27 6 9-7 9 6 9" fill="none" stroke="#9be3ff" strokeWidth={5} />
      )}
      <path d={LEGS} fill="none" strokeWidth={10} />
      <path d={BODY} fill="var(--shirt)" />
      <circle cx={50} cy={48} r={28} fill={skin} />
      <path d={hair?.path} fill={hair?.fill} />
      {[39, 61].map((x) => (
        <g key={x} stroke="none">
          <ellipse cx={x} cy={49} rx={6} ry={6.5} fill="#fff" />
          <circle cx={isSeated ? x : x + 2} cy={49} r={3.6} className="figure-ink" />
        </g>
      ))}
      {MOUTHS[mouth]}
      {eachArm(
        <>
          <path d="M0 0v34" strokeWidth={14} />
          <path d="M0 0v34" strokeWidth={8} stroke="var(--shirt)" />
          <circle cy={38} r={7} fill={skin} />
        </>,
      )}
      {pose === "type" && (
        <>
          <rect x={35} y={86} width={30} height={46} rx={5} fill="#fff" strokeWidth={6} />
          <path d="M43 99h14m-14 9h9" stroke="#7443ea" strokeWidth={4} />
        </>
      )}
      {pose === "draw" && <path d="m93 57-2-22" strokeWidth={7} stroke="#ffc53d" />}
    </svg>
  );
}
