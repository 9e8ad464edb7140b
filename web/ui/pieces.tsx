// The things on the table. All are pictures only: whoever places one says in words what it shows.
import type { Face } from "../../shared/rules/index.ts";

/** Places on a three-by-three grid, row by row. */
const PIPS: Record<Face, string> = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

export const Die = ({ face, class: extra = "" }: { face: Face; class?: string }) => (
  <svg class={`die die-${face} ${extra}`} viewBox="0 0 100 100" aria-hidden="true">
    {[...PIPS[face]].map(Number).map((place) => (
      <circle key={place} cx={26 + (place % 3) * 24} cy={26 + Math.floor(place / 3) * 24} r={face === 1 ? 13 : 9} />
    ))}
  </svg>
);

export const Cup = ({ class: extra = "" }: { class?: string }) => <span class={`cup ${extra}`} />;

const TALLEST_STACK = 13;

export const Stack = ({ count }: { count: number }) => (
  <svg class="stack" viewBox="0 0 60 62" aria-hidden="true">
    {count === 0 && <ellipse class="no-coaster" cx="30" cy="46" rx="25" ry="12" />}
    {Array.from({ length: Math.min(count, TALLEST_STACK) }, (_, level) => (
      <g key={level} transform={`translate(${28.5 + ((level * 7) % 4)} ${45 - level * 2.6})`}>
        <ellipse cy="2.6" rx="27" ry="13" fill="#9c8a5f" />
        <ellipse rx="27" ry="13" fill="#f3e7c6" />
        {level === Math.min(count, TALLEST_STACK) - 1 && (
          <>
            <ellipse rx="21.5" ry="9.8" fill="none" stroke="#1f5c45" stroke-width="2.2" />
            <ellipse rx="15" ry="6.4" fill="none" stroke="#1f5c45" stroke-dasharray="1.2 2" />
            <ellipse rx="7" ry="3.2" fill="#b3261e" />
          </>
        )}
      </g>
    ))}
  </svg>
);

/** Golden-angle steps keep any eight neighbours apart in hue. */
export const Avatar = ({ name, seat }: { name: string; seat: number }) => (
  <span class="avatar" style={{ "--hue": 212 + seat * 137.5 }} aria-hidden="true">
    {[...name][0]?.toUpperCase()}
  </span>
);

const ICONS = {
  menu: "M5 7h14M5 12h14M5 17h14",
  close: "M6 6l12 12M18 6L6 18",
  mug: "M6 8h10v12H6zM16 11h3v6h-3M6 8a2.5 2.5 0 0 1 3-3.5 2.5 2.5 0 0 1 4.5 0A2.4 2.4 0 0 1 16 8M9.5 12v5M12.5 12v5",
  up: "M12 19V5M6 11l6-6 6 6",
  crown: "M5 18h14l1-11-5 4-3-6-3 6-5-4z",
};

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
  expanded?: boolean;
}

export const IconButton = ({ icon, label, onClick, expanded }: IconButtonProps) => (
  <button type="button" class="round" aria-label={label} title={label} aria-expanded={expanded} onClick={onClick}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  </button>
);
