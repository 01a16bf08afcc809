// Loaded ahead of the app, this lowers the cost of scrypt, which is a third of a second for each sign-up and sign-in.
// Hashes made with it and without it do not match. The faults and package stages and the full run go without.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const MOST_ROUNDS = 256;
const { scrypt } = crypto;

function quickScrypt(password, salt, length, cost, done) {
  scrypt(password, salt, length, { ...cost, N: Math.min(cost.N, MOST_ROUNDS) }, done);
}

// Vitest runs this file again for each test file of a worker.
if (scrypt.name !== quickScrypt.name) crypto.scrypt = quickScrypt;
syncBuiltinESMExports();
