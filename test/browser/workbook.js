import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cellXml(value, place) {
  if (value instanceof Date) return `<c r="${place}" s="1"><v>${value / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
  if (value?.xml) return `<c r="${place}" ${value.xml}</c>`;
  return value ? `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>` : "";
}

function sheetXml({ rows, moreRows = "", after = "" }) {
  const rowXml = (cells, row) =>
    `<row r="${row}">${cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + row)).join("")}</row>`;
  const data = rows.map((cells, at) => rowXml(cells, at + 1)).join("") + moreRows;
  return `<worksheet ${MAIN}><sheetData>${data}</sheetData>${after}</worksheet>`;
}

/**
 * The least .xlsx file that holds these sheets, each under its name. A sheet is a list of rows, or else `{ rows }` with
 * `state`, or with XML in `moreRows` and `after`. One without rows is a chart. `properties` are those of the workbook.
 */
export function workbook(named, properties = "") {
  const sheets = Object.entries(named).map(([name, sheet], at) => {
    const { rows, ...more } = Array.isArray(sheet) ? { rows: sheet } : sheet;
    return { name, rows, id: at + 1, kind: rows ? "worksheet" : "chartsheet", state: "visible", ...more };
  });
  const each = (xml) => sheets.map(xml).join("");
  const type = (part, kind) =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const parts = {
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${type("workbook", "sheet.main")}${type("styles", "styles")}</Types>`,
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><workbookPr ${properties}/><sheets>${each(
      ({ name, id, state }) => `<sheet name="${name}" sheetId="${id}" state="${state}" r:id="r${id}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(
      ({ id, kind }) => `<Relationship Id="r${id}" Type="${RELATION}/${kind}" Target="${kind}s/sheet${id}.xml"/>`,
    )}<Relationship Id="s" Type="${RELATION}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  for (const sheet of sheets)
    parts[`xl/${sheet.kind}s/sheet${sheet.id}.xml`] = sheet.rows ? sheetXml(sheet) : `<chartsheet ${MAIN}/>`;
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}
