// An import is worked out in slices while the table plays on, and is then stored in one step.
import type { Full } from "../../shared/book/book.ts";
import {
  canCatchUp,
  caughtUp,
  type ImportAnswers,
  type ImportPlan,
  type ImportWorld,
  type OpenChange,
  planImport,
} from "../../shared/book/import.ts";
import type { FileGame } from "../../shared/book/list/games.ts";
import type { Sliced } from "../../shared/slices.ts";
import type { BookStore } from "./store.ts";

/** For each try. The first leaves no gap between ids, and so has to be given up if any game is added meanwhile. */
const SPARE_IDS = [0, 100, 100];

/** "busy" if the book kept changing. */
type NoPlan = OpenChange | Full | "rows" | "unreadable" | "busy";

const isPlan = (plan: ImportPlan | NoPlan): plan is ImportPlan => typeof plan === "object" && "report" in plan;

interface ImportJob<Result> {
  file: readonly FileGame[];
  answers: ImportAnswers;
  isPreview: boolean;
  world: () => ImportWorld;
  /** Gets a plan that fits the book as it is at that moment. */
  use: (plan: ImportPlan) => Result;
}

/** Plans an import, and unless it is a preview writes its pages ahead, since all of them at once would hold up a move. */
function* prepare(store: BookStore, planning: Sliced<ImportPlan | NoPlan>, isPreview: boolean, written: string[]) {
  const plan = yield* planning;
  if (!isPlan(plan) || isPreview || !plan.book) return plan;
  for (const [key, page] of plan.book.unsavedPages) {
    if (page === null) continue;
    yield;
    store.writeAhead(key, page);
    written.push(key);
  }
  return { ...plan, book: plan.book.withPagesSaved() };
}

async function attempt<Result>(store: BookStore, job: ImportJob<Result>, spareIds: number): Promise<Result | NoPlan> {
  const then = store.current;
  if (!then) return "unreadable";
  const written: string[] = [];
  const work = prepare(
    store,
    planImport(then, job.file, { ...job.world(), spareIds }, job.answers),
    job.isPreview,
    written,
  );
  try {
    for (;;) {
      const { done, value: plan } = work.next();
      await store.pause();
      const now = store.current;
      if (!now || !canCatchUp(then, now, spareIds)) return "busy";
      if (!done) continue;
      if (!isPlan(plan)) return plan;
      return job.use({ ...plan, book: plan.book && caughtUp(plan.book, then, now, job.world().remembered) });
    }
  } finally {
    store.dropUnused(written);
  }
}

export async function withImportPlan<Result>(store: BookStore, job: ImportJob<Result>): Promise<Result | NoPlan> {
  for (const spareIds of SPARE_IDS) {
    const result = await attempt(store, job, spareIds);
    if (result !== "busy") return result;
  }
  return "busy";
}
