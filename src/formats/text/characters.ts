/** What people draw text maps with, beside `#`, `.`, digits, S, E and G. */

const CHARACTERS = {
  /** Floor, even beside other floor. */
  dot: '·∙⋅・․．',
  /** Floor, in a map that draws no other. */
  light: '⬜□▢◻◽▫☐○◯◦⚪░•＿_-oO0F',
  /** Walls beyond doubt. */
  solid: '⬛■◼◾▪█▓🧱●⚫＃',
  /** Walls, in a map that draws no other. */
  wall: 'Xx%@*+=WwH',
  /** Ends, when they stand once in a map that does not mark that end. */
  start: 'AaPp@Ｓ🟢🚀🐭🐁🤖🚶🏃🚗',
  goal: 'BbFfTtDd$*ＧＥ🔴🏁🎯🧀🚩⭐💎',
};

export type Role = keyof typeof CHARACTERS;

export function mayBe(character: string, ...roles: Role[]): boolean {
  return roles.some((role) => CHARACTERS[role].includes(character));
}

/** Those of these roles that the text holds. */
export function charactersIn(text: string, ...roles: Role[]): string[] {
  return roles.flatMap((role) => [...CHARACTERS[role]]).filter((character) => text.includes(character));
}
