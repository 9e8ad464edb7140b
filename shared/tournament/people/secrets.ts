// Secrets that follow from the tournament's own, so that none of them has to be stored.
import { digest, type PersonId, type Token } from "../../wire/identity.ts";
import type { Tournament } from "../stored/shapes.ts";

const derived = ({ secret }: Tournament, purpose: string): string => digest(`${purpose}:${secret}`);

/** 80 bits, which keeps the printed QR code coarse. */
export const cardOf = (tournament: Tournament, table: number): string =>
  derived(tournament, `card ${table}`).slice(0, 20);

export const seatTokenOf = (tournament: Tournament, tableCode: string, id: PersonId): Token =>
  derived(tournament, `seat ${tableCode} ${id}`).slice(0, 32) as Token;
