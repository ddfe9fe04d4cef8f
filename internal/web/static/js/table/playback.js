/**
 * How far a screen may trail the table, in milliseconds. At a call window that leaves three quarters of it, and on
 * one's own clock four fifths.
 * @param {import("../protocol.js").Room} room
 * @param {number} seat
 */
export function allowedLag({ calls, places }, seat) {
  const clock = places[seat]?.clock;
  if (calls) return calls.left_ms / 4;
  return clock ? Math.min(clock.left_ms / 5, 6000) : 10000;
}

/** Milliseconds for which a hurried screen may still trail before its frames are given up. */
const lastChance = 1200;

/**
 * Plays a seat's frames in order, each once the last has been shown.
 * @template View, Event
 * @param {object} screen
 * @param {(event: Event, view: View) => Promise<void>} screen.show
 * @param {() => number} screen.allowedLag
 * @param {() => boolean} screen.pressed whether a clock runs for this seat, even with no frame waiting
 * @param {() => void} screen.rested it has shown all that it can
 * @param {AbortSignal} signal
 */
export function playback({ show, allowedLag, pressed, rested }, signal) {
  /** @type {{event: Event, view: View, came: number}[]} */
  let frames = [];
  /** @type {(typeof frames)[number] | undefined} */
  let showing;

  const self = {
    /** The number of the last event that has come. */
    seq: 0,
    /** Events were missed or given up, so the screen must be drawn from a state. */
    broken: false,
    busy: () => showing !== undefined,
    hurried: () => overdue() > 0,

    /** @param {{seq: number, event: Event, view?: View}} frame */
    add({ seq, event, view }) {
      if (seq <= self.seq) return;
      if (seq !== self.seq + 1 || !view) giveUp();
      self.seq = seq;
      if (view && !self.broken) frames.push({ event, view, came: Date.now() });
      if (!showing) play();
    },

    /** The screen has been drawn from a state. @param {number} seq its number */
    restart(seq) {
      giveUp();
      Object.assign(self, { seq, broken: false });
    },
  };

  const overdue = () => (showing ? Date.now() - showing.came - allowedLag() : 0);

  function giveUp() {
    frames = [];
    showing = undefined;
    self.broken = true;
  }

  async function play() {
    for (let frame = frames.shift(); frame && !signal.aborted; frame = frames.shift()) {
      showing = frame;
      const watch = setInterval(() => {
        if (showing !== frame || signal.aborted) return clearInterval(watch);
        if (overdue() < lastChance || (frames.length === 0 && !pressed())) return;
        giveUp();
        rested();
      }, 200);
      await show(frame.event, frame.view).catch(reportError);
      clearInterval(watch);
      // One that was given up may have drawn its old view over a newer one.
      if (showing !== frame) {
        giveUp();
        break;
      }
    }
    showing = undefined;
    rested();
  }

  return self;
}
