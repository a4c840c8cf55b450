import type { Page } from "playwright-core";
import type { Calls } from "../../ui/src/generated/api";

/** Makes a call of the app that served this page. Rejects with the app's error as JSON. */
export async function askApp<M extends keyof Calls>(
  page: Page,
  method: M,
  params: Calls[M]["params"],
): Promise<Calls[M]["result"]> {
  const request = JSON.stringify({ id: 1, method, params });
  const reply = await page.evaluate(
    (request) =>
      new Promise<string>((resolve, reject) => {
        const socket = new WebSocket(`ws://${location.host}/app${location.search}`);
        socket.onopen = () => socket.send(request);
        socket.onclose = () => reject(new Error("the app closed the socket"));
        socket.onmessage = ({ data }) => {
          if (JSON.parse(data).id !== 1) return;
          resolve(data);
          socket.close();
        };
      }),
    request,
  );
  const { result, error } = JSON.parse(reply);
  if (error) throw new Error(`${request}: ${JSON.stringify(error)}`);
  return result;
}
