import { expect, test } from "vitest";
import { button, openPage, sees } from "../support/chromium";
import { reviewScreen } from "../support/looks";
import { startGame } from "../support/screens";
import { serve } from "../support/serve";

test("Back asks before it leaves a live game", async () => {
  const page = await openPage((await serve()).url);
  await startGame(page, "Gomoku");
  await page.goBack();
  await button(page, "Keep playing").waitFor();
  await reviewScreen(page, "leave-game");
  await button(page, "Keep playing").tap();
  await page.goBack();
  await button(page, "Leave").tap();
  await page.getByRole("heading", { name: "Hopstone" }).waitFor();
  await expect.poll(() => page.evaluate(() => history.state)).toEqual([]);
});

test("the page says that the server is gone, and then that its token is out of date", async () => {
  const app = await serve();
  const page = await openPage(app.url);
  await sees(page, "Gomoku");
  await app.stop();
  await sees(page, "Hopstone has stopped");
  await serve({ port: Number(new URL(app.url).port) });
  await sees(page, "This link is wrong or out of date");
});
