// The part of Papa Parse that we use. Its published types would bring all of Node's globals into shared/.
declare module "papaparse" {
  interface Step {
    data: string[];
    errors: { code: string }[];
    /** `cursor` is the position in the text at which the next row begins. */
    meta: { cursor: number };
  }
  const Papa: {
    parse(text: string, options: { delimiter: string; newline: "\n"; step: (row: Step) => void }): void;
    unparse(rows: (string | number)[][], options: { delimiter: string; quotes?: (cell: unknown) => boolean }): string;
  };
  export default Papa;
}
