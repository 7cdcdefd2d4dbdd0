/** The format of a `lesson.json`. The learner has seat 0. */

export interface Step {
  /** Names the step's text, which is `lesson.<id>` in the game's catalogue. */
  id: string;
  /** Moves that are played automatically first, for any seat. */
  before?: string[];
  /** What the learner should play. Without it, the step is only read. */
  move?: string;
  /** A pattern for all the moves that will do, if there are several. */
  accept?: string;
}

export interface Chapter {
  players: number;
  position: { game: string; options: Record<string, unknown> };
  steps: Step[];
}

/** The moves that lead to that step, as the lesson suggests them. */
export function movesBefore({ steps }: Chapter, index: number): string[] {
  return steps
    .slice(0, index)
    .flatMap(({ before = [], move }) => (move ? [...before, move] : before));
}

export function accepts({ move, accept }: Step, played: string): boolean {
  return accept ? new RegExp(`^(${accept})$`).test(played) : played === move;
}
