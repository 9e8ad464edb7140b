import { useSession } from "../session/context.ts";
import { castOf, countStory, handName, headlineOf } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { nameIn } from "../texts/sentences.ts";
import { Dice, inReadingOrder } from "../ui/pieces/dice.tsx";

/** The sheet behind "Why?": the last count's reasons, and its hands from the best to the worst. */
export function CountReasons() {
  const { table, picture, you } = useSession();
  const match = table.value?.match;
  const count = picture.value?.verdict ?? table.value?.game?.lastCount;
  if (!match || !count) return null;
  const cast = castOf(match, you.value);
  return (
    <div class="column">
      <p class="card count-card">
        <b>{headlineOf(cast, count)}</b> {countStory(cast, count)}
      </p>
      <ol class="counted-hands">
        {count.hands.map((hand) => (
          <li key={hand.player}>
            <Dice faces={inReadingOrder(hand.dice)} />
            <p>
              <b>{nameIn(match.players, hand.player)}</b> {handName(match.rules, hand)} {t().game.inRolls(hand.rolls)}
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
