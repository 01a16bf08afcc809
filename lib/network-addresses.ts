import { networkInterfaces } from "node:os";

const EVERY_ADDRESS = [undefined, "0.0.0.0", "::"];
/** Adapters of virtual machines, containers and VPNs, which no phone in the room can reach. */
const VIRTUAL_ADAPTER = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tailscale)|vEthernet|VirtualBox|VMware/i;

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
