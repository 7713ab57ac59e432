/** What one answer earns, and how that is put to a teacher. */

import type { Activity, Lab, Pairs, Pick, Place, Question } from "../activity";
import type { Run } from "../lab/runner";
import { faultInWords } from "../lab/verdict";
import { marksFor, mistakeOf, resultInWords, scoreOf, shareOf } from "../marking/lab";
import { faultInPicks } from "../marking/picks";
import { starsInWords } from "../marking/placings";
import { markQuestion } from "../marking/questions";
import { outOf } from "../marking/worth";
import { say } from "../settings";
import type { Entry } from "../work/project";
import { inWords } from "../work/report";

export interface Mark {
  /** Undefined while Python is at work, or if only a person can say. */
  marks?: number;
  words: string;
  mistakes: string[];
  waiting?: boolean;
  /** A lab's marks within its clock. */
  timed?: number;
}

/** A question or a pick. Its mistakes are those of every try. */
export function markOfAnswer(activity: Activity, entry: Entry, answer: Pairs): Mark {
  const judge = activity.kind === "pick" ? judgePicks : judgeQuestion;
  const tries = [...entry.checks, entry.answer].filter((each) => each.length > 0);
  const mistakes = tries.flatMap((each) => judge(activity as never, each).mistakes);
  return { ...judge(activity as never, answer), mistakes };
}

export function markOfPlacing(place: Place, met: boolean[]): Mark {
  const share = met.filter(Boolean).length / place.goals.length;
  return { marks: marksFor(outOf(place), share), words: starsInWords(met), mistakes: [] };
}

/** `runs` are the best, the timed, and then those that made a foreseen mistake. */
export function markOfLab(lab: Lab, entry: Entry, runs: [Run, Run, ...Run[]]): Mark {
  const [run, timed] = runs;
  const [score, timedScore] = [scoreOf(lab, run), entry.timed && scoreOf(lab, timed)];
  const marks = (each?: number) =>
    each === undefined ? 0 : marksFor(lab.marks, shareOf(lab, each));
  const words = [
    run.fault && faultInWords(run.fault),
    score !== undefined && `${resultInWords(lab, score)}.`,
    timedScore !== undefined && say("class.timed", { result: resultInWords(lab, timedScore) }),
  ];
  return {
    marks: marks(score),
    timed: entry.started === undefined ? undefined : marks(timedScore),
    words: words.filter(Boolean).join(" "),
    mistakes: runs.flatMap((each) => lab.mistakes[mistakeOf(lab, each)]?.did ?? []),
  };
}

function judgeQuestion({ kind, marking, marks }: Question, answer: Pairs): Mark {
  if (!marking) return { words: "", mistakes: [] };
  const { state, share, mistake, advice, wrong } = markQuestion(kind, marking, answer);
  const right = marking.right.filter(
    ([label, { text }]) => text && (kind === "choices" || wrong.includes(label)),
  );
  const key = say("class.key", {
    key: inWords(
      right.map(([label, { text }]) => [label, text]),
      "; ",
    ),
  });
  if (state === "unclear" || state === "empty") return { words: `${advice} ${key}`, mistakes: [] };
  const given = answer.filter(([label]) => label !== "Working");
  const short = ["choice", "choices", "number", "point"].includes(kind);
  const other = short
    ? say("class.answered", { answer: inWords(given, "; ").trim() })
    : say("class.other");
  return {
    marks: marksFor(marks, share),
    words: state === "right" ? say("response.right") : `${say("class.wrong")} ${key}`,
    mistakes: state === "wrong" ? [marking.mistakes[mistake]?.did ?? other] : [],
  };
}

function judgePicks(pick: Pick, answer: Pairs): Mark {
  const wrong = faultInPicks(pick, answer) !== "";
  return {
    marks: marksFor(pick.marks, Number(!wrong)),
    words: say(wrong ? "class.wrong" : "response.right"),
    mistakes: wrong ? [say("class.other")] : [],
  };
}

/** An answer to an earlier edition may have been right then, so it is never marked wrong now. */
export function unlessChanged(mark: Mark, activity: Activity, { edition }: Entry): Mark {
  const fine = edition === activity.edition || mark.waiting || mark.marks === outOf(activity);
  return fine ? mark : { words: say("class.changed"), mistakes: [] };
}
