import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { root, Scratch } from '../support/project.js';
import { brokenLinksOf } from './links.js';
import { commandsOf, samplesOf, syntaxErrorsOf, withChecks } from './samples.js';

function filesIn(folder, ending) {
  return readdirSync(join(root, folder), { recursive: folder !== '.', encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
}

function readerProject() {
  const project = new Scratch().link();
  cpSync(join(root, 'examples'), join(project.folder, 'examples'), { recursive: true });
  return project;
}

/** For a command that cannot be run here, because it needs the reader's own files or never ends. */
async function expectKnownFlags(project, command) {
  for (const [, name, rest] of command.replace(/ #.*/, '').matchAll(/wayfast (\w+)([^|&;]*)/g)) {
    const help = await project.run(`wayfast ${name} --help`);
    expect(help).toContain(`wayfast ${name}`);
    expect(help.match(/--[a-z-]+/g)).toEqual(expect.arrayContaining(rest.match(/--[a-z-]+/g) ?? []));
  }
}

describe.each([...filesIn('.', '.md'), ...filesIn('docs', '.md')])('%s', (page) => {
  const markdown = readFileSync(join(root, page), 'utf8');
  const project = readerProject();

  it('links only to files and headings that exist', () => {
    expect(brokenLinksOf(join(root, page))).toEqual([]);
  });

  for (const { language, code, file, line, isFragment } of samplesOf(markdown)) {
    if (file || language === 'js') {
      it(`line ${line}: ${file ?? language}`, async () => {
        if (language === 'js') expect(syntaxErrorsOf(code)).toEqual([]);
        if (file) project.write(file, code);
        if (file || isFragment) return;
        project.write(`line-${line}.js`, withChecks(code));
        await project.run(`node line-${line}.js`);
      });
    } else if (language === 'sh') {
      for (const { command, status } of commandsOf(code)) {
        it(`line ${line}: ${command}`, async () => {
          if (isFragment || command.includes('wayfast play')) await expectKnownFlags(project, command);
          else await project.run(command, { status });
        });
      }
    }
  }
});

describe('examples', () => {
  const project = readerProject();
  it.each(filesIn('examples', '.js'))('%s', (example) => project.run(`node ${example}`));
});

describe('the check of links', () => {
  const project = new Scratch();

  it('finds missing files and headings', () => {
    const good = ['#here', '../other.md', '../other.md#the-wayfast-file-ida', 'https://example.com/#none'];
    const broken = ['#there', 'other.md', '../other.md#here', '../other.md#comment'];
    project.write('other.md', '## The `.wayfast` file, IDA*\n\n```sh\n# comment\n```\n');
    project.write('folder/page.md', ['# Here', ...[...good, ...broken].map((link) => `[text](${link})`)].join('\n'));
    expect(brokenLinksOf(join(project.folder, 'folder/page.md'))).toEqual(broken);
  });
});

describe('the check of stated results', () => {
  const project = new Scratch().link();

  it.each([
    ['const half = 1 / 2; // => 0.5\nconsole.log(half, "a");\n// => 0.50, "a" // and a remark', 0],
    ['[{ a: Math.PI, b: 2 }, 3]; // => [{ a: 3.14, ... }, ...]', 0],
    ["import { Grid } from 'wayfast';\nnew Grid(1, 1).setCost(0, 0, -1); // throws 'invalid-cost'", 0],
    ['Math.PI; // => 3.15', 1],
    ['[1, 2]; // => [1]', 1],
    ['({ a: 1, b: 2 }); // => { a: 1 }', 1],
    ['if (false) {\n  1; // => 1\n}', 1],
    ["1; // throws 'invalid-cost'", 1],
  ])('%j exits with %i', async (code, status) => {
    project.write('sample.js', withChecks(code));
    await project.run('node sample.js', { status });
  });
});
