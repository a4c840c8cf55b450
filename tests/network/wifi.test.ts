import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { agreedGame, cli } from "../support/cli";
import { makeNetwork } from "../support/network";
import { temporaryFolder } from "../support/paths";

test("when the host is killed, the other two play on within 15 s", async (context) => {
  const network = await makeNetwork(context);
  const [home, second, third] = await Promise.all([1, 2, 3].map(network.addDevice));
  const host = cli("host chinese-checkers:players=3 --bot 2 --grace 1 --pace 20", home);
  await host.nth("listening");
  const [room] = await cli("rooms --wait 2", second).output();
  expect(room).toMatchObject({ address: `${home?.ip}:12345`, seats: 3, taken: 1 });
  const players = [second, third].map((it) => cli(`join ${room?.id} --bot 2 --pace 20`, it));
  await host.nth("move", 12);
  // With its link cut first, not even the end of its connections reaches the others.
  home?.cutLink();
  host.child.kill("SIGKILL");
  await host.exitCode;

  const fullRoundLater = host.all("move").length + 4;
  await Promise.all(players.map((player) => player.nth("move", fullRoundLater, 15_000)));
  await agreedGame(players);
});

test("a player whose link is cut for 20 s resumes, at a new address", async (context) => {
  const network = await makeNetwork(context);
  const [home, away] = await Promise.all([1, 2].map(network.addDevice));
  const host = cli("host chinese-checkers --bot 2 --pace 20", home);
  await host.nth("listening");
  const player = cli(`join ${home?.ip} --bot 2 --pace 20`, away);
  await player.nth("move", 10);
  away?.cutLink();
  await player.nth("waiting-for-host", 1, 10_000);
  away?.changeAddress("10.77.0.99");
  await sleep(14_000);
  expect(host.all("over")).toEqual([]);
  away?.mendLink();

  await agreedGame([host, player]);
  expect(player.all("joined").map((line) => line.seat)).not.toContain(1);
});

test("with multicast blocked a known host is still found, and a dead one is not", async (context) => {
  const network = await makeNetwork(context);
  const [home, visitor] = await Promise.all([1, 2].map(network.addDevice));
  const host = cli("host gomoku --name Kitchen", home);
  await host.nth("listening");
  const folder = temporaryFolder();
  const names = async (dataFolder: string) =>
    (await cli("rooms --wait 2", visitor, dataFolder).output()).map((room) => room.name);
  expect(await names(folder)).toEqual(["Kitchen"]);

  visitor?.blockMulticast();
  expect(await Promise.all([names(folder), names(temporaryFolder())])).toEqual([["Kitchen"], []]);

  const watching = cli("rooms --wait 10", visitor, folder);
  await sleep(1000);
  home?.cutLink();
  expect(await watching.output()).toEqual([]);
});

test("a host whose address changes is found at the new one", async (context) => {
  const network = await makeNetwork(context);
  const [home, visitor] = await Promise.all([1, 2].map(network.addDevice));
  await cli("host gomoku", home).nth("listening");
  home?.changeAddress("10.77.0.50");
  const [room] = await cli("rooms --wait 5", visitor).output();
  expect(room?.address).toBe("10.77.0.50:12345");
});
