// The keeper says who is who, for the names that nobody in the book has.
import type { ImportPreview } from "../../../shared/book/game.ts";
import { language } from "../../texts/index.ts";
import { listTexts } from "../../texts/lists.ts";
import { Select } from "../../ui/controls/select.tsx";
import { useFirst } from "../use-first.tsx";

const NAMES_SHOWN = 24;

interface PeopleProps extends Pick<ImportPreview, "newPeople" | "aliases"> {
  known: string[];
  /** What the keeper has said so far. A name that stands for itself is someone new. */
  said?: ReadonlyMap<string, string>;
  onChange: (said: ReadonlyMap<string, string>) => void;
}

export function People({ newPeople, aliases, known, said = new Map(), onChange }: PeopleProps) {
  const words = listTexts();
  const sorted = (names: string[]) => [...new Set(names)].sort(new Intl.Collator(language.value).compare);
  const meant = new Map([...aliases.map(({ name, is }) => [name, is] as const), ...said]);
  const meaningOf = (name: string) => meant.get(name) ?? name;
  const asked = sorted([...newPeople, ...meant.keys()]);
  const others = asked.map(meaningOf);
  const targets = [...new Set([...sorted(known), ...others])];
  const { shown, showAll } = useFirst(asked, NAMES_SHOWN);

  /** Names that stood for `name` follow it, so that no alias leads to another. */
  function choose(name: string, target: string) {
    onChange(new Map([...said].map(([from, to]) => [from, to === name ? target : to])).set(name, target));
  }

  return (
    asked.length > 0 && (
      <details class="folded" open={(known.length > 1 && newPeople.length + said.size > 0) || undefined}>
        <summary>
          {words.whoIsWho} <small dir="auto">{asked.slice(0, NAMES_SHOWN).join(", ")}</small>
        </summary>
        <div class="column">
          {shown.map((name) => (
            <Select
              key={name}
              label={<bdi>{name}</bdi>}
              value={meaningOf(name)}
              values={[name, ...targets.filter((target) => target !== name)]}
              text={(target) => (target === name ? words.newPerson : words.sameAs(target))}
              onChange={(target) => choose(name, target)}
            />
          ))}
          {showAll}
        </div>
      </details>
    )
  );
}
