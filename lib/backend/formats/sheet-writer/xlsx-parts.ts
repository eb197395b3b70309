const SCHEMAS = 'http://schemas.openxmlformats.org';
const MEDIA = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const PROLOGUE = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const NAMESPACES = `xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"`;
export const XLSX_TYPE = `${MEDIA}.sheet`;

export const escapeXml = (text: string): string => text.replace(/[&<>"]/g, (mark) => ESCAPES[mark] ?? mark);

/** Number format, font, fill and alignment. Formats 164 and 165 are declared in `STYLES`. */
const LOOKS = {
  number: [0, 0, 0],
  text: [49, 0, 0],
  header: [49, 1, 2],
  link: [49, 2, 0],
  money: [4, 0, 0],
  percent: [10, 0, 0],
  day: [164, 0, 0, 'left'],
  minute: [165, 0, 0, 'left'],
  amongNumbers: [49, 0, 0, 'right'],
} as const;

export type Look = keyof typeof LOOKS;

const LOOK_NAMES = Object.keys(LOOKS);

export const styleOf = (look: Look): number => LOOK_NAMES.indexOf(look);

const font = (marks: string): string => `<font>${marks}<name val="宋体"/><charset val="134"/></font>`;

const STYLES = `${PROLOGUE}<styleSheet ${NAMESPACES}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/><numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd\\ hh:mm"/></numFmts>
<fonts count="3">${font('<sz val="11"/>')}${font('<b/><sz val="11"/>')}${font('<u/><sz val="11"/><color rgb="FF0563C1"/>')}</fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFF2F2F2"/></patternFill></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="${LOOK_NAMES.length}">${Object.values(LOOKS)
  .map(
    ([format, face, fill, side = 'general']) =>
      `<xf numFmtId="${format}" fontId="${face}" fillId="${fill}" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1"><alignment horizontal="${side}"/></xf>`,
  )
  .join('')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

/** The relationships of a part. Their ids are `r0`, `r1` and so on. */
export function* relationships(targets: Iterable<[type: string, target: string]>): Generator<string> {
  yield `${PROLOGUE}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">`;
  let index = 0;
  for (const [type, target] of targets) {
    const mode = type === 'hyperlink' ? ' TargetMode="External"' : '';
    yield `<Relationship Id="r${index++}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${escapeXml(target)}"${mode}/>`;
  }
  yield '</Relationships>';
}

/** Every part of a workbook but its sheets, by path. */
export function frameOf(names: string[]): Record<string, Iterable<string>> {
  const paths = names.map((_, index) => `worksheets/sheet${index + 1}.xml`);
  const override = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}" ContentType="${MEDIA}.${type}+xml"/>`;
  return {
    '[Content_Types].xml': [
      `${PROLOGUE}<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      override('workbook.xml', 'sheet.main'),
      override('styles.xml', 'styles'),
      ...paths.map((path) => override(path, 'worksheet')),
      '</Types>',
    ],
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': [
      `${PROLOGUE}<workbook ${NAMESPACES}><bookViews><workbookView/></bookViews><sheets>`,
      ...tabNames(names).map((name, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="r${at}"/>`),
      '</sheets></workbook>',
    ],
    'xl/_rels/workbook.xml.rels': relationships([
      ...paths.map((path): [string, string] => ['worksheet', path]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': [STYLES],
  };
}

/** Excel refuses a workbook whose tabs are unnamed, alike, over 31 characters long or hold certain marks. */
function tabNames(names: string[]): string[] {
  const plain = names.map(
    (name) =>
      name
        .replace(/[\\/?*:[\]'\p{Cc}]/gu, ' ')
        .trim()
        .slice(0, 26) || 'Sheet',
  );
  const folded = plain.map((name) => name.toLowerCase());
  return plain.map((name, at) => (folded.indexOf(name.toLowerCase()) < at ? `${name} (${at + 1})` : name));
}
