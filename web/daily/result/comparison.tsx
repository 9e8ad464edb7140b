// The player's five beside those of the friends whose links they have opened.
import type { DailyTurn } from "../../../shared/odds/daily/turn.ts";
import { dailyTexts } from "../../texts/daily.ts";
import { t } from "../../texts/index.ts";
import { Dice, inReadingOrder } from "../../ui/pieces/dice.tsx";
import { Face } from "../../ui/pieces/face.tsx";
import { Square, Squares } from "../../ui/pieces/squares.tsx";
import { Chances } from "../chances.tsx";
import type { Friend } from "../friends.ts";
import { countBest, countOut } from "../words.ts";

interface Company {
  own: Friend;
  friends: Friend[];
}

const Name = ({ person, own }: { person: Friend; own: Friend }) => (
  <bdi class="who">{person === own ? dailyTexts().you : person.name || dailyTexts().someone}</bdi>
);

const countOff = ({ turns }: Friend): number => turns.filter(({ grade }) => grade === "off").length;

/** By the squares, which show skill. Only between equal squares does luck decide. */
const byMerit = (a: Friend, b: Friend): number =>
  countBest(b.turns) - countBest(a.turns) || countOff(a) - countOff(b) || countOut(b.turns) - countOut(a.turns);

export function Standings({ own, friends }: Company) {
  const people = [own, ...friends].sort(byMerit);
  const [first, last] = [people[0] ?? own, people.at(-1) ?? own];
  const moodOf = (person: Friend) => {
    const [isFirst, isLast] = [byMerit(person, first) === 0, byMerit(person, last) === 0];
    return isFirst === isLast ? "calm" : isFirst ? "gloating" : "beaten";
  };
  return (
    <ol class="daily-standings" aria-label={dailyTexts().standings}>
      {people.map((person) => (
        <li key={person.mark} class={person === own ? "own" : ""}>
          <Face face={person.face} mood={moodOf(person)} />
          <Name person={person} own={own} />
          <small>
            <Squares grades={person.turns.map(({ grade }) => grade)} />
            {t().home.daily.out(countOut(person.turns))}
          </small>
        </li>
      ))}
    </ol>
  );
}

/** What someone kept before each roll, and how the turn ended. */
function Course({ turn: { decisions, dice, isOut } }: { turn: DailyTurn }) {
  const words = dailyTexts();
  return (
    <span class="course">
      {decisions.map(({ chosen: { kept } }, roll) => (
        <span key={roll} class="step">
          {kept.length > 0 ? <Dice faces={kept} label={`${words.keep} ${kept.join(", ")}`} /> : words.none}
        </span>
      ))}
      <Dice faces={inReadingOrder(dice)} />
      <span class={isOut ? "ending is-out" : "ending"}>{isOut ? words.out : words.caught}</span>
    </span>
  );
}

function TurnCard({ own, friends, at }: Company & { at: number }) {
  const words = dailyTexts();
  const { spot, decisions } = own.turns[at] as DailyTurn;
  return (
    <li>
      <h3>
        <Dice faces={spot.dice} /> {words.against} <Dice faces={spot.toBeat} />
        <small>{words.rolls(spot.rollsLeft)}</small>
      </h3>
      {decisions.map((decision, roll) => (
        <Chances key={roll} decision={decision} saysDice={roll > 0} />
      ))}
      <ul class="courses">
        {[own, ...friends].map((person) => (
          <li key={person.mark}>
            <Square grade={person.turns[at]?.grade} />
            <Name person={person} own={own} />
            <Course turn={person.turns[at] as DailyTurn} />
          </li>
        ))}
      </ul>
    </li>
  );
}

export const TurnByTurn = (company: Company) => (
  <section class="turn-by-turn">
    <h2>{dailyTexts().turnByTurn}</h2>
    <ol>
      {company.own.turns.map((_, at) => (
        <TurnCard key={at} {...company} at={at} />
      ))}
    </ol>
  </section>
);
