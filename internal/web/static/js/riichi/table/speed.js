// The game speed is this browser's own, so no address carries it.
import { saveSetting, setting } from "../../settings.js";
import { tableMotion } from "../../table/motion.js";
import { t } from "../../words.js";

/** What each game speed multiplies a pause by. @type {Record<string, number>} */
const speeds = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

const speed = () => setting("riichi-speed", "normal");

const slowness = () => speeds[speed()] ?? 1;

/**
 * Time and movement at the game speed of the moment.
 * @type {typeof tableMotion}
 */
export function pacedMotion(instant, hurried) {
  const { animate, pause } = tableMotion(instant, hurried);
  return {
    animate: (element, keyframes, duration) => animate(element, keyframes, duration * Math.min(1, slowness() * 1.5)),
    pause: (milliseconds) => pause(milliseconds * slowness()),
  };
}

/**
 * A control that shows the game speed and keeps each new choice.
 * @template {{select: (value: string) => void}} Control
 * @param {(options: {value: string, label: string}[], onchange: (value: string) => void) => Control} build
 */
export function speedPicker(build) {
  const options = Object.keys(speeds).map((value) => ({ value, label: t(`board.speed.${value}`) }));
  const control = build(options, (value) => saveSetting("riichi-speed", value));
  control.select(speed());
  return control;
}
