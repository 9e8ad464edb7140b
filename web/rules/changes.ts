// The host's changes to the rules, on their way to the table. Controls show what the table has confirmed, but a second
// change has to build on a first that is not yet confirmed, or it would undo it.
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Sent, Settings, TableView } from "../../shared/protocol.ts";
import { differences, type FullRules, type Rules, withDefaults } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import type { Session } from "../session/session.ts";
import type { RuleSet } from "./link.ts";

export function createChanges({ latest, send, isLive }: Pick<Session, "latest" | "send" | "isLive">) {
  const confirmed = computed(() => withDefaults(latest.value?.rules ?? {}));
  /** The options that were sent, and that the table has not yet shown. */
  const unconfirmed = signal<Partial<Rules>>({});
  const expected = computed((): FullRules => ({ ...confirmed.value, ...unconfirmed.value }));

  const only = (rules: Partial<Rules>, options: string[]): Partial<Rules> =>
    Object.fromEntries(Object.entries(rules).filter(([option]) => options.includes(option)));

  const close = effect(() => {
    unconfirmed.value = only(
      unconfirmed.peek(),
      differences(confirmed.value, { ...confirmed.value, ...unconfirmed.peek() }),
    );
  });

  return {
    /** The rules as they will be once every change has arrived. */
    expected,
    /** A change could be sent now. */
    isLive,
    /** False if there is no connection. `onFailed` is called if the change is refused, or the connection dies under it. */
    send(settings: Omit<Settings, "preset">, onFailed?: () => void): boolean {
      const { rules = {} } = settings;
      const changed = only(rules, differences(expected.value, { ...expected.value, ...rules }));
      const isSent = send({ t: "configure", ...settings }, undefined, (reply) => {
        if (reply.t === "done") return;
        unconfirmed.value = only(
          unconfirmed.value,
          Object.keys(unconfirmed.value).filter((option) => !(option in changed)),
        );
        onFailed?.();
      });
      if (isSent) unconfirmed.value = { ...unconfirmed.value, ...changed };
      return isSent;
    },
    close,
  };
}
export type Changes = ReturnType<typeof createChanges>;

export function useChanges(): Changes {
  const session = useSession();
  const changes = useMemo(() => createChanges(session), [session]);
  useLayoutEffect(() => changes.close, [changes]);
  return changes;
}

/** These rules, with a seat for everyone who has one now. */
export const withSeatsFor = (rules: Rules, seated: number): Rules => ({
  ...rules,
  seats: Math.max(rules.seats, seated),
});

/** The message that puts a rule set on a table. A table that has no timer keeps none. */
export const configureWith = (
  { rules, note, stake, turnSeconds }: RuleSet,
  { seats }: TableView,
  { setTimer }: Pick<Session["can"], "setTimer">,
): Sent<"configure"> => ({
  t: "configure",
  rules: withSeatsFor(rules, seats.length),
  note,
  stake,
  ...(setTimer && { turnSeconds }),
});
