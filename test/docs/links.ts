/** Finds the relative links of a Markdown page that lead to no file, or to no heading in it. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { slug } from 'github-slugger';
import { proseOf } from './samples.js';

const RELATIVE_LINK = /\]\((?!\w+:)([^)\s]+)/g;
const HEADING = /^#+ (.*)/gm;

export function brokenLinksOf(page: string) {
  return matchesIn(page, RELATIVE_LINK).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path === '' ? page : resolve(dirname(page), path);
    if (!existsSync(target)) return true;
    return anchor !== undefined && !matchesIn(target, HEADING).some((heading) => slug(heading) === anchor);
  });
}

function matchesIn(page: string, pattern: RegExp) {
  return Array.from(proseOf(readFileSync(page, 'utf8')).matchAll(pattern), (match) => match[1]);
}
