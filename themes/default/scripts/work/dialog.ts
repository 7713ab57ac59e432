/** Where a student names, exports, opens and prints their work. */

import type { Activity } from "../activity";
import { button, download, html } from "../dom";
import { say } from "../settings";
import { changesIn } from "./changes";
import { readProject } from "./project";
import { showReport } from "./report";
import type { KeptWork } from "./work";

export class WorkDialog {
  readonly element: HTMLDialogElement;
  private readonly kept = html("p");
  private readonly name = html("input", { type: "text", autocomplete: "off", maxlength: 100 });
  private readonly file = html("input", { type: "file", hidden: "" });
  private readonly status = html("p", { role: "status" });

  constructor(
    private readonly work: KeptWork,
    private readonly activities: Activity[],
  ) {
    const { name, file } = this;
    name.addEventListener("input", () => work.edit({ name: name.value }));
    file.addEventListener("change", () => void this.openFile());
    work.addEventListener("changed", () => this.show());
    this.element = html(
      "dialog",
      { class: "work-dialog", "aria-labelledby": "work-title" },
      html(
        "div",
        { class: "heading" },
        html("h2", { id: "work-title" }, say("work.title")),
        button(say("work.close"), () => this.element.close()),
      ),
      this.kept,
      html("label", { class: "field" }, say("work.name"), name),
      html(
        "div",
        { class: "buttons" },
        button(say("work.export"), () => this.exportFile(), "primary"),
        button(say("work.open"), () => file.click()),
        button(say("work.report"), () => this.report()),
      ),
      file,
      this.status,
      ...(work.choices?.((message) => this.tell(message)) ?? []),
    );
  }

  open(): void {
    this.tell("");
    this.show();
    this.element.showModal();
  }

  private show(): void {
    const { where, notices, project } = this.work;
    this.kept.textContent = [where, ...notices].join(" ");
    if (this.name.value !== project.name) this.name.value = project.name;
  }

  private tell(message: string, style = ""): void {
    [this.status.textContent, this.status.className] = [message, style];
  }

  private exportFile(): void {
    this.work.edit({ unexported: false });
    const { unexported: _, ...project } = this.work.project;
    const name = project.name.trim().replace(/[^\p{L}\p{N}]+/gu, "-");
    const file = `${[project.lesson.id, name].filter(Boolean).join("-")}.project.json`;
    download(file, JSON.stringify(project, null, 1), "application/json");
    this.tell(say("work.exported", { file }));
  }

  private async openFile(): Promise<void> {
    const [chosen] = this.file.files ?? [];
    if (!chosen) return;
    try {
      const project = await readProject(chosen, this.work.project.lesson);
      if (!this.work.open(project)) return;
      const changes = changesIn(project, this.activities);
      this.tell([say("work.opened", { file: chosen.name }), ...changes].join(" "));
    } catch (error) {
      this.tell(`${(error as Error).message} ${say("work.unchanged")}`, "error");
    } finally {
      this.file.value = "";
    }
  }

  private report(): void {
    this.element.close();
    showReport(this.work.project, this.activities, (activity, { edition, result }) =>
      edition === activity.edition ? result?.words : undefined,
    );
  }
}
