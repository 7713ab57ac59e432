/** One visit, as SCORM 1.2's run-time API sees it. No call throws, even if the LMS has gone. */

import { attempt } from "../storage";

type Call = "LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish";
type Api = Record<Call | "LMSGetLastError", (...values: string[]) => unknown>;

const FINISHED = ["completed", "passed", "failed"];

export class Session {
  /** Undefined if no LMS answers. */
  readonly student: string | undefined;
  /** An LMS need not keep what is done in `browse` or `review` mode. */
  readonly counts: boolean;
  private readonly api = apiAbove(window) ?? apiAbove(attempt(() => top?.opener));

  constructor() {
    this.succeeds("LMSInitialize", "");
    this.student = this.get("cmi.core.student_id");
    this.counts = !["browse", "review"].includes(this.get("cmi.core.lesson_mode") ?? "");
    // Without this, an LMS may start the next visit afresh.
    this.set("cmi.core.exit", "suspend");
  }

  /** Undefined if the LMS does not have that element. */
  get(element: string): string | undefined {
    return attempt(() => {
      const value = this.api?.LMSGetValue(element);
      return Number(this.api?.LMSGetLastError()) === 0 ? String(value ?? "") : undefined;
    });
  }

  set(element: string, value: string | number): boolean {
    return this.succeeds("LMSSetValue", element, String(value));
  }

  /** A lesson that was finished stays so. */
  setStatus(complete: boolean): void {
    if (!this.counts || FINISHED.includes(this.get("cmi.core.lesson_status") ?? "")) return;
    this.set("cmi.core.lesson_status", complete ? "completed" : "incomplete");
  }

  commit(): boolean {
    return this.succeeds("LMSCommit", "");
  }

  finish(): void {
    const seconds = Math.floor(performance.now() / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
    this.set("cmi.core.session_time", parts.map((n) => String(n).padStart(2, "0")).join(":"));
    this.succeeds("LMSFinish", "");
  }

  private succeeds(call: Call, ...values: string[]): boolean {
    return String(attempt(() => this.api?.[call](...values))) === "true";
  }
}

/** A frame from another origin cannot be looked into, but the one above it may be. */
function apiAbove(frame: Window | null | undefined): Api | undefined {
  if (!frame) return undefined;
  const api = attempt(() => (frame as Window & { API?: Api }).API);
  return api ?? (frame.parent === frame ? undefined : apiAbove(frame.parent));
}
