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

/** Lets a few work at once. The others look again after a while, because one object cannot wake another's promise. */
class Turns {
  private readonly holders = new Set<{ until: number }>();

  constructor(private readonly most: number) {}

  async take<Result>(work: () => Promise<Result>): Promise<Result | "busy"> {
    for (let waited = 0; !this.hasRoom(); waited += TIMES.betweenLooks) {
      if (waited >= TIMES.waiting) return "busy";
      await scheduler.wait(TIMES.betweenLooks);
    }
    const holder = { until: Date.now() + TIMES.holding };
    this.holders.add(holder);
    return work().finally(() => this.holders.delete(holder));
  }

  private hasRoom(): boolean {
    for (const holder of this.holders) if (holder.until <= Date.now()) this.holders.delete(holder);
    return this.holders.size < this.most;
  }
}

/** Two, so that an upload which stalls does not hold up the next try. */
const inMemory = new Turns(2);
const beingRead = new Turns(1);

async function received(
  file: ReadableStream<Uint8Array>,
  size: number,
): Promise<Uint8Array | "too_large" | "too_slow"> {
  const bytes = new Uint8Array(size);
  let length = 0;
  const write = (chunk: Uint8Array): void => {
    length += chunk.length;
    // This throws for a file that is too long, which ends the upload.
    bytes.set(chunk, length - chunk.length);
  };
  const stop = new AbortController();
  // biome-ignore lint/style/noRestrictedGlobals: the upload keeps the object awake anyway, and the timer ends with it.
  const timer = setTimeout(() => stop.abort(), TIMES.arriving);
  try {
    await file.pipeTo(new WritableStream({ write }), { signal: stop.signal });
    return bytes.subarray(0, length);
  } catch {
    return length > size ? "too_large" : "too_slow";
  } finally {
    clearTimeout(timer);
  }
}

/** Leaves a file unread until there is room for it, and then hands it to `use`, one file at a time. */
export function withUpload<Result>(
  file: ReadableStream<Uint8Array> | null,
  size: number = BOOK_LIMITS.fileBytes,
  use: (bytes: Uint8Array) => Promise<Result>,
): Promise<Result | "busy" | "too_large" | "too_slow"> {
  return inMemory.take(async () => {
    const bytes = file ? await received(file, size) : new Uint8Array();
    return typeof bytes === "string" ? bytes : beingRead.take(() => use(bytes));
  });
}
