const FIRST = "Alexandria Bartholomew Christabella Maximiliane Konstantinos Wilhelmina".split(" ");
const LAST =
  "Featherstonehaugh Papadopoulos-Smith Oyelaran-Whitcombe Vanderbroucke Krishnamurthy Schwarzenberger".split(
    " ",
  );
export const LONG_NAMES = FIRST.flatMap((first) => LAST.map((last) => `${first} ${last}`));
