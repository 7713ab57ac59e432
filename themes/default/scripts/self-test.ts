/** Tries each thing that the lessons need of a browser and a host, and says what to mend. */

import { find, html } from "./dom";
import { PythonError, wasmFault } from "./python/failure";
import { Interpreter } from "./python/interpreter";
import { modulesOf } from "./python/python";
import { say, settings } from "./settings";
import { attempt } from "./storage";

/** `about` names the words that say what was found, or what to do. */
type Finding = { result: "passed" | "failed" | "skipped"; about: string; values?: object };

const PROBE = "lessonpress self-test";

function found(passed: boolean, name: string): Finding {
  const result = passed ? "passed" : "failed";
  return { result, about: `${name}_${result}` };
}

async function scripts(): Promise<Finding> {
  return found(true, "scripts");
}

async function styles(): Promise<Finding> {
  return found(Boolean(getComputedStyle(document.body).getPropertyValue("--ink")), "styles");
}

async function storage(): Promise<Finding> {
  const keeps = (store: Storage) => {
    store.setItem(PROBE, PROBE);
    const kept = store.getItem(PROBE) === PROBE;
    store.removeItem(PROBE);
    return kept;
  };
  return found(Boolean(attempt(() => keeps(sessionStorage) && keeps(localStorage))), "storage");
}

async function wasm(): Promise<Finding> {
  const fault = wasmFault();
  return fault === "blocked" ? { result: "failed", about: fault } : found(!fault, "wasm");
}

async function python(): Promise<Finding> {
  if (!settings.runtime.length) return { result: "skipped", about: "python_unused" };
  const began = performance.now();
  const interpreter = new Interpreter((code) => ["numpy", ...modulesOf(code)]);
  try {
    await interpreter.ready;
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    return { ...found(true, "python"), values: { seconds } };
  } catch (error) {
    const { kind, values } =
      error instanceof PythonError ? error : new PythonError("crashed", { error });
    return { result: "failed", about: kind, values };
  } finally {
    interpreter.close();
  }
}

/** Asks for this page again as a stranger would, with no cookie and no password. */
async function login(): Promise<Finding> {
  const stranger = { credentials: "omit", cache: "no-store", redirect: "manual" } as const;
  if (location.protocol === "file:") return { result: "skipped", about: "login_folder" };
  const page = await fetch(location.href, stranger)
    .then((reply) => reply.text())
    .catch(() => undefined);
  if (page === undefined) return { result: "skipped", about: "login_unknown" };
  return found(!page.includes('<meta name="edition"'), "login");
}

const checks: Record<string, () => Promise<Finding>> = {
  scripts,
  styles,
  storage,
  wasm,
  python,
  login,
};

async function show(row: HTMLElement): Promise<Finding["result"]> {
  const [verdict, detail] = [find(row, ".aside"), find(row, ".detail")];
  [row.className, verdict.textContent] = ["check", say("self_test.checking")];
  detail.replaceChildren();
  const { result, about, values } = await (checks[row.id] as () => Promise<Finding>)();
  [row.className, verdict.textContent] = [`check ${result}`, say(`self_test.${result}`)];
  detail.append(html("p", {}, say(`self_test.${about}`, values)));
  return result;
}

const summary = find(document, "[role=status]");
summary.textContent = say("self_test.checking");
Promise.all([...document.querySelectorAll<HTMLElement>(".check")].map(show)).then((results) => {
  summary.textContent = say(results.includes("failed") ? "self_test.some_failed" : "self_test.all");
});
