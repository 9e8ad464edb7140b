/** A name breaks after a space or a hyphen. */
const WORDS = /[^\s-]*-|[^\s-]+|\s/g;

/** A whole name, on as many lines as it needs. Only a word that does not fit on a line is shortened, at its end. */
export const Name = ({ name }: { name: string }) => (
  <bdi class="name whole-name">
    {name.match(WORDS)?.map((word, at) => (word === " " ? word : <span key={at}>{word}</span>))}
  </bdi>
);
