const MOST_STROKES = 15;

/** A number in chalk strokes, in bundles of five. A large one is written in figures. */
export function Tally({ count }: { count: number }) {
  if (count === 0 || count > MOST_STROKES) return <span>{count || "–"}</span>;
  const strokes = Array.from({ length: count }, (_, nth) => {
    const left = Math.floor(nth / 5) * 34 + 5;
    return nth % 5 === 4 ? `M${left - 3} 15l26-10` : `M${left + (nth % 5) * 6 + 2} 2l-2 16`;
  });
  const width = Math.floor((count - 1) / 5) * 34 + Math.min(((count - 1) % 5) + 1, 4) * 6 + 6;
  return (
    <svg class="tally" viewBox={`0 0 ${width} 20`} role="img" aria-label={String(count)}>
      <path d={strokes.join("")} />
    </svg>
  );
}
