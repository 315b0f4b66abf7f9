// Goes to another page, once nothing is waiting to be saved.
import { whenIdle } from "./outbox.js";
import { carryTap } from "./taps.js";

let leaving = false;
let destination;

export const isLeaving = () => leaving;

export async function go(url) {
  leaving = true;
  destination = url;
  await whenIdle();
  if (destination !== url) return;
  carryTap();
  location.href = url;
}

// A page that comes back from the browser's memory is out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
