// Many tables share one isolate and its 128 MB, so their uploads take turns.
import { BOOK_LIMITS } from "../../shared/book/game.ts";

/** In milliseconds. */
const TIMES = {
  /** For a turn, after which the upload is refused. */
  waiting: 30_000,
  betweenLooks: 50,
  /** For a file to arrive. */
  arriving: 60_000,
  /** After which a turn is free again, although its holder never gave it back: an object can be stopped at any moment. */
  holding: 150_000,
};

/** Shares out something scarce. Whoever finds too little looks again later, because one object cannot wake another's promise. */
class Turns {
  private readonly holders = new Set<{ share: number; until: number }>();

  constructor(private readonly most: number) {}

  async take<Result>(share: number, work: () => Promise<Result>): Promise<Result | "busy"> {
    for (let waited = 0; this.free < share; waited += TIMES.betweenLooks) {
      if (waited >= TIMES.waiting) return "busy";
      await scheduler.wait(TIMES.betweenLooks);
    }
    const holder = { share, until: Date.now() + TIMES.holding };
    this.holders.add(holder);
    return work().finally(() => this.holders.delete(holder));
  }

  private get free(): number {
    for (const holder of this.holders) if (holder.until <= Date.now()) this.holders.delete(holder);
    return [...this.holders].reduce((left, { share }) => left - share, this.most);
  }
}

/** Bytes. Beside the largest file there is room for a club's usual list, so an upload that stalls holds up none of those. */
const inMemory = new Turns(BOOK_LIMITS.fileBytes + 2 ** 20);
const beingRead = new Turns(1);

const PIECE = 65_536;

async function received(file: ReadableStream, size: number): Promise<Uint8Array | "too_large" | "too_slow"> {
  const reader = file.getReader({ mode: "byob" });
  const bytes = new Uint8Array(size);
  let timer: number | null = null;
  const deadline = new Promise<"too_slow">((resolve) => {
    // biome-ignore lint/style/noRestrictedGlobals: the upload keeps the object awake anyway, and the timer ends with it.
    timer = setTimeout(() => resolve("too_slow"), TIMES.arriving);
  });

  // One small buffer goes back and forth. A new one for each piece would double the file until it is collected.
  async function copy(): Promise<Uint8Array | "too_large"> {
    for (let length = 0, piece = new Uint8Array(PIECE); ; ) {
      const { done, value } = await reader.read(piece);
      if (done) return bytes.subarray(0, length);
      if (length + value.length > size) return "too_large";
      bytes.set(value, length);
      length += value.length;
      piece = new Uint8Array(value.buffer);
    }
  }
  const outcome = await Promise.race([copy().catch(() => "too_slow" as const), deadline]);
  clearTimeout(timer);
  if (typeof outcome === "string") reader.cancel().catch(() => {});
  return outcome;
}

/** Leaves a file unread until there is room for it, and then hands it to `use`, one file at a time. */
export function withUpload<Result>(
  file: ReadableStream | null,
  size: number = BOOK_LIMITS.fileBytes,
  use: (bytes: Uint8Array) => Promise<Result>,
): Promise<Result | "busy" | "too_large" | "too_slow"> {
  return inMemory.take(size, async () => {
    const bytes = file ? await received(file, size) : new Uint8Array();
    return typeof bytes === "string" ? bytes : beingRead.take(1, () => use(bytes));
  });
}
