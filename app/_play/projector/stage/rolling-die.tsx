import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

/** The cells of a three by three grid that hold a pip, for each number from 1. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** Front, back, right, left, top and bottom. */
const SIDES = [
  "",
  "rotateY(180deg)",
  "rotateY(90deg)",
  "rotateY(-90deg)",
  "rotateX(90deg)",
  "rotateX(-90deg)",
];

/** A cube that tumbles, and comes to rest with `roll` facing the room. */
export function RollingDie({ roll }: { roll: number }): ReactNode {
  const { t } = useTranslation("screen");
  // Opposite faces of a die add up to seven.
  const [second = 0, third = 0] = [1, 2, 3].filter((it) => it !== roll && it !== 7 - roll);
  const faces = [roll, second, third].flatMap((face) => [face, 7 - face]);
  return (
    <span role="img" aria-label={t("salon.rolled", { roll })} className="die">
      {faces.map((face, side) => (
        <span key={face} style={{ transform: `${SIDES[side]} translateZ(1.8em)` }}>
          {PIPS[face - 1]?.map((cell) => (
            <i key={cell} style={{ gridArea: `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` }} />
          ))}
        </span>
      ))}
    </span>
  );
}
