import { useEffect, useState } from "preact/hooks";
import { foldName } from "../../shared/book/people.ts";
import type { TableSummary } from "../../shared/protocol.ts";
import { PEOPLES_FACES } from "../../shared/wire/name.ts";
import { type HttpResult, lookUp } from "../browser/api.ts";
import { load, save } from "../browser/saved.ts";
import { findToken } from "../browser/token.ts";
import type { Wish } from "../session/online/transport.ts";
import { DeadEnd } from "../start/dead-end.tsx";
import { t } from "../texts/index.ts";
import { adoptName, madeUpName } from "../texts/names.ts";
import { isolated } from "../texts/sentences.ts";
import { Button } from "../ui/controls/button.tsx";
import { FaceButton, freeFrom } from "../ui/controls/face-button.tsx";
import { NameForm } from "../ui/controls/name-form.tsx";
import { LanguageSwitch } from "../ui/page/language-switch.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { SidePage } from "../ui/page/side-page.tsx";
import { Invitation } from "./invitation.tsx";

export interface ArrivalProps {
  code: string;
  /** By this browser, so there is nobody to watch and no seat to get back. */
  isJustOpened: boolean;
  /** Without a wish for someone who turns out not to be new. */
  enter: (who: { name: string; face?: number }, wish?: Wish, namesake?: { id: string; isSelf: boolean }) => void;
}

type Namesake = TableSummary["people"][number];

/** Asked before someone sits down under the name of a person whom the table knows, so that they do not become a second. */
function AreYou({
  namesake,
  onAnswer,
  onBack,
}: {
  namesake: Namesake;
  onAnswer: (isSelf: boolean) => void;
  onBack: () => void;
}) {
  const words = t().presence;
  const name = isolated(namesake.name);
  return (
    <PageFrame title={words.areYou(name)}>
      <p>{namesake.removed ? words.wasRemoved(name) : words.areYouText(name)}</p>
      <Button look="main" onClick={() => onAnswer(true)}>
        {words.itsMe}
      </Button>
      <Button onClick={() => onAnswer(false)}>{words.notMe}</Button>
      <Button look="link" onClick={onBack}>
        {words.otherName}
      </Button>
      <SidePage onClose={onBack} />
    </PageFrame>
  );
}

/**
 * Usable at once. The look-up only adds who is there or that the table cannot be reached, and lets in a browser that
 * has forgotten the table while the table still knows it.
 */
export function Arrival({ code, isJustOpened, enter }: ArrivalProps) {
  const words = t().home;
  const [initial] = useState(() => load("name") ?? madeUpName());
  const [usualFace] = useState(() => load("face") ?? Math.floor(Math.random() * PEOPLES_FACES));
  const [tappedFace, setTappedFace] = useState<number>();
  const [answer, setAnswer] = useState<HttpResult<TableSummary>>();
  const [asked, setAsked] = useState<{ name: string; namesake: Namesake }>();
  async function look() {
    const found = await lookUp(code, await findToken());
    const knownAs = found.ok ? found.value.knownAs : undefined;
    if (knownAs === undefined) return setAnswer(found);
    adoptName(knownAs);
    enter({ name: knownAs });
  }
  useEffect(() => void look(), [code]);
  if (answer?.ok === false && (answer.trouble === "unknown" || answer.trouble === "offline")) {
    return <DeadEnd trouble={answer.trouble} retry={look} />;
  }

  const table = answer?.ok ? answer.value : undefined;
  const taken = table?.faces ?? [];
  // Someone whose usual face is at this table already gets another for now, and keeps the usual one for the next.
  const face = tappedFace ?? freeFrom(usualFace, taken);
  function onName(name: string, button: string) {
    if (tappedFace !== undefined || load("face") === undefined) save("face", face);
    const wish = (button || "sit") as Wish;
    const namesake = wish === "sit" && table?.people.find((person) => foldName(person.name) === foldName(name));
    if (namesake) setAsked({ name, namesake });
    else enter({ name, face }, wish);
  }
  if (asked) {
    const { name, namesake } = asked;
    const onAnswer = (isSelf: boolean) =>
      enter({ name, face: isSelf ? undefined : face }, isSelf ? "claim" : "sit", { id: namesake.id, isSelf });
    return <AreYou namesake={namesake} onAnswer={onAnswer} onBack={() => setAsked(undefined)} />;
  }

  const form = (
    <NameForm
      initial={load("name") ?? initial}
      face={<FaceButton face={face} taken={taken} onChange={setTappedFace} />}
      onName={onName}
    >
      <Button look="main" meaning="sit">
        {table?.locked ? t().lobby.askIn : t().common.sitDown}
      </Button>
      {!isJustOpened && (
        <div class="row wrap">
          <Button look="link" value="watch">
            {words.justWatch}
          </Button>
          <Button look="link" value="claim">
            {t().common.seatBack}
          </Button>
        </div>
      )}
    </NameForm>
  );
  if (isJustOpened) return <PageFrame title={words.yourTableIsReady}>{form}</PageFrame>;
  return (
    <main class="page">
      <LanguageSwitch isBrief />
      <Invitation code={code} table={table} />
      {form}
    </main>
  );
}
