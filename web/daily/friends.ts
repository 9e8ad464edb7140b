// The results that friends have shared. Each link that is opened adds one, so a whole chat can be compared.
import { attemptOn } from "../browser/attempts.ts";
import { load, save } from "../browser/saved.ts";
import { packEntry, unpackEntry } from "./link.ts";

/** For one day. The link that was opened longest ago makes room. */
export const MOST_FRIENDS = 20;

/** The latest first. One's own link brings no friend. */
export const friendsOn = (day: string) =>
  (load(`friends.${day}`) ?? [])
    .flatMap((packed) => unpackEntry(day, packed) ?? [])
    .filter(({ mark }) => mark !== attemptOn(day)?.mark);

export type Friend = ReturnType<typeof friendsOn>[number];

/** False if the fragment holds no whole result. */
export function addFriend(day: string, fragment: string): boolean {
  const friend = unpackEntry(day, fragment);
  if (!friend) return false;
  const friends = [friend, ...friendsOn(day).filter(({ mark }) => mark !== friend.mark)].slice(0, MOST_FRIENDS);
  save(
    `friends.${day}`,
    friends.map((each) => packEntry(day, each)),
  );
  return true;
}
