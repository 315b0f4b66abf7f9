// Before a link or a Finish button leaves the page, whatever has been typed is saved, or the move stops.
import { isCutOff } from "./connection.js";
import { draftOf, dropDraft } from "./drafts.js";
import { say } from "./draw.js";
import { makeButton, unfold } from "./elements.js";
import { go, isLeaving } from "./navigation.js";
import { clearNotices, makeNotice, showBeside } from "./notices.js";
import { hurry, isIdle, whenIdle } from "./outbox.js";
import { refusalCount } from "./refusals.js";
import { send } from "./sending.js";

let latest;

const unadded = () => [...document.querySelectorAll("main [data-adds]:not([data-plain] *)")].filter((form) => draftOf(form)?.words.length);

function askToFinish(form) {
  const notice = makeNotice("This has not been added yet. Fill in the rest, or clear it, and then go on. ");
  notice.append(makeButton("Clear it", () => {
    dropDraft(form);
    form.reset();
    notice.remove();
  }));
  clearNotices();
  unfold(form);
  form.querySelector(":invalid").focus();
  showBeside(notice, form);
}

// Of two moves that are waiting, only the later one is made.
export async function afterSaving(move) {
  latest = move;
  hurry();
  const unfinished = unadded().find((form) => !form.checkValidity());
  if (unfinished) return askToFinish(unfinished);
  const refusals = refusalCount();
  if (!isIdle()) {
    if (isCutOff()) say("You will go on once your changes are saved.");
    await whenIdle();
  }
  if (latest !== move) return;
  for (const form of unadded()) {
    unfold(form);
    send(form, form.querySelector("button:not([type=button])"));
  }
  if (!isIdle()) await whenIdle();
  if (latest === move && refusalCount() === refusals) move();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([hx-get], [href^='#'], [data-close], [target], [download])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || (isIdle() && !unadded().length)) return;
  event.preventDefault();
  const { href } = link;
  afterSaving(() => go(href));
});

document.addEventListener("visibilitychange", hurry);
addEventListener("beforeunload", (event) => {
  hurry();
  const isUnsaved = !isIdle() || document.querySelector("[data-dirty]");
  if (isUnsaved && !isLeaving()) event.preventDefault();
});
