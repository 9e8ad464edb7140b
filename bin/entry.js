// Runs in the runtime, around the Worker. If the Worker answers before a request's body has arrived, the runtime
// resets the connection and the answer is lost. So what the Worker leaves unread is read here, and thrown away.
import { WorkerEntrypoint } from "cloudflare:workers";
import game from "./game.js";

export * from "./game.js";

export default {
  async fetch(request, env, context) {
    if (!request.body) return game.fetch(request, env, context);
    const reader = request.body.getReader();
    // The runtime allows one read at a time, and the Worker may still be waiting for one when it answers.
    let latest = Promise.resolve();
    const read = () => (latest = latest.then(() => reader.read()));
    let isAnswered = false;
    const body = new ReadableStream({
      async pull(controller) {
        const { done, value } = await read();
        if (isAnswered) controller.error(new Error("The request has been answered."));
        else if (done) controller.close();
        else controller.enqueue(value);
      },
    });
    const response = await game.fetch(new Request(request, { body }), env, context);
    isAnswered = true;
    while (!(await read()).done);
    return response;
  },
};

/** The front opens WebSockets here. Through miniflare's own address, every frame would pass three more Workers. */
export class Sockets extends WorkerEntrypoint {
  fetch(request) {
    // Behind a proxy with HTTPS, the front names the real address in the header that miniflare would have read.
    const url = request.headers.get("MF-Original-URL") ?? request.url;
    return game.fetch(new Request(url, request), this.env, this.ctx);
  }
}
