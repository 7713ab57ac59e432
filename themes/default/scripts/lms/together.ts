/** One task, answered on two devices. */

import type { Entry } from "../work/project";

/** The newer answer is shown, the other goes to the report, and the better run counts. */
export function together(newer: Entry, older: Entry): Entry {
  const [front, back] = newer.answer.length > 0 ? [newer, older] : [older, newer];
  const comparable = front.edition === back.edition;
  const { best, placed, result } = comparable && rank(back) > rank(front) ? back : front;
  const answers = [...back.earlier, ...front.earlier, { asked: back.asked, answer: back.answer }];
  const earlier = distinct(answers).filter(
    ({ answer }) => answer.length > 0 && JSON.stringify(answer) !== JSON.stringify(front.answer),
  );
  const cases = distinct([...back.cases, ...front.cases]);
  const shown = front.shown || (comparable && back.shown);
  return { ...front, best, placed, result, earlier, cases, shown };
}

function rank({ best, placed }: Entry): number {
  return best?.score ?? placed?.stars ?? -Infinity;
}

function distinct<T>(all: T[]): T[] {
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}
