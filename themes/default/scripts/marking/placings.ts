/** Has Python run a placing of centres, for the students' page and for the class view. */

import type { Pairs, Place } from "../activity";
import { python } from "../python/python";
import { say } from "../settings";
import type { Scene } from "../stepper/types";

interface Outcome {
  scene: Scene;
  sentence: string;
  met: boolean[];
}

export function fieldsOf(answer: Pairs): string[][] {
  return answer.map(([, position]) => position.split(", "));
}

/**
 * Runs the algorithm from these centres: to the challenge's step, or else just one step.
 * Undefined if Python is not to be had.
 */
export async function attempt(
  place: Place,
  fields: string[][],
  whole: boolean,
): Promise<Outcome | { error: string } | undefined> {
  const { step, goals, others, scene } = place;
  const asked = whole ? { step, goals, others } : { step: "", goals: [], others: {} };
  return ask("attempt", place, fields, { ...asked, axes: [scene.x, scene.y] });
}

/** Quicker than `attempt`, since nothing is drawn. A placing that cannot be run meets no goal. */
export async function goalsMet(place: Place, answer: Pairs): Promise<boolean[] | undefined> {
  const { goals, others, control } = place;
  const none = goals.map(() => false);
  if (answer.length !== control.rows.length) return none;
  const reply = await ask("goals_met", place, fieldsOf(answer), { goals, others });
  return reply && (reply.met ?? none);
}

async function ask(name: string, { recipe, control }: Place, fields: string[][], more: object) {
  const changes = [{ name: control.name, fields, rows: control.rows }];
  const reply = await python.call(
    `challenge.${name}`,
    JSON.stringify({ recipe, changes, ...more }),
  );
  return reply && JSON.parse(reply);
}

export function starsInWords(met: boolean[]): string {
  const [stars, count] = [met.filter(Boolean).length, met.length];
  if (count > 1) return say("challenge.stars", { met: stars, count });
  return say(stars > 0 ? "challenge.stars_one" : "challenge.no_star");
}
