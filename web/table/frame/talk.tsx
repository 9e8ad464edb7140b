import { useRef, useState } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { LIMITS, REACTIONS, type Reaction } from "../../../shared/wire/limits.ts";
import { useDevice } from "../../browser/device.ts";
import { useSession } from "../../session/context.ts";
import type { Line } from "../../session/talk.ts";
import { t } from "../../texts/index.ts";
import { isolated } from "../../texts/sentences.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/controls.tsx";
import { useDraft } from "../../ui/controls/draft.ts";
import { useSheetOpener } from "../context.ts";
import { SendButton } from "../send-button.tsx";

export const REACTION_SIGNS: Record<Reaction, string> = {
  cheers: "🍻",
  wow: "😱",
  laugh: "😂",
  ouch: "😬",
  hurry: "⏰",
};

export const lineText = (line: Line): string => ("text" in line ? line.text : t().talk.reactions[line.reaction]);

function SayForm() {
  const words = t().talk;
  const { act, isLive } = useSession();
  const close = useSheetOpener()(null);
  const [text = "", setText] = useDraft("say");
  const isTooLong = [...new Intl.Segmenter().segment(text.trim())].length > LIMITS.sayCharacters;
  const [isUnderWay, setUnderWay] = useState(false);
  const typed = useRef(text);
  typed.current = text;
  async function submit(event: Event) {
    event.preventDefault();
    if (!text.trim() || isTooLong || isUnderWay) return;
    setUnderWay(true);
    const isSaid = await act({ t: "say", text });
    setUnderWay(false);
    // On a slow connection, the next line may be in the field already.
    if (!isSaid || typed.current !== text) return;
    setText(undefined);
    close();
  }
  return (
    <form class="one-line" onSubmit={submit}>
      <input
        value={text}
        dir="auto"
        aria-label={words.saySomething}
        aria-invalid={isTooLong}
        placeholder={words.saySomething}
        autocomplete="off"
        enterkeyhint="send"
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button resting={!isLive.value || isTooLong}>{words.send}</Button>
      {isTooLong && (
        <p class="problem" role="alert">
          {words.tooLong(LIMITS.sayCharacters)}
        </p>
      )}
    </form>
  );
}

function Muting({ table }: { table: TableView }) {
  const words = t().talk;
  const { talkMuted, mutedPeople } = useDevice().preferences;
  const { id: you } = useSession();
  const host = table.host ? [{ id: table.host, name: table.hostName ?? "" }] : [];
  const others = new Map([...table.seats.filter(({ bot }) => !bot), ...host].map(({ id, name }) => [id, name]));
  others.delete(you.value);
  function mute(id: string, isMuted: boolean) {
    mutedPeople.value = mutedPeople.value.filter((each) => each !== id).concat(isMuted ? id : []);
  }
  return (
    <details class="folded" open={talkMuted.peek()}>
      <summary>{words.mute}</summary>
      <Switch label={words.muteAll} checked={talkMuted.value} onChange={(isOn) => (talkMuted.value = isOn)} />
      {[...others].map(([id, name]) => (
        <Switch
          key={id}
          label={words.mutePerson(isolated(name))}
          checked={mutedPeople.value.includes(id)}
          onChange={(isMuted) => mute(id, isMuted)}
        />
      ))}
    </details>
  );
}

const LINES_SHOWN = 6;

export function Talk({ table }: { table: TableView }) {
  const words = t().talk;
  const { talk, ownSeat, may, isPlaying } = useSession();
  const close = useSheetOpener()(null);
  const lines = talk.lines.value.slice(-LINES_SHOWN);
  return (
    <div class="column">
      <div class="talk-log">
        <ol class="talk-lines">
          {lines.map((line) => (
            <li key={line.number}>
              <b>{isolated(line.name)}</b> <bdi>{lineText(line)}</bdi>
            </li>
          ))}
          {lines.length === 0 && <li class="muted">{words.nothingYet}</li>}
        </ol>
      </div>
      {/* During a game they are in the tray. */}
      {ownSeat.value && !isPlaying.value && (
        <div class="row wrap reactions">
          {REACTIONS.map((reaction) => (
            <SendButton key={reaction} look="small" message={{ t: "react", reaction }} onDone={close}>
              {words.reactions[reaction]}
            </SendButton>
          ))}
        </div>
      )}
      {may("say") ? <SayForm /> : <p class="muted">{words.sitToTalk}</p>}
      <Muting table={table} />
    </div>
  );
}
