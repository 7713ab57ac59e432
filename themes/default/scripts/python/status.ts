/** Says how Python is getting on, and offers another try if it fails. */

import { button, html } from "../dom";
import { say } from "../settings";
import { python, STAGES } from "./python";

/** `settled` is called each time that Python becomes ready or fails. */
export function pythonStatus(signal: AbortSignal, settled: () => void): HTMLElement {
  const status = html("p", { role: "status" });
  const progress = html("progress", { max: STAGES });
  const retry = button(say("python.retry"), () => python.retry());
  const show = () => {
    const { stage, message, failed, ready } = python;
    status.textContent = message;
    status.className = failed ? "error" : "small";
    progress.value = stage;
    progress.hidden = failed || ready || !message;
    progress.setAttribute("aria-label", message);
    retry.hidden = !failed;
  };
  const follow = () => {
    show();
    if (python.ready || python.failed) settled();
  };
  show();
  python.addEventListener("state", follow, { signal });
  return html("div", { class: "python" }, status, progress, retry);
}
