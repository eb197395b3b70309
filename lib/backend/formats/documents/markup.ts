const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\n': '<br>' };

export const escapeText = (text: string): string => text.replace(/[&<>\n]/g, (mark) => ESCAPES[mark] ?? mark);

export interface MarkupCell {
  html: string;
  rows: number;
  columns: number;
}

export function tableOf(rows: MarkupCell[][]): string {
  const span = (name: string, count: number): string => (count > 1 ? ` ${name}="${count}"` : '');
  const cellOf = (cell: MarkupCell): string =>
    `<td${span('rowspan', cell.rows)}${span('colspan', cell.columns)}>${cell.html}</td>`;
  return `<table>${rows.map((cells) => `<tr>${cells.map(cellOf).join('')}</tr>`).join('')}</table>`;
}
