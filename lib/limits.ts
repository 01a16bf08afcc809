const KB = 1000;
const MB = 1000 * KB;

/** Past each of these the user gets a message that names it. */
export const LIMITS = {
  fileBytes: 20 * MB,
  ankiPackageBytes: 300 * MB,
  unpackedBytes: 100 * MB,
  fileRows: 50_000,
  setWords: 5_000,
  kindStems: 4,
  stemEndings: 6,
  stemLength: 200,
  draftedWords: 20,
  importedSets: 200,
  termLength: 200,
  fieldLength: 1_000,
  nameLength: 100,
  shortestPassword: 8,
  longestPassword: 200,
  classStudents: 200,
  chosenPictureBytes: 20 * MB,
  storedPictureBytes: 200 * KB,
  gameWords: 1_000,
  gameTables: 100,
  gameDevices: 250,
  seatWords: 10,
  tableTurns: 500,
  csvAttempts: 100_000,
  workbookAttempts: 25_000,
  requestBytes: 4 * MB,
  commandBytes: 64 * KB,
} as const;
