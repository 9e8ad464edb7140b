// The other things on the table, as pictures only. Whoever places one says in words what it shows.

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

export const TableTop = () => <div class="table-top" />;
