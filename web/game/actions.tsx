import { useEffect } from "preact/hooks";
import {
  type Cup as CupView,
  type GameView,
  landsCovered,
  openingOf,
  POSITIONS,
  type Rules,
} from "../../shared/rules/index.ts";
import { load } from "../app/saved.ts";
import { isCalled } from "../room/attention.ts";
import * as own from "../session/own-turn.ts";
import { t } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Cup, Die } from "../ui/pieces.tsx";

const CUP_DOWN = { t: "cupDown" } as const;
const LIFT = { t: "lift" } as const;

const cupDown = () => own.makeMove(CUP_DOWN);
const rollOrLift = () => own.makeMove(own.may(LIFT) ? LIFT : own.plannedRoll.value);

const KEYS: Record<string, () => void> = {
  r: rollOrLift,
  c: cupDown,
  s: own.toggleSixes,
  ...Object.fromEntries(POSITIONS.map((at) => [at + 1, () => own.toggleDie(at)])),
};

function onKey(event: KeyboardEvent) {
  if (document.querySelector("dialog[open]")) return;
  // A key that is held down would spend one roll after the other.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || load("noShortcuts")) return;
  KEYS[event.key.toLowerCase()]?.();
}

interface OwnCupProps {
  rules: Rules;
  game: GameView;
  /** As the picture shows it, which during a count is not as the game has it. */
  cup: CupView;
  wasCovered: boolean;
}

/** The player's dice and buttons. They stay where they are for the whole game, and rest when they cannot be used. */
export function OwnCup({ rules, game, cup, wasCovered }: OwnCupProps) {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const words = t();
  const roll = own.plannedRoll.value;
  const called = isCalled.value;
  const playing = called ? game.players.find(({ id }) => id === game.turn) : undefined;
  const { dice, rolls, kept } = playing ?? cup;
  const aside = (called ? own.ownAside.value : null) ?? kept;
  const rattling = own.isRattling.value;
  const isCovered = dice.includes(null);
  const isBlind = called && landsCovered(rules, rolls + 1, openingOf(game));
  const cupPlace = rolls === 0 || (isCovered && kept.length === 0) ? 1.5 : isCovered ? dice.indexOf(null) : 3;
  return (
    <>
      <div class="own-dice" style={{ "--cup": cupPlace }}>
        {POSITIONS.map((at) => {
          const isAside = aside.includes(at);
          const face = called && isAside && !roll?.keep.includes(at) ? 1 : dice[at];
          return (
            <button
              type="button"
              key={at}
              class={`slot ${rattling && !isAside ? "scooped" : ""}`}
              aria-label={`${words.die(at + 1)}${rolls > 0 ? `: ${face ?? words.covered}` : ""}`}
              aria-pressed={isAside}
              aria-disabled={!own.mayChoose.value}
              data-aside={words.setAside}
              onClick={() => own.toggleDie(at)}
            >
              {face && (
                <Die key={rolls} face={face} class={kept.includes(at) || (wasCovered && !called) ? "" : "thrown"} />
              )}
            </button>
          );
        })}
        <button type="button" class="cup-place" tabIndex={-1} aria-hidden="true" onClick={rollOrLift}>
          <Cup class={rattling ? "rattling" : isCovered ? "" : rolls === 0 ? "upright" : "tipped"} />
        </button>
      </div>
      <div class="actions">
        <Button onClick={cupDown} resting={!own.may(CUP_DOWN)}>
          {words.cupDown}
        </Button>
        {rules.turnSixes && (
          <Button
            onClick={own.toggleSixes}
            resting={!own.may(own.sixesTurned.value)}
            pressed={roll?.turnSixes ?? false}
          >
            {words.turnSixes}
          </Button>
        )}
        <Button main onClick={rollOrLift} resting={!own.may(LIFT) && !own.may(roll)}>
          {called && isCovered ? words.lift : isBlind ? words.rollBlind : words.roll}
        </Button>
      </div>
    </>
  );
}
