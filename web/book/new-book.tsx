// The page /book, which opens a table for the sake of its book. With ?copy=CODE it starts as a copy of that table's.
import { useEffect, useRef, useState } from "preact/hooks";
import { BOOK_LIMITS } from "../../shared/book/game.ts";
import { readCode } from "../../shared/wire/code.ts";
import { cleanName, fitsName, fitsText } from "../../shared/wire/name.ts";
import { createTable, lookUp } from "../browser/api.ts";
import { type Device, useDevice } from "../browser/device.ts";
import { go } from "../browser/router.ts";
import { load, save } from "../browser/saved.ts";
import { requestOnce } from "../session/online/request-once.ts";
import { problemWith } from "../session/requests.ts";
import { clubTexts } from "../texts/clubs.ts";
import { language, t } from "../texts/index.ts";
import { Button } from "../ui/controls/button.tsx";
import { Field } from "../ui/controls/field.tsx";
import { Link } from "../ui/controls/link.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { copyGames, failureText } from "./import/upload.ts";

interface Wanted {
  title: string;
  name: string;
  /** The code of the table whose games are copied. */
  source?: string;
}

function objectionTo({ title, name }: Wanted): string | undefined {
  if (!title) return clubTexts().noTitle;
  if (!fitsText(title, BOOK_LIMITS.titleCharacters, BOOK_LIMITS.titleBytes))
    return t().book.titleTooLong(BOOK_LIMITS.titleCharacters);
  if (!name) return clubTexts().noName;
  return fitsName(name) ? undefined : t().common.errors.name;
}

/** Whoever sits down first is the host. Each step may be repeated. A string says what went wrong. */
async function furnish(code: string, { title, name, source }: Wanted, device: Device): Promise<string | undefined> {
  const titled = await requestOnce({ code, name, watch: false }, { t: "title", title }, device);
  if (titled.t !== "done") return problemWith(titled);
  const copied = source ? await copyGames(source, code) : undefined;
  return copied?.ok === false ? failureText(copied) : undefined;
}

export function NewBook() {
  const words = clubTexts();
  const device = useDevice();
  const [source] = useState(() => readCode(new URLSearchParams(location.search).get("copy") ?? "") ?? undefined);
  const [title, setTitle] = useState("");
  const [name, setName] = useState(load("name") ?? "");
  const [problem, setProblem] = useState<string>();
  const [isUnderWay, setUnderWay] = useState(false);
  /** A second try goes on with the table that the first has opened. */
  const opened = useRef<string>(undefined);
  useEffect(() => {
    if (source) lookUp(source).then((found) => found.ok && setTitle((typed) => typed || (found.value.title ?? "")));
  }, [source]);

  async function start(wanted: Wanted): Promise<string | undefined> {
    if (!opened.current) {
      const created = await createTable({}, language.value);
      if (!created.ok) return failureText(created);
      opened.current = created.value.code;
    }
    const trouble = await furnish(opened.current, wanted, device);
    if (trouble) return trouble;
    save("name", wanted.name);
    go(`/t/${opened.current}/book${source ? "" : "?enter"}`);
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isUnderWay) return;
    const wanted = { title: cleanName(title), name: cleanName(name), source };
    setUnderWay(true);
    setProblem(objectionTo(wanted) ?? (await start(wanted)));
    setUnderWay(false);
  }

  return (
    <PageFrame title={source ? words.copy : t().home.keepBook}>
      <p>{source ? words.copyText : words.start}</p>
      <form class="column" onSubmit={submit}>
        <Field label={words.title} value={title} placeholder={t().book.titleExample} onInput={setTitle} />
        <Field label={t().common.yourName} value={name} onInput={setName} />
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <Button look="main" resting={isUnderWay}>
          {source ? words.beginCopy : words.begin}
        </Button>
      </form>
      <Link to="/">{t().common.home}</Link>
    </PageFrame>
  );
}
