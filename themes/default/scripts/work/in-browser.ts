/**
 * Work that the browser keeps.
 *
 * It lives in sessionStorage, which a reload keeps and a new tab does not inherit. Only when the
 * student asks does it move to localStorage, which the device keeps.
 */

import { button, html } from "../dom";
import { say } from "../settings";
import { attempt } from "../storage";
import { type Lesson, newProject, type Project, parseProject } from "./project";
import { type KeptWork, Work } from "./work";

const KEY = `lessonpress ${new URL(".", location.href).pathname}`;

export class WorkInBrowser extends Work implements KeptWork {
  private place: "in_tab" | "on_device" | "nowhere" = "in_tab";
  /** Whether stored work could not be read. It is left alone, for a later version to open. */
  private unreadable = false;

  constructor(lesson: Lesson) {
    super(lesson);
    this.load();
    addEventListener("storage", ({ key }) => (key ?? KEY) === KEY && this.followOtherTab());
  }

  get where(): string {
    return say(`work.${this.place}`);
  }

  get alarm(): string {
    return this.place === "nowhere" ? this.where : "";
  }

  get notices(): string[] {
    return this.unreadable ? [say("work.unreadable")] : [];
  }

  /** Following a link keeps the tab, and so keeps the work. */
  atRisk(byLink: boolean): boolean {
    return this.place === "in_tab" ? !byLink : this.place === "nowhere";
  }

  /** Someone else's file is not put on the device, and what the device has is left there. */
  open(project: Project): boolean {
    const { id, name, lesson, unexported } = this.project;
    const stays = this.place === "on_device" && (id !== project.id || name !== project.name);
    if (unexported && !stays && !confirm(say("work.open_replace"))) return false;
    if (stays) this.place = "in_tab";
    this.project = { ...project, lesson, unexported: false };
    this.store();
    this.announceReplaced();
    return true;
  }

  choices(tell: (message: string) => void): Node[] {
    const keep = html("input", { type: "checkbox" });
    const show = () => {
      keep.checked = this.place === "on_device";
    };
    show();
    this.addEventListener("changed", show);
    keep.addEventListener("change", () => this.keepOnDevice(keep.checked));
    const clear = () => {
      if (!confirm(say("work.clear_confirm"))) return;
      this.clear();
      tell(say("work.cleared"));
    };
    return [
      html("label", { class: "pick" }, keep, html("span", {}, say("work.keep"))),
      html("p", { class: "small" }, say("work.keep_help")),
      button(say("work.clear"), clear),
    ];
  }

  private keepOnDevice(keep: boolean): void {
    const taken = keep && attempt(() => localStorage.getItem(KEY));
    if (!taken || confirm(say("work.keep_replace"))) {
      this.place = keep ? "on_device" : "in_tab";
      this.store();
      if (this.place === "on_device") attempt(() => sessionStorage.removeItem(KEY));
      if (!keep) attempt(() => localStorage.removeItem(KEY));
    }
    this.dispatchEvent(new Event("changed"));
  }

  /** Work that another student keeps on the device is left there. */
  private clear(): void {
    attempt(() => sessionStorage.removeItem(KEY));
    const kept = attempt(() => parseProject(localStorage.getItem(KEY) ?? "", ""));
    if (!kept || kept.id === this.project.id) attempt(() => localStorage.removeItem(KEY));
    this.forget();
  }

  private load(): void {
    const inTab = attempt(() => sessionStorage.getItem(KEY));
    const stored = inTab ?? attempt(() => localStorage.getItem(KEY));
    if (inTab === undefined) this.place = "nowhere";
    const project = stored && attempt(() => parseProject(stored, ""));
    this.unreadable = Boolean(stored && !project);
    if (!project) return;
    this.project = { ...project, lesson: this.project.lesson };
    this.place = inTab ? "in_tab" : "on_device";
  }

  /** Two tabs that share the device's copy show the same work, so neither undoes the other's. */
  private followOtherTab(): void {
    if (this.place !== "on_device") return;
    const project = attempt(() => parseProject(localStorage.getItem(KEY) ?? "", ""));
    if (!project) return this.forget();
    this.project = project;
    this.announceReplaced();
  }

  private forget(): void {
    [this.project, this.place, this.unreadable] = [
      newProject(this.project.lesson),
      "in_tab",
      false,
    ];
    this.announceReplaced();
  }

  /** Falls back from the device to the tab, and then to nowhere, if storage is full or refused. */
  protected store(): void {
    const text = JSON.stringify(this.project);
    const into = (storage: () => Storage) => attempt(() => storage().setItem(KEY, text) ?? true);
    if (this.place === "on_device" && into(() => localStorage)) return;
    this.place = into(() => sessionStorage) ? "in_tab" : "nowhere";
  }
}
