// The server's riichi types, under the short names that the table uses.
import type { RiichiAction, RiichiView } from "../../protocol.js";
import type { State as TableState } from "../../table/client.js";

export type {
  RiichiAction as Action,
  RiichiEvent as TableEvent,
  RiichiMeld as Meld,
  RiichiPlayer as Player,
  RiichiView as View,
  RiichiWaiting as Waiting,
} from "../../protocol.js";

export type State = TableState<RiichiView, RiichiAction>;
