/** Reads the samples of a Markdown page and makes their stated results into checks. CONTRIBUTING.md has the notation. */
import ts from 'typescript';

const FENCE = /^( *)```(.*)\n([\s\S]*?)^\1```$/gm;
const CLAIM = /^[ \t]*\n?[ \t]*\/\/ (=>|throws) (.*)/;
const EVERY_CLAIM = /\/\/ (=>|throws) /g;
const EXPECTATIONS = new URL('./expectations.js', import.meta.url).href;

/** Each fenced block, with a `continued` one joined to the script before it. */
export function samplesOf(markdown: string) {
  const samples = [];
  for (const { 1: indent, 2: info, 3: body, index } of markdown.matchAll(FENCE)) {
    const [language, ...marks] = info.trim().split(/\s+/);
    const code = body.replace(new RegExp(`^${indent}`, 'gm'), '');
    const file = marks.find((mark) => mark.startsWith('file='))?.slice('file='.length);
    const line = markdown.slice(0, index).split('\n').length;
    if (marks.includes('continued'))
      samples.findLast((sample) => sample.language === language && !sample.file).code += code;
    else samples.push({ language, code, file, line, isFragment: marks.includes('fragment') });
  }
  return samples;
}

/** A page without its fenced blocks, whose comments would look like headings. */
export function proseOf(markdown: string) {
  return markdown.replace(FENCE, '');
}

export function syntaxErrorsOf(code: string) {
  const { diagnostics } = ts.transpileModule(code, { fileName: 'sample.js', reportDiagnostics: true });
  return diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

/** A module that runs the sample, and fails unless each claim in it is reached and holds. */
export function withChecks(code: string) {
  const source = ts.createSourceFile('sample.js', code, ts.ScriptTarget.Latest, true);
  const edits = [];
  const visit = (node) => {
    ts.forEachChild(node, visit);
    const isStatement = ts.isExpressionStatement(node) || ts.isVariableStatement(node);
    const claim = isStatement && CLAIM.exec(code.slice(node.end));
    if (claim) edits.push(...editsFor(node, claim[1], claim[2], edits.length / 2));
  };
  visit(source);
  const claims = edits.length / 2;
  if (claims !== (code.match(EVERY_CLAIM)?.length ?? 0)) throw new Error('A stated result follows no statement.');
  const checked = edits
    .sort((first, second) => second.at - first.at)
    .reduce((text, { at, insert }) => text.slice(0, at) + insert + text.slice(at), code);
  return `import * as $ from '${EXPECTATIONS}'; $.expectClaims(${claims}); ${checked}`;
}

/** The two insertions that wrap a statement's value in its check. */
function editsFor(statement, kind, stated, number) {
  let values = [statement.expression ?? statement.declarationList.declarations.at(-1).initializer];
  if (kind === '=>' && values[0].expression?.getText() === 'console.log') values = values[0].arguments;
  const opening = kind === '=>' ? `$.equals(${number}, [` : `await $.throws(${number}, async () => [await `;
  const expected = kind === '=>' ? patternOf(stated) : (/'[a-z-]+'/.exec(stated)?.[0] ?? 'undefined');
  return [
    { at: values[0].getStart(), insert: opening },
    { at: values.at(-1).end, insert: `], [${expected}\n])` },
  ];
}

function patternOf(stated) {
  return stated.replace(/'[^']*'|"[^"]*"|(-?\d+\.(\d+))|\.\.\.\s*([}\]])/g, (text, number, decimals, closer) => {
    if (number) return `new $.About(${number}, ${decimals.length})`;
    return { '}': '[$.REST]: true }', ']': '$.REST]' }[closer] ?? text;
  });
}

/** The lines of a shell sample that run Wayfast, each with the exit status that it states. */
export function commandsOf(code: string) {
  return code
    .replaceAll('\\\n', ' ')
    .split('\n')
    .map((line) => line.replace(/^\$ /, '').replace(/npx wayfast|npm start( -s| --silent)? --(?= )/g, 'wayfast'))
    .map((line) => line.replace(/^npm start\s*(#|$)/, 'wayfast solve $1'))
    .filter((line) => /(^|[|&;]\s*)wayfast\b/.test(line))
    .map((command) => ({ command, status: Number(/#.*\bexit (\d)/.exec(command)?.[1] ?? 0) }));
}
