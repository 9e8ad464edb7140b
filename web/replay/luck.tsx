import type { Named } from "../../shared/protocol.ts";
import { Name } from "../table/seats/name.tsx";
import { t } from "../texts/index.ts";
import { isolated, sentences } from "../texts/sentences.ts";

/** In rounds, by player: how many fewer the dice made each of them lose. */
export type Luck = Record<string, number>;

const luckiestFirst = (players: Named[], luck: Luck) =>
  players.map((player) => ({ ...player, rounds: luck[player.id] ?? 0 })).toSorted((a, b) => b.rounds - a.rounds);

/** Names the luckiest and the unluckiest, if their luck comes to a whole round when rounded. */
export function luckText({ players, loser }: { players: Named[]; loser: string }, luck: Luck): string {
  const words = t().replay;
  const sorted = luckiestFirst(players, luck);
  const [most, least] = [sorted[0], sorted.at(-1)];
  const isLucky = most && most.rounds >= 0.5;
  const text = sentences(
    isLucky && words.lucky(isolated(most.name), Math.round(most.rounds)),
    isLucky && most.id === loser && words.luckyInVain,
    least && least.rounds <= -0.5 && words.unlucky(isolated(least.name), Math.round(-least.rounds)),
  );
  return text || words.evenLuck;
}

export function LuckBars({ players, luck }: { players: Named[]; luck: Luck }) {
  const words = t().replay;
  const most = Math.max(2, ...Object.values(luck).map(Math.abs));
  return (
    <div class="luck slate" aria-hidden="true">
      <p class="luck-ends">
        <span>{words.badLuck}</span>
        <span>{words.goodLuck}</span>
      </p>
      {luckiestFirst(players, luck).map(({ id, name, rounds }) => (
        <p key={id}>
          <Name name={name} />
          <span class="luck-bar">
            <i class={rounds < 0 ? "bad" : ""} style={{ "--share": rounds / most }} />
          </span>
        </p>
      ))}
    </div>
  );
}
