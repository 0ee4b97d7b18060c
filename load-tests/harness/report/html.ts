import type { Line, Report } from './report.js';

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; color: #1c1917 }
table { border-collapse: collapse; width: 100% }
td, th { border-top: 1px solid #d6d3d1; padding: .35rem .5rem; text-align: left; vertical-align: top }
th { font-weight: normal; width: 42% }
td:first-child { width: 4.5rem; font-weight: bold }
.ok, .met { color: #166534 }
.FAILED, .MISSED { color: #b91c1c }`;

const escape = (text: string): string => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

function row({ verdict, name, value }: Line): string {
  return `<tr><td class="${verdict}">${verdict}<th scope="row">${escape(name)}<td>${escape(value)}`;
}

export function toHtml(title: string, summary: string, { sections }: Report): string {
  const tables = sections.map(
    ({ title, lines }) =>
      `<h2>${escape(title)}</h2>\n<table>\n${lines.map(row).join('\n')}\n</table>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<style>${STYLE}</style>
<h1>${escape(title)}</h1>
<p>${escape(summary)}</p>
${tables.join('\n')}
`;
}
