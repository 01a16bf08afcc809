import "./hat-character.css";
import type { ReactNode } from "react";

const INK = "#241437";
const TONGUE = "#ff7a93";
const EYES = [79, 121];

/** Where a glove is, and where its arm bends, for the arm on the left. The other is its mirror image. */
const ARMS = {
  down: { glove: [22, 158, 200], path: "M50 128Q26 130 23 152" },
  up: { glove: [11, 92, -18], path: "M50 132Q16 130 12 98" },
  out: { glove: [12, 124, -70], path: "M50 132Q30 150 16 128" },
  cheek: { glove: [47, 150, 20], path: "M50 124Q14 150 44 160" },
} as const;

const MOUTHS = {
  smile: <path d="M84 155q16 15 32 0" fill="none" stroke={INK} strokeWidth={5} />,
  grin: (
    <>
      <path d="M81 151q19 5 38 0c-1 27-37 27-38 0z" fill={INK} />
      <path d="M90 167q10-10 20 0q-10 7-20 0z" fill={TONGUE} />
    </>
  ),
  laugh: (
    <>
      <path d="M75 143q25 6 50 0c0 42-50 42-50 0z" fill={INK} />
      <path d="M86 168q14-15 28 0q-14 9-28 0z" fill={TONGUE} />
      <path d="M82 146q18 3 36 0l-2 6q-16 3-32 0z" fill="#fff" />
    </>
  ),
  slant: <path d="m87 163 27-6" stroke={INK} strokeWidth={5} />,
  frown: <path d="M85 166q15-15 30 0" fill="none" stroke={INK} strokeWidth={5} />,
  teeth: (
    <path
      d="M86 154h28a7 7 0 0 1 0 14H86a7 7 0 0 1 0-14m5 0v14m9-14v14m9-14v14"
      fill="#fff"
      stroke={INK}
      strokeWidth={3}
    />
  ),
  gasp: <ellipse cx={100} cy={163} rx={10} ry={12} fill={INK} />,
  snore: <circle cx={100} cy={160} r={5} fill={INK} />,
};

interface Face {
  /** Open eyes look this far across and down, with a pupil of this size. Shut eyes curve up or down. */
  eyes: [across: number, down: number, pupil: number] | "laughing" | "shut";
  /** The eyebrows' slope in degrees. It is positive when their inner ends drop. */
  brows: number;
  mouth: keyof typeof MOUTHS;
  arms: [keyof typeof ARMS, keyof typeof ARMS];
}

const FACES = {
  happy: { eyes: [1, 1, 8], brows: -6, mouth: "grin", arms: ["down", "up"] },
  watching: { eyes: [5, -3, 8], brows: -4, mouth: "smile", arms: ["down", "out"] },
  cheering: { eyes: "laughing", brows: -10, mouth: "laugh", arms: ["up", "up"] },
  shrugging: { eyes: [-4, -5, 7], brows: -16, mouth: "slant", arms: ["out", "out"] },
  cross: { eyes: [0, 2, 6], brows: 22, mouth: "frown", arms: ["down", "down"] },
  worried: { eyes: [0, -5, 5], brows: -22, mouth: "teeth", arms: ["cheek", "cheek"] },
  startled: { eyes: [0, 0, 4], brows: -12, mouth: "gasp", arms: ["up", "up"] },
  sly: { eyes: [6, 2, 7], brows: 14, mouth: "grin", arms: ["cheek", "out"] },
  asleep: { eyes: "shut", brows: -8, mouth: "snore", arms: ["down", "down"] },
} satisfies Record<string, Face>;
export type Mood = keyof typeof FACES;

const CROWN = "M48 68c4 42 1 72-5 100q57 30 114 0c-6-28-9-58-5-100z";
const FEET = "M58 194c-2-16 30-22 32-8q0 10-32 8m84 0c2-16-30-22-32-8q0 10 32 8";
const GLOVE = "M-8 7c-9-7-7-22 1-21c2-7 12-7 14-1c6 1 6 7 4 11c8-2 8 8-3 12z";
const MOUSTACHE = "M100 152c-12-12-22 8-36-2c2 20 28 20 36 10c8 10 34 10 36-10c-14 10-24-10-36 2z";
const MIRROR = "matrix(-1 0 0 1 200 0)";
const SLIPS = [
  { turn: "rotate(-24 84 74)", x: 66, y: 14, fill: "#bdf0ae" },
  { turn: "rotate(22 116 74)", x: 106, y: 14, fill: "#ffc2b8" },
  { turn: "rotate(-2 100 70)", x: 86, y: 4, fill: "#fff" },
];

