import { expect, test } from "vitest";
import { agreedGame, cli } from "../support/cli";
import { makeNetwork } from "../support/network";

test.for([
  ["with addresses from a router", "fd77::"],
  ["with link-local addresses alone", undefined],
] as const)("on an IPv6-only link %s, a room is found and played", async ([, prefix], context) => {
  const network = await makeNetwork(context);
  const devices = await Promise.all([1, 2].map(network.addDevice));
  for (const [index, { namespace }] of devices.entries()) {
    namespace.run("ip address flush dev wifi");
    namespace.run(`ip address add fe80::${index + 1}/64 dev wifi nodad`);
    if (prefix) namespace.run(`ip address add ${prefix}${index + 1}/64 dev wifi nodad`);
  }
  const [home, away] = devices;
  const host = cli("host gomoku --bot 1", home);
  await host.nth("listening");
  const [room] = await cli("rooms --wait 4", away).output();
  expect(room?.address).toMatch(/^\[f.+::1\]:12345$/);
  expect(host.errors.includes("Guests open http://[fd77::1]:12345/")).toBe(Boolean(prefix));
  await agreedGame([host, cli(`join ${room?.id} --bot 1`, away)]);
});

test("an IPv6 address beyond the host's own link is not let in", async (context) => {
  const network = await makeNetwork(context);
  const [home, away] = await Promise.all([1, 2].map(network.addDevice));
  for (const [device, own, other] of [
    [home, "fd77::1", "fd88::"],
    [away, "fd88::1", "fd77::"],
  ] as const) {
    device?.namespace.run(`ip address add ${own}/64 dev wifi nodad`);
    device?.namespace.run(`ip route add ${other}/64 dev wifi`);
  }
  const host = cli("host gomoku --bot 1", home);
  await host.nth("listening");
  expect(await cli("join fd77::1 --bot 1", away).exitCode).not.toBe(0);
  away?.namespace.run("ip address add fd77::2/64 dev wifi nodad");
  await agreedGame([host, cli("join fd77::1 --bot 1", away)]);
});

test("with no network, nobody is invited to this machine's own address", async (context) => {
  const network = await makeNetwork(context);
  const alone = await network.addDevice();
  alone.namespace.run("ip link set wifi down");
  const host = cli("host gomoku", alone);
  await host.nth("listening");
  await expect.poll(() => host.errors).toContain("no address that a guest's browser can reach");
  expect(host.errors).not.toContain("127.0.0.1");
});
