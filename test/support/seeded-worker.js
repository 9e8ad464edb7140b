// The built Worker, whose tables get their dice from a seed. `PUT /seeds/CODE` chooses another for one table.
import worker, { TableObject as Table } from "./built.js";

export * from "./built.js";

export class TableObject extends Table {
  useSeed(seed) {
    this.ctx.storage.kv.put("seed", seed);
  }

  world() {
    return { ...super.world(), seed: this.ctx.storage.kv.get("seed") ?? "" };
  }
}

export default {
  async fetch(request, env, ctx) {
    const [, first, code] = new URL(request.url).pathname.split("/");
    if (first !== "seeds") return worker.fetch(request, env, ctx);
    await env.TABLES.getByName(code).useSeed(await request.text());
    return new Response();
  },
};