function Arms({ arms, isOutline = false }: Pick<Face, "arms"> & { isOutline?: boolean }): ReactNode {
  return arms.map((name, index) => {
    const { glove, path } = ARMS[name];
    const [x, y, angle] = glove;
    return (
      <g key={index} transform={index === 1 ? MIRROR : undefined} className="hat-limb">
        <path d={path} fill="none" strokeWidth={isOutline ? undefined : 6} />
        <path d={GLOVE} transform={`translate(${x} ${y}) rotate(${angle})`} fill="#fff" />
      </g>
    );
  });
}

function Eye({ x, eyes }: { x: number } & Pick<Face, "eyes">): ReactNode {
  if (typeof eyes === "string") {
    const bend = eyes === "laughing" ? -20 : 12;
    return <path d={`M${x - 12} 131q12 ${bend} 24 0`} fill="none" stroke={INK} strokeWidth={6} />;
  }
  const [across, down, pupil] = eyes;
  return (
    <>
      <ellipse cx={x} cy={129} rx={15} ry={17} fill="#fff" stroke={INK} strokeWidth={3} />
      <circle cx={x + across} cy={129 + down} r={pupil} fill={INK} />
      <circle cx={x + across + pupil / 3} cy={129 + down - pupil / 2.5} r={pupil / 3} fill="#fff" />
    </>
  );
}

/** The hat as the game's host. It is square, and moves by itself: a new `key` plays its reaction again. */
export function HatCharacter({ mood, className = "" }: { mood: Mood; className?: string }): ReactNode {
  const { eyes, brows, mouth, arms }: Face = FACES[mood];
  const slips = SLIPS.map(({ turn, x, y, fill }) => (
    <rect key={x} x={x} y={y} width={28} height={70 - y} rx={2} transform={turn} fill={fill} />
  ));
  return (
    <span aria-hidden data-mood={mood} className={`hat-character ${className}`}>
      <svg viewBox="-12 -12 224 224" strokeLinecap="round" strokeLinejoin="round">
        {/* A white edge, like a sticker's, sets the hat off from any team's colour. */}
        <g stroke="#fff" strokeWidth={13} fill="#fff">
          {slips}
          <ellipse cx={100} cy={64} rx={78} ry={20} />
          <path d={CROWN} />
          <path d={FEET} className="hat-limb" />
          <Arms arms={arms} isOutline />
        </g>
        <g stroke={INK} strokeWidth={4}>
          <path d={FEET} fill="var(--hat-band)" className="hat-limb" />
          <path d={CROWN} fill="var(--hat)" />
          <path d="M136 100c0 30 2 52 5 73l14-6c-5-24-7-44-7-70z" fill="var(--hat-shade)" stroke="none" />
          <path d="m48 72 2 22q50 16 100 0l2-22z" fill="var(--hat-band)" />
          <ellipse cx={100} cy={64} rx={78} ry={20} fill="var(--hat)" />
          <ellipse cx={100} cy={61} rx={50} ry={10} fill={INK} />
          <g strokeWidth={3}>
            {slips}
            <path d="m93 18 12-.5m-12 11 12-.5m-12 11 7-.3" />
          </g>
          <path d="M50 63c10 12 90 12 100 0l6 8c-20 13-92 13-112 0z" fill="var(--hat)" stroke="none" />
          <path d="M50 61c4 14 96 14 100 0" fill="none" />
        </g>
        <path d="M32 62q3-6 14-9" stroke="#fff" strokeOpacity={0.6} strokeWidth={4} fill="none" />
        <g className="hat-cheeks" fill={TONGUE}>
          <ellipse cx={62} cy={153} rx={9} ry={6} />
          <ellipse cx={138} cy={153} rx={9} ry={6} />
        </g>
        {EYES.map((x) => (
          <Eye key={x} x={x} eyes={eyes} />
        ))}
        {[undefined, MIRROR].map((mirror, index) => (
          <g key={index} transform={mirror} stroke={INK} strokeWidth={6}>
            <path d="M67 108q11-5 23 0" fill="none" transform={`rotate(${brows} 79 108)`} />
          </g>
        ))}
        <g className="hat-mouth">{MOUTHS[mouth]}</g>
        <path d={MOUSTACHE} fill={INK} className="hat-moustache" />
        <g stroke={INK} strokeWidth={3.5}>
          <Arms arms={arms} />
          {mood === "worried" && <path d="M166 92c14 18 8 26 0 26s-14-8 0-26z" fill="#9be3ff" />}
          {mood === "asleep" && (
            <path d="M166 26h14l-14 15h14m6-38h18l-18 19h18" fill="none" stroke="currentColor" />
          )}
        </g>
      </svg>
      {typeof eyes !== "string" && (
        <svg viewBox="-12 -12 224 224" className="hat-lids" fill="var(--hat)" stroke={INK} strokeWidth={3}>
          {EYES.map((x) => (
            <path key={x} d={`M${x - 15} 131a15 17 0 1 1 30 0a15 15 0 0 1-30 0q15 9 30 0`} />
          ))}
        </svg>
      )}
    </span>
  );
}
