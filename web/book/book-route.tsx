import { useState } from "preact/hooks";
import { lazy } from "../ui/page/lazy.tsx";
import { fetchFirst } from "./api.ts";

const BookPage = lazy(async () => (await import("./book-page.tsx")).BookPage);

/** Fetches the book beside the page's own file, which saves a slow phone a round trip. */
export function BookRoute({ code }: { code: string }) {
  const [firstAnswer] = useState(() => fetchFirst(code));
  return <BookPage code={code} firstAnswer={firstAnswer} />;
}
