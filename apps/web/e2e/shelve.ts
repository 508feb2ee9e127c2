import type { Page } from "@playwright/test";

/** Puts a homebrew pack straight into the storage of a page that has opened it. */
export async function shelve(page: Page, pack: object) {
  await page.evaluate(
    (pack) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("grimoire");
        opening.onsuccess = () => {
          const writing = opening.result.transaction("packs", "readwrite");
          writing.objectStore("packs").put(pack);
          writing.oncomplete = resolve;
        };
      }),
    pack,
  );
}
