/** A lesson's page in a SCORM package. */

import { Session } from "./lms/session";
import { WorkInLms } from "./lms/work-in-lms";
import { startPage } from "./page";

const session = new Session();
let work: WorkInLms | undefined;

const bookmark = session.get("cmi.core.lesson_location");
if (bookmark?.startsWith("#")) location.replace(bookmark);
startPage((lesson, activities) => {
  work = new WorkInLms(lesson, activities, session);
  return work;
});
if (!work) {
  session.setStatus(true);
  session.commit();
}

addEventListener("hashchange", () => session.set("cmi.core.lesson_location", location.hash));
document.addEventListener("visibilitychange", () => document.hidden && work?.saveInHaste());
addEventListener("pagehide", () => {
  work?.saveInHaste();
  session.finish();
});
// The session ended when the page was left, so one that Back restores must begin another.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// A link that replaced the page in the LMS's frame would end the session.
addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a:not([href^='#'])");
  if (link) link.setAttribute("target", "_blank");
});
