import { BASE_PATH } from "@/features/publicity/site";
import type { Weight } from "./release";

const SCOPE = `${BASE_PATH}/`;

export async function weighCopy(): Promise<Weight> {
  return (await fetch(`${BASE_PATH}/offline.json`)).json();
}

// Another site on this origin may have a worker whose scope takes in this one.
async function registered(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(SCOPE);
  return registration && new URL(registration.scope).pathname === SCOPE ? registration : undefined;
}

function settled(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => ["activated", "redundant"].includes(worker.state) && resolve());
  });
}

/** Whether a whole copy is kept. If the first is still arriving, this waits for it. */
export async function isKept(): Promise<boolean> {
  const registration = await registered();
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  if (worker && worker.state !== "activated" && worker.state !== "redundant") await settled(worker);
  return worker?.state === "activated";
}

export async function keepCopy(): Promise<void> {
  await navigator.serviceWorker.register(`${BASE_PATH}/sw.js`, { scope: SCOPE });
  if (!(await isKept())) throw new Error("The download stopped, or the device is full.");
  // Without this, a browser short of room may clear the copy.
  navigator.storage?.persist();
}

export async function removeCopy(): Promise<void> {
  await (await registered())?.unregister();
  await caches.delete(`grimoire${SCOPE}`);
}
