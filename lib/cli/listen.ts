import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { CliError, causeOf } from "./cli-error";
import type { Settings } from "./settings";

const EVERY_ADDRESS = [undefined, "0.0.0.0", "::"];
/** Adapters of virtual machines, containers and VPNs, which no phone in the room can reach. */
const VIRTUAL_ADAPTER = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tailscale)|vEthernet|VirtualBox|VMware/i;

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

export interface Addresses {
  local: string;
  /** For phones on the same network. */
  network: string[];
}

export function addressesOf(
  host: string | undefined,
  port: number,
  adapters: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): Addresses {
  const url = (name: string): string => `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
  if (host !== undefined && !EVERY_ADDRESS.includes(host)) {
    const isLoopback = /^(localhost|127\..*|::1)$/.test(host);
    return { local: url(host), network: isLoopback ? [] : [url(host)] };
  }
  const found = Object.entries(adapters).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
      )
      .map(({ address }) => ({ address, isVirtual: VIRTUAL_ADAPTER.test(name) })),
  );
  const real = found.filter(({ isVirtual }) => !isVirtual);
  return {
    local: url("localhost"),
    network: (real.length > 0 ? real : found).map(({ address }) => url(address)),
  };
}
