// The server's riichi types, under the short names that the table uses.
import type { RiichiAction, RiichiPlayer, RiichiView } from "../../protocol.js";
import type { State as TableState } from "../../table/client.js";

export type {
  RiichiAction as Action,
  RiichiEvent as TableEvent,
  RiichiMeld as Meld,
  RiichiPlayer as Player,
  RiichiView as View,
  RiichiWaiting as Waiting,
} from "../../protocol.js";

/** A review may turn up another seat's tiles: `drawn_tile` then stands apart from those `shown`. */
export type ExposedPlayer = RiichiPlayer & { drawn_tile?: string };

export type State = TableState<RiichiView, RiichiAction>;
