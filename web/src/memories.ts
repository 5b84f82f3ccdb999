// Chromium gives a tab about 120 WebAssembly memories, for all its workers together. Each run of C or
// C++ leaves a dead one, which only its own worker can collect, and does once there are none left.
// A busy worker that is ended keeps them for two more seconds.

const crowding = new BroadcastChannel("puzzlelab:crowded");

/** As many as any runtime takes. */
const NEEDED = 4;
const MOST_WAIT_SECONDS = 10;

/** The memories that this makes are ours to collect, so no other worker can take their places. */
function canTakeMemories(): boolean {
  try {
    Array.from({ length: NEEDED }, () => new WebAssembly.Memory({ initial: 0, maximum: 0 }));
    return true;
  } catch {
    return false;
  }
}

/** Gives up in silence: what is then short of memory says so itself. */
export async function waitForMemories(): Promise<void> {
  const deadline = performance.now() + 1000 * MOST_WAIT_SECONDS;
  while (!canTakeMemories() && performance.now() < deadline) {
    crowding.postMessage(null);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** Whenever another worker of the site is waiting. */
export function whenCrowded(giveWay: () => void): void {
  crowding.onmessage = giveWay;
}
