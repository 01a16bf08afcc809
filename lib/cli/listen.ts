import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { CliError, causeOf } from "./cli-error";
import type { Settings } from "./settings";

/** Returns the port, which the system chooses when `PORT` is 0. */
export async function listen(server: Server, { port, host }: Settings): Promise<number> {
  try {
    await once(server.listen({ port, host }), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    switch ((error as NodeJS.ErrnoException).code) {
      case "EADDRINUSE":
        throw new CliError(
          `Port ${port} is in use. Stop the program that uses it, or set PORT to another number.`,
        );
      case "EACCES":
        throw new CliError(`You are not allowed to use port ${port}. Set PORT to a number above 1024.`);
      case "EADDRNOTAVAIL":
      case "ENOTFOUND":
      case "EAI_AGAIN":
        throw new CliError(`HOST is "${host}", which is not an address of this computer.`);
      default:
        throw new CliError(`Cannot listen on port ${port}: ${causeOf(error)}.`);
    }
  }
}
