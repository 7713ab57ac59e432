/** The projects that a teacher has added. */

import { say } from "../settings";
import { type Entry, type Lesson, type Project, readProject } from "../work/project";

export interface Student {
  /** With the file's name too, where that is needed to tell two students apart. */
  name: string;
  file: string;
  project: Project;
  entries: Map<string, Entry>;
}

export class Roll {
  students: Student[] = [];
  private readonly byWork = new Map<string, { file: string; project: Project }>();

  constructor(private readonly lesson: Lesson) {}

  /** Returns a sentence on each file that was left out. */
  async add(files: File[]): Promise<string[]> {
    const read = await Promise.allSettled(files.map((file) => readProject(file, this.lesson)));
    const faults = read.flatMap((result, at) =>
      result.status === "rejected"
        ? [(result.reason as Error).message]
        : this.keepLatest(files[at]?.name ?? "", result.value),
    );
    const times = new Map<string, number>();
    const kept = [...this.byWork.values()];
    for (const { project } of kept)
      times.set(nameOf(project), (times.get(nameOf(project)) ?? 0) + 1);
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    this.students = kept
      .map(({ file, project }) => {
        const own = nameOf(project);
        const name = !own ? file : times.get(own) === 1 ? own : `${own} (${file})`;
        return { name, file, project, entries: new Map(project.work.map((e) => [e.id, e])) };
      })
      .sort((first, second) => compare(first.name, second.name));
    return faults;
  }

  clear(): void {
    this.byWork.clear();
  }

  /** Students who began from copies of one file share its id, so the name must match too. */
  private keepLatest(file: string, project: Project): string[] {
    const key = JSON.stringify([project.id, nameOf(project) || file]);
    const other = this.byWork.get(key);
    const later = !other || Date.parse(project.saved) >= Date.parse(other.project.saved);
    if (later) this.byWork.set(key, { file, project });
    if (!other || other.project.saved === project.saved) return [];
    return [say("class.superseded", { file: later ? other.file : file })];
  }
}

function nameOf({ name }: Project): string {
  return name.trim();
}
